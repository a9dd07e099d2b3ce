# first-night fixes the goals and everyone's character.
game: nocturne
players: [red, green]
options: {scenario: first-night}
seed: 1
moves:
  - expect: {goals: [posy, curio-shelf, full-satchel, collector, wanderer, herbalist], red.character: [sorrel], green.character: [sorrel]}
---
# embers fixes the goals and everyone's character.
game: nocturne
players: [red, green]
options: {scenario: embers}
seed: 1
moves:
  - expect: {goals: [plumage, fox-trail, devotee, canopy, four-winds, sprites-friend], red.character: [cinder], green.character: [cinder]}
---
# A scenario needs its score and its tasks.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
options: {scenario: embers}
start:
  at: mirrors
  set:
    red.supply: []
    red.collection: [duo, duo, duo, duo, duo, duo, tripti, tripti, tripti, skull-4, skull-4, skull-2, feather, feather, feather, feather, feather]
moves:
  - expect: {red.achieved: [firebird, embers]}
  - expect: {red.score: 65}
result: {winners: [red]}
---
# Two points short.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
options: {scenario: embers}
start:
  at: mirrors
  set:
    red.supply: []
    red.collection: [duo, duo, duo, duo, duo, duo, tripti, tripti, tripti, skull-4, skull-4, feather, feather, feather, feather, feather]
moves:
  - expect: {red.achieved: [firebird]}
  - expect: {red.score: 63}
result: {winners: []}
---
# A feather short.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
options: {scenario: embers}
start:
  at: mirrors
  set:
    red.supply: []
    red.collection: [duo, duo, duo, duo, duo, duo, tripti, tripti, tripti, skull-4, skull-4, skull-4, skull-4, feather, feather, feather, feather]
moves:
  - expect: {red.achieved: []}
  - expect: {red.score: 66}
result: {winners: []}
---
# Challenges count in any game. Green is one short of each.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.collection: [egg, egg, egg, egg]
    green.collection: [egg, egg, egg, chest]
    red.supply: [6, 7, star]
    green.supply: [7, star]
    grid: [red.1, red.2, red.3, red.4,  red.5, -, -, -,  green.1, green.2, green.3, green.4]
moves:
  - expect: {red.achieved: [full-nest, uncursed, wide-realm, reserve], green.achieved: []}
