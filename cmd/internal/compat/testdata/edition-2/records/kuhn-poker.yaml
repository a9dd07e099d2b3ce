format: 1
game: kuhn-poker
players: [red, green]
seed: "74d8b89f49a16dd0a338f1dc90fe470f3137d7df12cf0b76c82b0b5f2fa9028b"
rules: "028ee4f310ec1c26"
meta: {bots: [random, random]}
moves:
  - chance: {deck: [3, 1]}
  - red: pass
  - green: pass
result: {winners: [red]}
