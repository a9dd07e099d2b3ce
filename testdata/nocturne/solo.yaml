# The table is set for two.
game: nocturne
players: [red]
seed: 1
moves:
  - expect: {grid.count: 16, sprite-tiles.count: 4, rival-supply: [1, 2, 3, 3, 4, 4, 5, 5, 6, 7, star], solo-deck.count: 24}
---
# The rival outbids as cheaply as it can, in the card's direction or clockwise from it.
# It passes above the card's strength, and dedicates if that card shows the sprite.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
moves:
  - chance: {solo-deck: [solo-5, solo-1]}
  - red: cast token=2 at=b1
  - expect: {grid.c1: [feather, 3]}
  - red: cast token=4 at=d1
  - expect: {red.collection: [skull-2], sprite-board: [3], rival-supply.count: 10}
  - red: cast token=star at=d2
---
# Without the sprite on its card, the rival takes its token back.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
moves:
  - chance: {solo-deck: [solo-2]}
  - red: cast token=2 at=b1
  - red: cast token=star at=d1
  - expect: {sprite-board: [], rival-supply.count: 11}
---
# It opens with its best token within the card's opening, furthest in the card's direction.
# Its chest draws nothing, and it can take a goal.
game: nocturne
players: [red]
variants: [no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, "-", "-", "-", chest, duo, duo]
    goals: [full-satchel]
    rival-collection: [egg, egg, egg, egg, egg]
moves:
  - chance: {solo-deck: [solo-15, solo-10]}
  - red: pass
  - expect: {rival-collection: [egg, egg, egg, egg, egg, chest], rival-goals: [full-satchel], grid.a2: [4], grid.b2: [duo, 3]}
  - red: cast token=star at=c2
---
# The phase's first cast is the rival's lowest token too.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: phase red
  set:
    grid: [egg, "-", duo]
moves:
  - chance: {solo-deck: [solo-24]}
  - red: pass
  - expect: {grid.a1: [1]}
---
# The rival picks in the order of the tile list.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
seed: 1
start:
  at: auction red
  set:
    phase: moonlight
    grid: [egg, duo, duo]
    sprite-tiles: [egg, skull-3]
    red.supply: [1, star]
    rival-supply: [2]
moves:
  - chance: {solo-deck: [solo-1]}
  - red: cast token=1 at=a1
  - red: cast token=star at=c1
  - red: pass
  - expect: {rival-collection: [skull-3], sprite-board: [2]}
---
# Its tokens earn no shadow tokens.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
seed: 1
start: {at: phase-end, set: {red.supply: [1]}}
moves:
  - expect: {red.supply: [shadow-10], shadows.count: 5, rival-supply.count: 11}
---
# 2 eggs score 1 each.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    red.collection: [egg, egg]
moves:
  - expect: {red.score: 2}
result: {winners: []}
---
# 3 eggs score 2 each.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    red.collection: [egg, egg, egg]
moves:
  - expect: {red.score: 6}
result: {winners: []}
---
# 4 eggs score 3 each.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    red.collection: [egg, egg, egg, egg]
moves:
  - expect: {red.score: 12}
result: {winners: []}
---
# 6 eggs score 4 each.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    red.collection: [egg, egg, egg, egg, egg, egg]
moves:
  - expect: {red.score: 24}
result: {winners: []}
---
# 60 points earn the first rating, which is a win.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    red.collection: [skull-4, skull-4, skull-4, skull-4, skull-2, skull-2, duo, duo, duo, duo, duo, duo, tripti, tripti, tripti]
moves:
  - expect: {red.score: 60}
result: {winners: [red]}
---
# 59 do not.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    red.collection: [skull-4, skull-4, skull-4, skull-4, skull-3, duo, duo, duo, duo, duo, duo, tripti, tripti, tripti]
moves:
  - expect: {red.score: 59}
result: {winners: []}
---
# One egg scores 1.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start: {at: mirrors, set: {red.supply: [], red.collection: [egg]}}
moves:
  - expect: {red.score: 1}
---
# The rival outbids upwards, to the left and downwards, as its cards say.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, egg, egg, egg,  egg, egg, egg, egg,  duo, duo, duo, duo,  feather, feather, feather, feather]
moves:
  - chance: {solo-deck: [solo-17, solo-20, solo-19]}
  - red: cast token=1 at=d3
  - expect: {grid.d2: [egg, 2]}
  - red: cast token=3 at=c2
  - expect: {grid.b2: [egg, 4]}
  - red: cast token=5 at=a2
  - expect: {grid.a3: [duo, 6]}
  - red: cast token=7 at=a4
---
# Clockwise from left comes up. The player decides their own dedication and pick.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
seed: 1
start:
  at: auction red
  set:
    phase: moonlight
    grid: [egg, "-", "-", "-",  duo]
    sprite-tiles: [skull-3, feather]
    red.supply: [1]
    rival-supply: [2]
moves:
  - chance: {solo-deck: [solo-4]}
  - red: cast token=1 at=a2
  - red: dedicate token=1
  - red: pick tile=feather
  - expect: {red.collection: [feather], rival-collection: [egg], solo-played: [solo-4]}
---
# One feather does not give the rival a goal that asks for two.
game: nocturne
players: [red]
variants: [no-concoctions]
start: {at: auction red, set: {grid: [feather, "-", duo], goals: [plumage]}}
moves:
  - chance: {solo-deck: [solo-1]}
  - red: pass
  - expect: {rival-collection: [feather], rival-goals: []}
---
# The star wins at once, so the rival turns up no card.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start: {at: auction red, set: {grid: [egg, duo]}}
moves:
  - red: cast token=star at=a1
  - expect: {red.collection: [egg], solo-played.count: 0}
