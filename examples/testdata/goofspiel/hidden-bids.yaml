# Red's own notes: green's bids were never shown.
game: goofspiel
options: {cards: 3, prizes: descending, bids: hidden}
players: [red, green]
moves:
  - red: bid card=1
  - green: bid card=_
  - expect: {green.score: 3}
  - red: bid card=3
  - green: bid card=_
  - expect: {red.score: 3, green.score: 3}
result: {winners: []}
