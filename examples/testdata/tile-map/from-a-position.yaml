# A river of four tiles, of which three are laid beforehand.
game: tile-map
players: [red, green]
start:
  at: lay player=green
  set: {map.x1y0: [reach], map.x1y0.1.rotation: 90, map.x2y0: [spring], map.x2y0.1.rotation: 270}
moves:
  - chance: {stack: [spring]}
  - green: place x-1y0 90
  - green: post east
  - expect: {green.score: 4}
