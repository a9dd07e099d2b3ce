# Printed points.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    red.collection: [skull-2, skull-3, skull-4]
    green.collection: [chest, chest]
moves:
  - expect: {red.score: 9, green.score: -2}
---
# One to four feathers.
game: nocturne
players: [red, green, blue, yellow]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    blue.supply: []
    yellow.supply: []
    red.collection: [feather]
    green.collection: [feather, feather]
    blue.collection: [feather, feather, feather]
    yellow.collection: [feather, feather, feather, feather-twin]
moves:
  - expect: {red.score: 1, green.score: 3, blue.score: 6, yellow.score: 10}
---
# Five and six feathers.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    red.collection: [feather, feather, feather, feather, feather]
    green.collection: [feather, feather, feather, feather, feather-twin, feather-twin]
moves:
  - expect: {red.score: 15, green.score: 21}
---
# Nine feathers are a set of seven and a set of two.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    red.collection: [feather, feather, feather, feather, feather, feather, feather, feather, feather]
    green.collection: []
moves:
  - expect: {red.score: 31, green.score: 0}
---
# Duo mushrooms score in pairs.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    red.collection: [duo]
    green.collection: [duo, duo, duo, duo, duo]
moves:
  - expect: {red.score: 0, green.score: 18}
---
# Tripti mushrooms: two score nothing, and one left over scores 3.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    red.collection: [tripti, tripti]
    green.collection: [tripti, tripti, tripti, tripti]
moves:
  - expect: {red.score: 0, green.score: 16}
---
# Herbs: a point each but for the joker, and sets of three and of four.
game: nocturne
players: [red, green, blue]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    blue.supply: []
    red.collection: [herb-a, herb-b, herb-j]
    green.collection: [herb-a, herb-b, herb-c, herb-d]
    blue.collection: [herb-c, herb-e, herb-e]
moves:
  - expect: {red.score: 7, green.score: 12, blue.score: 3}
---
# The best split of abcde and ab is 8 + 5, not 12.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    red.collection: [herb-a, herb-a, herb-b, herb-b, herb-c, herb-d, herb-e]
    green.collection: [herb-c, herb-d, herb-e, herb-j, herb-j]
moves:
  - expect: {red.score: 20, green.score: 15}
---
# Eggs score by place, and the sprite board breaks ties.
game: nocturne
players: [red, green, blue, yellow]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    blue.supply: []
    yellow.supply: []
    red.collection: [egg, egg, egg]
    green.collection: [egg, egg]
    blue.collection: [egg, egg]
    yellow.collection: [egg]
    sprite-board: [blue.1]
moves:
  - expect: {red.score: 12, green.score: 4, blue.score: 6, yellow.score: 1}
---
# With no token there, a tie shares the better place and the next is skipped. So is the win shared.
game: nocturne
players: [red, green, blue]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    blue.supply: []
    red.collection: [egg, egg]
    green.collection: [egg, egg]
    blue.collection: [egg]
moves:
  - expect: {red.score: 8, green.score: 8, blue.score: 2}
result: {winners: [red, green]}
---
# Each symbol serves once. Two cards of 3 points beat the one of 5 that needs the same symbols.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    red.collection: [rune-skull, rune-skull, rune-egg]
    red.character: [sorrel]
    red.concoctions: [grim-bone-tea, bone-tea, bone-salve]
    green.concoctions: []
moves:
  - expect: {red.score: 6, green.score: 0}
---
# Each character gives a symbol, and skull-2 two.
game: nocturne
players: [red, green, blue]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    blue.supply: []
    red.character: [ash]
    red.collection: [skull-2]
    red.concoctions: [grim-bone-powder]
    green.character: [cinder]
    green.collection: [rune-mushroom, rune-herb]
    green.concoctions: [fiery-spore-tea]
    blue.character: [morel]
    blue.collection: [egg-twin]
    blue.concoctions: [earthy-shell-salve]
moves:
  - expect: {red.score: 8, green.score: 4, blue.score: 9}
---
# Notes that leave the concoctions unknown are still judged.
game: nocturne
players: [red, green]
variants: [no-goals]
start:
  at: auction red
  set:
    phase: moonlight
    grid: [rune-egg]
moves:
  - red: cast token=star at=a1
  - red: keep card=_
  - expect: {red.concoctions.count: 2, red.collection: [rune-egg]}
result: {winners: [red]}
---
# The highest score is that of a player who has resigned, so the best of the rest wins.
game: nocturne
players: [red, green, blue]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    phase: moonlight
    grid: [skull-2]
    red.supply: [star]
    green.supply: [1, 2]
    blue.supply: []
moves:
  - green: resign
  - red: cast token=star at=a1
  - expect: {red.score: 2, green.score: 4, blue.score: 0}
result: {winners: [red]}
