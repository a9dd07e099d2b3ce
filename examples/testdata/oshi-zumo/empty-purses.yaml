# The usual game: 50 coins each, and the wrestler on the fourth of seven cells.
# Equal bids move nothing, and the middle is a draw.
game: oshi-zumo
players: [red, green]
moves:
  - expect: {red.coins: 50, green.coins: 50, marker: 4}
  - red: bid coins=49
  - green: bid coins=49
  - expect: {marker: 4, round: 2}
  - red: bid coins=1
  - green: bid coins=1
result: {winners: []}
---
# One empty purse does not end the game. Green pushes the wrestler off red's end.
game: oshi-zumo
options: {coins: 4, size: 1}
players: [red, green]
moves:
  - red: bid coins=4
  - green: bid coins=1
  - red: bid coins=0
  - green: bid coins=1
  - red: bid coins=0
  - green: bid coins=1
  - red: bid coins=0
  - green: bid coins=1
  - expect: {marker: 0}
result: {winners: [green]}
