# The runtime rolls for green, who has resigned and so cannot win at the goal.
game: pig
players: [red, green, blue]
options: {goal: 10}
moves:
  - chance: {die: [1, 6, 6, 5, 5]}
  - green: resign
  - red: roll
  - expect: {green.score: 12}
  - blue: roll
  - blue: roll
result: {winners: [blue]}
