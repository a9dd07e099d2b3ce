# forest-edge: 5 cells against 3.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [forest-edge]
    grid: [red.1, red.2, red.3, green.1,  red.4, green.2, green.3, "-",  "-", red.5, green.4, "-",  green.5, "-", green.6, red.6]
moves:
  - expect: {red.score: 5, green.score: 0}
---
# forest-heart: 1 cell against 3.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [forest-heart]
    grid: [red.1, red.2, red.3, green.1,  red.4, green.2, green.3, "-",  "-", red.5, green.4, "-",  green.5, "-", green.6, red.6]
moves:
  - expect: {red.score: 0, green.score: 5}
---
# canopy: 3 cells against 1.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [canopy]
    grid: [red.1, red.2, red.3, green.1,  red.4, green.2, green.3, "-",  "-", red.5, green.4, "-",  green.5, "-", green.6, red.6]
moves:
  - expect: {red.score: 4, green.score: 0}
---
# roots: 1 cell against 2.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [roots]
    grid: [red.1, red.2, red.3, green.1,  red.4, green.2, green.3, "-",  "-", red.5, green.4, "-",  green.5, "-", green.6, red.6]
moves:
  - expect: {red.score: 0, green.score: 4}
---
# four-winds: 2 corners each.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [four-winds]
    grid: [red.1, red.2, red.3, green.1,  red.4, green.2, green.3, "-",  "-", red.5, green.4, "-",  green.5, "-", green.6, red.6]
moves:
  - expect: {red.score: 4, green.score: 4}
---
# territory: a1 b1 c1 a2, against b2 c2 c3 c4.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [territory]
    grid: [red.1, red.2, red.3, green.1,  red.4, green.2, green.3, "-",  "-", red.5, green.4, "-",  green.5, "-", green.6, red.6]
moves:
  - expect: {red.score: 4, green.score: 4}
---
# wanderer: two rows and one.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [wanderer]
    grid: [red.1, red.2, red.3, green.1,  red.4]
moves:
  - expect: {red.score: 2, green.score: 1}
---
# sprites-friend
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [sprites-friend]
    sprite-board: [red.3, green.2, red.1]
moves:
  - expect: {red.score: 4, green.score: 2}
---
# collector: two families, on top of 5 printed points.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [collector]
    red.collection: [skull-2, skull-3, duo]
moves:
  - expect: {red.score: 7, green.score: 0}
---
# curse-bearer: 2 for each chest, which still costs 1.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [curse-bearer]
    red.collection: [chest, chest, duo]
moves:
  - expect: {red.score: 2, green.score: 0}
---
# mycologist: both kinds count.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [mycologist]
    red.collection: [duo, tripti, tripti]
    green.collection: [tripti, tripti]
moves:
  - expect: {red.score: 4, green.score: 0}
---
# herbalist: a mirror's copy counts.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [herbalist]
    red.collection: [herb-j, mirror]
    green.collection: [herb-j]
moves:
  - red: mirror tile=herb-j
  - expect: {red.score: 4, green.score: 0}
---
# forest-edge: the middle of the bottom row is on the edge too.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [forest-edge]
    grid: ["-", "-", "-", "-",  "-", green.1, "-", "-",  "-", "-", "-", "-",  "-", red.1, "-", "-"]
moves:
  - expect: {red.score: 5, green.score: 0}
