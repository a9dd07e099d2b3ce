# Two rounds from a real table, where nobody wrote down the draws, nor that each player went to market.
game: deck-builder
options: {rounds: 2}
moves:
  - red: buy farm
  - green: buy silver
  - expect: {red.discard.copper.count: 5}
  - red: buy cottage
  - green: buy mimic
result: {winners: [red]}
