# With the stack set aside, an unfinished river of two tiles gives a point for each.
game: tile-map
players: [red, green]
moves:
  - chance: {stack: [reach]}
  - red: place x1y0 90
  - set: {stack: []}
  - red: post east
  - expect: {red.score: 2, green.score: 0}
result: {winners: [red]}
