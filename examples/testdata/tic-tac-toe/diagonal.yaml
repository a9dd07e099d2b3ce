game: tic-tac-toe
players: [red, green]
moves:
  - red: mark at=b2
  - refuse: {green: mark at=b2, rule: empty}
  - green: mark at=b1
  - red: mark at=a1
  - green: mark at=a3
  - red: mark at=c3
result: {winners: [red]}
