# The ten starting concoctions give 3 each, and need four of every symbol.
# 30 + skulls 4 + feathers 3 + duos 18 + herbs 12 + eggs 8.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.concoctions: []
    red.concoctions: [bone-vapour, bone-broth, bone-tea, bone-salve, ember-broth, ember-tea, ember-salve, spore-tea,
      spore-salve, leaf-salve]
    red.collection: [skull-2, skull-2, feather-twin, feather-twin, duo, duo, duo, duo, herb-a, herb-b, herb-c, herb-d,
      egg-twin, egg-twin]
moves:
  - expect: {red.score: 75}
---
# The five with three symbols alike give 6 each.
# 30 + skulls 5 + feathers 3 + triptis 13 + herbs 8 + eggs 8.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.concoctions: []
    red.concoctions: [grim-bone-powder, fiery-ember-vapour, earthy-spore-broth, green-leaf-tea, pale-shell-salve]
    red.collection: [skull-2, skull-3, feather, feather-twin, tripti, tripti, tripti, herb-a, herb-b, herb-c, egg,
      egg-twin]
moves:
  - expect: {red.score: 67}
---
# The ten with three different symbols give 4 each, and need six of every symbol.
# 40 + skulls 6 + feathers 6 + duos 27 + herbs 16 + eggs 12.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.concoctions: []
    red.concoctions: [grim-ember-broth, grim-ember-tea, grim-ember-salve, grim-spore-tea, grim-spore-salve,
      grim-leaf-salve, fiery-spore-tea, fiery-spore-salve, fiery-leaf-salve, earthy-leaf-salve]
    red.collection: [skull-2, skull-2, skull-2, feather-twin, feather-twin, feather-twin, duo, duo, duo, duo, duo,
      duo, herb-a, herb-b, herb-c, herb-a, herb-b, herb-c, egg-twin, egg-twin, egg-twin]
moves:
  - expect: {red.score: 107}
---
# The four with a pair of skulls give 5 each: 20 + skulls 8.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.concoctions: []
    red.concoctions: [grim-bone-vapour, grim-bone-broth, grim-bone-tea, grim-bone-salve]
    red.collection: [skull-2, skull-2, skull-2, skull-2,
      rune-feather, rune-mushroom, rune-herb, rune-egg]
moves:
  - expect: {red.score: 28}
---
# The four with a pair of feathers give 5 each: 20 + feathers 15.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.concoctions: []
    red.concoctions: [grim-ember-vapour, fiery-ember-broth, fiery-ember-tea, fiery-ember-salve]
    red.collection: [feather-twin, feather-twin, feather-twin, feather, feather,
      rune-skull, rune-mushroom, rune-herb, rune-egg]
moves:
  - expect: {red.score: 35}
---
# The four with a pair of mushrooms give 5 each: 20 + duos 27.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.concoctions: []
    red.concoctions: [grim-spore-broth, fiery-spore-broth, earthy-spore-tea, earthy-spore-salve]
    red.collection: [duo, duo, duo, duo, duo, duo, tripti, tripti,
      rune-skull, rune-feather, rune-herb, rune-egg]
moves:
  - expect: {red.score: 47}
---
# The four with a pair of herbs give 5 each: 20 + herbs 24.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.concoctions: []
    red.concoctions: [grim-leaf-tea, fiery-leaf-tea, earthy-leaf-tea, green-leaf-salve]
    red.collection: [herb-a, herb-b, herb-c, herb-d, herb-a, herb-b, herb-c, herb-d,
      rune-skull, rune-feather, rune-mushroom, rune-egg]
moves:
  - expect: {red.score: 44}
---
# The four with a pair of eggs give 5 each: 20 + eggs 20.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.concoctions: []
    red.concoctions: [grim-shell-salve, fiery-shell-salve, earthy-shell-salve, green-shell-salve]
    red.collection: [egg-twin, egg-twin, egg-twin, egg, egg,
      rune-skull, rune-feather, rune-mushroom, rune-herb]
moves:
  - expect: {red.score: 40}
