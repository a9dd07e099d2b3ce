game: tic-tac-toe
players: [red, green]
moves:
  - red: mark b2
  - green: mark a1
  - red: mark c1
  - green: mark a3
  - red: mark a2
  - green: mark c2
  - red: mark b1
  - green: mark b3
  - red: mark c3
result: {winners: []}
