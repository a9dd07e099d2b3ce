format: 1
game: oshi-zumo
players: [red, green]
seed: "74d8b89f49a16dd0a338f1dc90fe470f3137d7df12cf0b76c82b0b5f2fa9028b"
rules: "61295c25cd0d4438"
meta: {bots: [random, random]}
moves:
  - red: bid coins=17
  - green: bid coins=30
  - red: bid coins=13
  - green: bid coins=11
  - red: bid coins=0
  - green: bid coins=1
  - red: bid coins=13
  - green: bid coins=2
  - red: bid coins=6
  - green: bid coins=0
  - red: bid coins=1
  - green: bid coins=1
  - red: bid coins=0
  - green: bid coins=2
  - red: bid coins=0
  - green: bid coins=2
  - red: bid coins=0
  - green: bid coins=1
result: {winners: [green]}
