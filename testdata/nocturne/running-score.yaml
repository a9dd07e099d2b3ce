# In twilight the points so far are those of the tiles, and tokens count for nothing yet.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: phase red
  set: {grid: [skull-2, skull-4], red.collection: [skull-3]}
moves:
  - expect: {red.running-score: 3, green.running-score: 0}
  - red: cast token=1 at=a1
  - green: cast token=4 at=b1
  - red: pass
  - expect: {red.running-score: 3, green.running-score: 4, green.score: 0}
---
# In moonlight each token left is worth 2, and so is an unused ability.
game: nocturne
players: [red, green]
variants: [no-goals, abilities]
start:
  at: phase red
  set: {phase: moonlight, red.supply: [1, 2, 3], red.collection: [skull-3], red.concoctions: [], red.character: [ash]}
moves:
  - expect: {red.running-score: 11}
