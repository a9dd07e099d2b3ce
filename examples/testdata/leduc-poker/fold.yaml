# Green folds the better card, and loses only the ante.
game: leduc-poker
players: [red, green]
moves:
  - chance: {deck: [1a, 3a]}
  - red: raise
  - green: fold
  - expect: {red.score: 1, green.score: -1}
result: {winners: [red]}
