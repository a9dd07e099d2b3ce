# A chest acts before the losers dedicate, and a kept chest acts in its turn.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction green
  set:
    grid: [chest, egg]
    sprite-tiles: []
moves:
  - green: cast token=1 at=b1
  - red: cast token=star at=a1
  - chance: {stack: [chest, egg, duo]}
  - refuse: {green: "dedicate token=1", rule: turn}
  - refuse: {red: "keep tile=mirror", rule: chest}
  - red: keep tile=chest
  - chance: {stack: [feather, tripti, tripti]}
  - red: keep tile=feather
  - expect: {red.collection: [chest, chest, feather], removed: [egg, duo, tripti, tripti]}
  - green: dedicate token=1
---
# A runestone acts when it is picked, too.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: phase-end
  set:
    sprite-board: [red.1]
    sprite-tiles: [rune-egg]
    red.concoctions: [bone-tea]
moves:
  - red: pick tile=rune-egg
  - chance: {concoctions: [grim-bone-powder, pale-shell-salve, green-leaf-tea]}
  - refuse: {red: "keep card=fiery-ember-vapour", rule: rune}
  - red: keep card=green-leaf-tea
  - expect: {red.concoctions: [bone-tea, green-leaf-tea], red.offered: [], concoctions.count: 34}
---
# Mirrors go in seat order. Two may copy one tile, and none a mirror. Blue has nothing to copy.
# Red's three eggs beat green's two; a copied chest costs a point and draws nothing.
game: nocturne
players: [red, green, blue]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    blue.supply: []
    red.collection: [egg, mirror, mirror]
    green.collection: [egg, egg, chest, mirror]
    blue.collection: [mirror]
moves:
  - refuse: {green: "mirror tile=egg", rule: turn}
  - refuse: {red: "mirror tile=mirror", rule: mirror}
  - refuse: {red: "mirror tile=duo", rule: mirror}
  - red: mirror tile=egg
  - red: mirror tile=egg
  - green: mirror tile=chest
  - expect: {red.collection: [egg, mirror, mirror]}
  - expect: {red.score: 12, green.score: 4, blue.score: 0}
result: {winners: [red]}
---
# Every runestone offers three concoctions.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: auction red
  set:
    grid: [rune-skull, rune-feather, rune-mushroom, rune-herb,  egg, egg, egg, rune-egg]
    green.supply: []
moves:
  - red: cast token=1 at=a1
  - expect: {red.offered.count: 3}
  - red: keep card=red.offered.1
  - red: cast token=2 at=b1
  - expect: {red.offered.count: 3}
  - red: keep card=red.offered.1
  - red: cast token=3 at=c1
  - expect: {red.offered.count: 3}
  - red: keep card=red.offered.1
  - red: cast token=4 at=d1
  - expect: {red.offered.count: 3}
  - red: keep card=red.offered.1
  - red: cast token=5 at=d2
  - expect: {red.offered.count: 3}
  - red: keep card=red.offered.1
  - expect: {red.concoctions.count: 6, concoctions.count: 30}
