# A pair of jacks beats a king, after every raise that is allowed.
game: leduc-poker
players: [red, green]
moves:
  - chance: {deck: [3a, 1a, 1b]}
  - refuse: {red: fold, rule: owing}
  - red: raise
  - green: raise
  - refuse: {red: raise, rule: raise-limit}
  - red: call
  - red: call
  - green: raise
  - red: raise
  - green: call
  - expect: {red.score: -13, green.score: 13}
result: {winners: [green]}
