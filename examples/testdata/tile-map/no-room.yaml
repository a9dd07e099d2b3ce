# Once the only forest is closed, a tile that is all forest fits nowhere.
game: tile-map
players: [red, green]
moves:
  - chance: {stack: [fringe, heart, reach]}
  - red: place x0y1 180
  - red: pass
  - green: place x1y0 90
  - expect: {discard: [heart], map.x1y0: [reach]}
