format: 1
game: leduc-poker
players: [red, green]
seed: "74d8b89f49a16dd0a338f1dc90fe470f3137d7df12cf0b76c82b0b5f2fa9028b"
rules: "1dc60735e729ba8d"
meta: {bots: [random, random]}
moves:
  - chance: {deck: ["3a", "1a"]}
  - red: call
  - green: call
  - chance: {deck: ["2b"]}
  - red: raise
  - green: call
result: {winners: [red]}
