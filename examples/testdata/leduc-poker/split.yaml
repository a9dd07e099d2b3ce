game: leduc-poker
players: [red, green]
moves:
  - chance: {deck: [2a, 2b, 3a]}
  - red: call
  - green: call
  - red: raise
  - green: call
  - expect: {red.score: 0, green.score: 0}
result: {winners: []}
