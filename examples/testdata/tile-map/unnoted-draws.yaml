# Nobody wrote down the tiles. The score says that the first one closed the forest.
game: tile-map
players: [red, green]
moves:
  - red: place x0y1 180
  - red: post south
  - expect: {red.score: 4}
  - green: place x1y0 90
  - red: place x0y-1 90
  - red: post east
  - green: place x2y0 270
