# 1. "I may bid anywhere."
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
moves:
  - red: cast token=1 at=a1
  - refuse: {green: "cast token=2 at=c1", rule: adjacent}
  - refuse: {green: "cast token=2 at=b2", rule: adjacent}
  - green: cast token=2 at=a2
---
# 2. "An opening always takes the lowest token."
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: phase red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
moves:
  - red: cast token=1 at=a1
  - green: cast token=star at=b1
  - green: cast token=6 at=c1
  - red: cast token=7 at=d1
---
# 3. "The winner may dedicate too."
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
moves:
  - red: cast token=1 at=a1
  - green: cast token=2 at=b1
  - red: cast token=star at=c1
  - refuse: {red: "dedicate token=1", rule: turn}
  - green: dedicate token=2
  - refuse: {red: "dedicate token=1", rule: move}
  - expect: {sprite-board: [green.2], grid.a1: [egg], red.supply.count: 10}
  - red: cast token=1 at=d1
---
# 4. "A tile with two symbols counts double." Two plain eggs beat one twin egg.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    red.collection: [egg-twin, feather-twin]
    green.collection: [egg, egg]
    sprite-board: [red.1]
moves:
  - expect: {red.score: 4, green.score: 8}
---
# 5. "A mirror copies symbols." The pair of mushrooms scores 9, but has one symbol.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    red.collection: [duo, mirror]
    red.character: [morel]
    red.concoctions: [earthy-spore-broth]
    green.concoctions: []
moves:
  - red: mirror tile=duo
  - expect: {red.score: 9, green.score: 0}
---
# 6. "Shadow tokens may go to the sprite." A loser who cast nothing else is not asked.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
    phase: moonlight
    red.supply: [shadow-6]
moves:
  - red: cast token=shadow-6 at=a1
  - green: cast token=7 at=b1
  - refuse: {red: "dedicate token=shadow-6", rule: turn}
  - expect: {red.supply: [shadow-6], sprite-board: []}
  - green: cast token=1 at=c1
---
# Nor do they control a cell: one corner for red, two for green.
game: nocturne
players: [red, green]
variants: [no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    goals: [four-winds]
    grid: [red.1, "-", "-", red.shadow-9, "-", "-", "-", "-", "-", "-", "-", "-", green.1, "-", "-", green.2]
moves:
  - expect: {red.score: 2, green.score: 4}
