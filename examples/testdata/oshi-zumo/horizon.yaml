game: oshi-zumo
options: {horizon: 2}
players: [red, green]
moves:
  - red: bid coins=0
  - green: bid coins=1
  - red: bid coins=5
  - green: bid coins=5
result: {winners: [green]}
