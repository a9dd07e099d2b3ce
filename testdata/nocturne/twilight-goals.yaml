# bone-picker: the first tile is one short.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: auction red
  set:
    goals: [bone-picker]
    grid: [skull-2, skull-4, egg]
    red.collection: [egg]
    green.supply: []
moves:
  - red: cast token=1 at=a1
  - expect: {red.goals: []}
  - red: cast token=2 at=b1
  - expect: {red.goals: [bone-picker], goals: []}
---
# plumage: the first tile is one short.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: auction red
  set:
    goals: [plumage]
    grid: [feather-twin, feather, egg]
    red.collection: [egg]
    green.supply: []
moves:
  - red: cast token=1 at=a1
  - expect: {red.goals: []}
  - red: cast token=2 at=b1
  - expect: {red.goals: [plumage], goals: []}
---
# fairy-ring: the first tile is one short.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: auction red
  set:
    goals: [fairy-ring]
    grid: [duo, tripti, egg]
    red.collection: [egg]
    green.supply: []
moves:
  - red: cast token=1 at=a1
  - expect: {red.goals: []}
  - red: cast token=2 at=b1
  - expect: {red.goals: [fairy-ring], goals: []}
---
# posy: the first tile is one short.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: auction red
  set:
    goals: [posy]
    grid: [herb-a, herb-j, egg]
    red.collection: [egg]
    green.supply: []
moves:
  - red: cast token=1 at=a1
  - expect: {red.goals: []}
  - red: cast token=2 at=b1
  - expect: {red.goals: [posy], goals: []}
---
# clutch: the first tile is one short.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: auction red
  set:
    goals: [clutch]
    grid: [egg-twin, egg, egg]
    red.collection: [duo]
    green.supply: []
moves:
  - red: cast token=1 at=a1
  - expect: {red.goals: []}
  - red: cast token=2 at=b1
  - expect: {red.goals: [clutch], goals: []}
---
# curio-shelf: the first tile is one short.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: auction red
  set:
    goals: [curio-shelf]
    grid: [tripti, mirror, egg]
    red.collection: [egg, egg, duo]
    green.supply: []
moves:
  - red: cast token=1 at=a1
  - expect: {red.goals: []}
  - red: cast token=2 at=b1
  - expect: {red.goals: [curio-shelf], goals: []}
---
# full-satchel: the first tile is one short.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: auction red
  set:
    goals: [full-satchel]
    grid: [duo, duo, egg]
    red.collection: [egg, egg, egg, egg]
    green.supply: []
moves:
  - red: cast token=1 at=a1
  - expect: {red.goals: []}
  - red: cast token=2 at=b1
  - expect: {red.goals: [full-satchel], goals: []}
---
# fox-trail: a diagonal cell and a cell of green's do not connect.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: auction red
  set:
    goals: [fox-trail]
    grid: [red.7, green.1, red.6, "-", "-", egg, egg, egg]
    green.supply: []
moves:
  - red: cast token=1 at=b2
  - expect: {red.goals: []}
  - red: cast token=2 at=c2
  - expect: {red.goals: [fox-trail]}
---
# devotee: a tie goes to the token further left.
game: nocturne
players: [red, green]
variants: [no-concoctions]
seed: 1
start:
  at: phase-end
  set:
    goals: [devotee]
    sprite-board: [green.2, red.1]
    sprite-tiles: [egg, egg]
moves:
  - green: pick tile=egg
  - red: pick tile=egg
  - expect: {green.goals: [devotee], red.goals: []}
---
# devotee: nobody has the most of nothing.
game: nocturne
players: [red, green]
variants: [no-concoctions]
seed: 1
start:
  at: phase-end
  set:
    goals: [devotee]
moves:
  - expect: {green.goals: [], red.goals: []}
---
# thrift: it waits for the end of twilight.
game: nocturne
players: [red, green]
variants: [no-concoctions]
seed: 1
start:
  at: auction red
  set:
    goals: [thrift]
    grid: [egg, egg]
    green.supply: []
moves:
  - red: cast token=1 at=a1
  - expect: {red.goals: []}
  - red: pass
  - expect: {red.goals: [thrift], green.goals: []}
---
# light-paws: tied players with no token on the sprite board share it.
game: nocturne
players: [red, green, blue]
variants: [no-concoctions]
seed: 1
start:
  at: phase-end
  set:
    goals: [light-paws]
    red.collection: [egg, egg]
    green.collection: [egg]
    blue.collection: [egg]
moves:
  - expect: {red.goals: [], green.goals: [light-paws], blue.goals: [light-paws]}
---
# clean-paws: only skulls and chests count.
game: nocturne
players: [red, green]
variants: [no-concoctions]
seed: 1
start:
  at: phase-end
  set:
    goals: [clean-paws]
    red.collection: [skull-2, chest]
    green.collection: [skull-3, egg, egg]
moves:
  - expect: {red.goals: [], green.goals: [clean-paws]}
---
# A twilight goal cannot be taken in moonlight.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: auction red
  set:
    phase: moonlight
    goals: [clutch]
    grid: [egg, egg]
    red.collection: [egg]
moves:
  - red: cast token=star at=a1
  - expect: {red.goals: []}
---
# Each is worth 3 points.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: []
    red.goals: [posy, thrift]
moves:
  - expect: {red.score: 6, green.score: 0}
