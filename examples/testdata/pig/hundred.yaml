# 99 points are not enough, and 100 are.
game: pig
players: [red, green]
start: {set: {red.score: 93, green.score: 94}}
moves:
  - chance: {die: [6, 6]}
  - red: roll
  - red: hold
  - expect: {red.score: 99, at-stake: 0}
  - green: roll
  - expect: {green.score: 100}
result: {winners: [green]}
