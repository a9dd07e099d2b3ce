format: 1
game: pig
options: {goal: 12}
players: [red, green, blue]
seed: 989
rules: "0c1fab1bca54448f"
moves:
  - red: roll
  - chance: {die: [3]}
  - green: resign
  - red: hold
  - chance: {die: [3, 3, 4, 2]}
result: {winners: []}
