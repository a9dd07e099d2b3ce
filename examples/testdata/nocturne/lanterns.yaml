# A bid crosses the edge, and the lantern brings back red's lowest spent token.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions, lanterns]
start:
  at: auction green
  set:
    grid: [egg, red.5, duo, lantern,  red.3, green.1]
    red.supply: [4]
moves:
  - green: cast token=2 at=a1
  - refuse: {red: "cast token=4 at=c1", rule: adjacent}
  - red: cast token=4 at=d1
  - green: pass
  - expect: {red.collection: [lantern], red.supply: [3], grid.d1: [red.4], grid.a2: []}
---
# Lanterns have a line of their own, and a mirror may copy one.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions, lanterns]
start:
  at: mirrors
  set:
    red.collection: [lantern, lantern, lantern, mirror]
    green.collection: [lantern, lantern]
    red.supply: []
    green.supply: []
moves:
  - red: mirror tile=lantern
  - expect: {red.score: 14, green.score: 6}
