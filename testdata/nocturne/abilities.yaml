# Ash takes back a token that has won, and then casts. The cell stays empty.
game: nocturne
players: [red, green]
variants: [no-goals, abilities]
seed: 1
start:
  at: auction red
  set:
    red.character: [ash]
    grid: [red.7, green.1, red.2, egg, egg]
    red.supply: [1]
moves:
  - refuse: {red: "ability at=b1", rule: ability}
  - red: ability at=a1
  - expect: {red.supply: [1, 7], grid.a1: [], red.ability-used: yes}
  - refuse: {red: "ability at=c1", rule: ability}
  - refuse: {red: "cast token=7 at=a1", rule: free-tile}
  - red: cast token=7 at=d1
---
# Cinder casts on any free tile, but must still go higher. It keeps a concoction, and nobody may outbid it.
game: nocturne
players: [red, green]
variants: [no-goals, abilities]
seed: 1
start:
  at: auction red
  set:
    green.character: [cinder]
    green.concoctions: []
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
moves:
  - red: cast token=3 at=a1
  - refuse: {green: "ability token=3 at=d3", rule: higher}
  - refuse: {green: "ability token=4 at=a1", rule: free-tile}
  - green: ability token=4 at=d3
  - chance: {concoctions: [grim-bone-tea, grim-bone-salve, pale-shell-salve]}
  - green: keep card=pale-shell-salve
  - expect: {green.collection: [herb-b], grid.d3: [green.4], green.concoctions: [pale-shell-salve]}
  - refuse: {red: "cast token=5 at=c3", rule: move}
  - red: dedicate token=3
  - refuse: {green: "ability token=6 at=d1", rule: ability}
  - green: cast token=5 at=c3
  - red: cast token=6 at=b3
---
# Morel gains a free tile for one of its own, and then casts. A chest is opened as ever.
game: nocturne
players: [red, green]
variants: [no-goals, abilities]
seed: 1
start:
  at: auction red
  set:
    red.character: [morel]
    red.collection: [herb-a, duo]
    grid: [egg, chest, feather]
moves:
  - refuse: {red: "ability at=b1 tile=egg", rule: ability}
  - refuse: {red: "ability at=a4 tile=duo", rule: free-tile}
  - red: ability at=b1 tile=herb-a
  - chance: {stack: [duo, egg, mirror]}
  - red: keep tile=duo
  - expect: {grid.b1: [herb-a], red.collection: [duo, duo, chest]}
  - red: cast token=1 at=a1
---
# Sorrel gains one of the sprite's tiles, and the stack replaces it.
game: nocturne
players: [red, green]
variants: [no-goals, abilities]
seed: 1
start:
  at: auction red
  set:
    red.character: [sorrel]
    sprite-tiles: [egg, duo]
moves:
  - refuse: {red: "ability tile=mirror", rule: ability}
  - red: ability tile=egg
  - chance: {stack: feather}
  - expect: {red.collection: [egg], sprite-tiles: [duo, feather]}
  - red: cast token=1 at=a1
---
# Sorrel gives no symbol on this side, so only Ash's concoction is complete.
game: nocturne
players: [red, green]
variants: [no-goals, abilities]
seed: 1
start:
  at: mirrors
  set:
    red.character: [sorrel]
    green.character: [ash]
    red.collection: [feather]
    green.collection: [feather]
    red.concoctions: [ember-tea]
    green.concoctions: [bone-vapour]
    red.supply: []
    green.supply: []
moves:
  - expect: {red.score: 3, green.score: 6}
---
# An unused ability scores 2.
game: nocturne
players: [red, green]
variants: [no-goals, abilities]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    green.ability-used: yes
moves:
  - expect: {red.score: 2, green.score: 0}
