# A token goes to the right of equal ones.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
    sprite-board: [green.4, green.3]
moves:
  - red: cast token=4 at=a1
  - green: cast token=star at=b1
  - red: dedicate token=4
  - expect: {sprite-board: [green.4, red.4, green.3]}
---
# The new token itself can be the one that does not fit.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
    sprite-board: [green.6, green.5, green.4, green.3]
moves:
  - red: cast token=3 at=a1
  - green: cast token=star at=b1
  - red: dedicate token=3
  - expect: {sprite-board: [green.6, green.5, green.4, green.3], red.supply.count: 11}
---
# Tokens pick from the left, and whoever picks last opens moonlight.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
seed: 1
start:
  at: phase-end
  set:
    grid: [tripti]
    sprite-tiles: [egg, duo, feather]
    sprite-board: [red.6, green.2]
    red.supply: []
    green.supply: []
moves:
  - refuse: {green: "pick tile=egg", rule: turn}
  - refuse: {red: "pick tile=mirror", rule: phase-end}
  - red: pick tile=duo
  - green: pick tile=egg
  - expect: {red.collection: [duo], green.collection: [egg], removed: [feather, tripti], sprite-board: []}
  - expect: {red.supply: [6], green.supply: [2]}
  - refuse: {red: "cast token=6 at=a1", rule: turn}
  - green: cast token=2 at=a1
