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
    grid: [red.1, red.2, red.3, red.4,  red.5, "-", "-", "-",  green.1, green.2, green.3, green.4]
moves:
  - expect: {red.achieved: [full-nest, uncursed, wide-realm, reserve], green.achieved: []}
---
# The mushrooms give 53 from here on. first-night needs just 60.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
options: {scenario: first-night}
start:
  at: mirrors
  set:
    red.supply: []
    red.collection: [duo, duo, duo, duo, duo, duo, tripti, tripti, tripti, tripti, tripti, tripti,
      skull-4, skull-3]
moves:
  - expect: {red.score: 60, red.achieved: [first-night]}
result: {winners: [red]}
---
# old-ground needs 70 and five connected cells.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
options: {scenario: old-ground}
start:
  at: mirrors
  set:
    red.supply: []
    grid: [red.1, red.2, red.3, red.4,  red.5]
    red.collection: [duo, duo, duo, duo, duo, duo, tripti, tripti, tripti, tripti, tripti, tripti,
      skull-4, skull-3, feather, feather, feather, feather]
moves:
  - expect: {red.score: 70, red.achieved: [wide-realm, old-ground]}
result: {winners: [red]}
---
# nesting-time needs 75, four eggs and three tokens. One skull is enough to spoil Uncursed.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
options: {scenario: nesting-time}
start:
  at: mirrors
  set:
    red.supply: [1, 2, 3]
    red.collection: [duo, duo, duo, duo, duo, duo, tripti, tripti, tripti, tripti, tripti, tripti,
      skull-4, egg, egg, egg, egg]
moves:
  - expect: {red.score: 75, red.achieved: [full-nest, reserve, nesting-time]}
result: {winners: [red]}
---
# longest-night needs 80 and three tasks.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
options: {scenario: longest-night}
start:
  at: mirrors
  set:
    red.supply: []
    grid: [red.1, red.2, red.3, red.4,  red.5]
    red.collection: [duo, duo, duo, duo, duo, duo, tripti, tripti, tripti, tripti, tripti, tripti,
      feather, feather, feather, feather, feather, feather, egg, egg, egg]
moves:
  - expect: {red.score: 80, red.achieved: [firebird, uncursed, wide-realm, longest-night]}
result: {winners: [red]}
