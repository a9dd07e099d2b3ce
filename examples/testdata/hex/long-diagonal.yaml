# a1, b2 and c3 do not touch, so red's three stones join nothing.
game: hex
options: {size: 3}
players: [red, green]
moves:
  - red: place a1
  - green: place a2
  - red: place b2
  - green: place b1
  - red: place c3
  - green: place c1
result: {winners: [green]}
