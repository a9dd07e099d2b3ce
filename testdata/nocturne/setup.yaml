# Two players: all tokens, 16 tiles, and the cards.
game: nocturne
players: [red, green]
seed: 1
moves:
  - expect: {red.supply: [1, 2, 3, 3, 4, 4, 5, 5, 6, 7, star], grid.count: 16, sprite-tiles.count: 4, stack.count: 60}
  - expect: {green.character.count: 1, green.concoctions.count: 1, characters.count: 2, start-concoctions.count: 8, concoctions.count: 35}
  - expect: {goals.count: 6, twilight-goals.count: 9, moonlight-goals.count: 9, goals.3.face-up: yes, goals.4.face-up: no}
  - expect: {shadows: [shadow-10, shadow-9, shadow-8, shadow-7, shadow-6, shadow-5], solo-deck.count: 0}
  - refuse: {green: "cast token=1 at=a1", rule: turn}
---
# Three players go without a 3. The grid fills row by row.
game: nocturne
players: [red, green, blue]
seed: 1
moves:
  - chance: {stack: [egg, egg, egg, egg, duo, feather]}
  - expect: {blue.supply: [1, 2, 3, 4, 4, 5, 5, 6, 7, star], grid.count: 20, sprite-tiles.count: 5, grid.e1: [duo], grid.a2: [feather]}
---
# Four players go without a 3 and a 4.
game: nocturne
players: [red, green, blue, yellow]
seed: 1
moves:
  - expect: {yellow.supply: [1, 2, 3, 4, 5, 5, 6, 7, star], grid.count: 25, sprite-tiles.count: 6}
