format: 1
game: schatten
variants: [seconds, ours]
players: [red, green, blue]
seed: 1
rules: "361055e8c30c79f1"
moves:
  - red: resign
