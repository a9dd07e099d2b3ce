format: 1
game: tic-tac-toe
players: [red, green]
seed: "74d8b89f49a16dd0a338f1dc90fe470f3137d7df12cf0b76c82b0b5f2fa9028b"
rules: "04cb0092ad152138"
meta: {bots: [random, random]}
moves:
  - red: mark at=a2
  - green: mark at=c1
  - red: mark at=b2
  - green: mark at=a3
  - red: mark at=a1
  - green: mark at=b1
  - red: mark at=b3
  - green: mark at=c3
  - red: mark at=c2
result: {winners: [red]}
