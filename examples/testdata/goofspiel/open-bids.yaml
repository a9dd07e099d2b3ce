# The usual game: thirteen cards, and the bids turn up for all to see.
game: goofspiel
players: [red, green]
moves:
  - chance: {prizes: [7, 13, 1]}
  - expect: {red.hand.count: 13, shown: [7]}
  - red: bid card=13
  - green: bid card=4
  - expect: {red.score: 7, green.score: 0, red.bids.1.face-up: true, green.bids.1.face-up: true, shown: [7, 13]}
