# The first prize is lost to a tie, and the last round plays itself.
game: goofspiel
options: {cards: 3}
players: [red, green]
moves:
  - chance: {prizes: [2, 3, 1]}
  - red: bid card=2
  - green: bid card=2
  - refuse: {red: bid card=2, rule: hand}
  - green: bid card=1
  - red: bid card=3
  - expect: {red.score: 3, green.score: 1}
result: {winners: [red]}
