# Each row lies half a cell to the right of the last, so c1, b2 and a3 touch.
game: hex
options: {size: 3}
players: [red, green]
moves:
  - red: place at=b2
  - refuse: {green: place at=b2, rule: empty}
  - green: place at=a1
  - red: place at=c1
  - green: place at=b3
  - expect: {board.b2: [red.stone], board.count: 4}
  - red: place at=a3
result: {winners: [red]}
