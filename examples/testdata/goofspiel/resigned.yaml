# Red has the most points but has resigned, so the best of the rest wins.
game: goofspiel
players: [red, green, blue]
options: {cards: 3}
moves:
  - chance: {prizes: [3, 2, 1]}
  - red: bid card=3
  - green: bid card=1
  - blue: bid card=2
  - red: resign
  - green: bid card=3
  - blue: bid card=1
  - expect: {red.score: 3, green.score: 2, blue.score: 1}
result: {winners: [green]}
