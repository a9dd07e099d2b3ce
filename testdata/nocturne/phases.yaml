# Equal tokens earn shadow tokens by the sprite board, then by seat. The lowest token goes, wherever it lies.
game: nocturne
players: [red, green, blue]
variants: [no-goals, no-concoctions]
seed: 1
start:
  at: phase-end
  set:
    red.supply: [5]
    green.supply: [5]
    blue.supply: [5]
    sprite-board: [blue.1]
    sprite-tiles: [egg]
moves:
  - blue: pick tile=egg
  - expect: {blue.supply: [5, shadow-10], red.supply: [shadow-9], green.supply: [shadow-8]}
---
# There are six shadow tokens, and the star comes first. A shadow token is never the one given up.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
seed: 1
start:
  at: phase-end
  set:
    red.supply: [1, 4, 5, 5, 6, 7]
    green.supply: [star]
moves:
  - expect: {green.supply: [shadow-10], red.supply: [7, shadow-9, shadow-8, shadow-7, shadow-6, shadow-5], shadows: []}
---
# When the stack runs out, the tiles that have left make a new one.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
seed: 1
start:
  at: auction red
  set:
    grid: [chest, egg]
    stack: [duo]
    removed: [tripti, tripti]
moves:
  - red: cast token=star at=a1
  - expect: {drawn: [duo, tripti, tripti], removed: [], stack: []}
  - red: keep tile=duo
  - expect: {removed: [tripti, tripti]}
---
# Twilight goals that nobody met leave, and moonlight's turn up.
game: nocturne
players: [red, green]
variants: [no-concoctions]
seed: 1
start:
  at: phase-end
  set:
    goals: [posy, canopy]
moves:
  - expect: {goals: [canopy], goals.1.face-up: yes}
---
# After moonlight, tokens on cells and on the sprite board are not left over.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: phase-end
  set:
    phase: moonlight
    grid: [red.1, egg]
    sprite-board: [red.2]
    sprite-tiles: [skull-4]
    red.supply: [3, shadow-8]
    green.supply: []
moves:
  - red: pick tile=skull-4
  - expect: {red.score: 8, green.score: 0, sprite-board: [red.2], grid: [red.1]}
result: {winners: [red]}
