game: pig
options: {goal: 10}
players: [red, green]
moves:
  - chance: {die: [6, 5, 1, 4]}
  - refuse: {red: hold, rule: roll-first}
  - red: roll
  - red: hold
  - green: roll
  - green: roll
  - expect: {red.score: 6, green.score: 0, at-stake: 0}
  - red: roll
result: {winners: [red]}
