game: oshi-zumo
options: {coins: 10, size: 1, min-bid: 2}
players: [red, green]
moves:
  - refuse: {red: bid coins=1, rule: purse}
  - red: bid coins=3
  - green: bid coins=9
  - expect: {marker: 1, red.coins: 7, green.coins: 1}
  - red: bid coins=2
  - green: bid coins=1 # less than the minimum, but all that is left
  - red: bid coins=2
  - green: bid coins=0
  - red: bid coins=2
  - green: bid coins=0
result: {winners: [red]}
