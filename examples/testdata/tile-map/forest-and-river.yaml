# The first tile has a forest to the north, and a river from east to west.
game: tile-map
players: [red, green]
moves:
  - chance: {stack: [fringe, spring, spring, reach]}
  - refuse: {red: place at=x0y1 rotation=0, rule: edges}
  - refuse: {red: place at=x0y2 rotation=180, rule: frontier}
  - refuse: {red: place at=x0y1 rotation=45, rule: quarter}
  - red: place at=x0y1 rotation=180
  - refuse: {red: post side=north, rule: feature}
  - red: post side=south
  # A forest of two tiles is complete at once, and the warden goes home.
  - expect: {red.score: 4, red.supply.count: 5, map.x0y1: [fringe], map.x0y1.1.rotation: 180}
  - green: place at=x1y0 rotation=270
  - green: post side=west
  - expect: {green.score: 0, map.x1y0: [spring, green.warden]}
  # Red's spring ends green's river of three tiles.
  - red: place at=x-1y0 rotation=90
  - expect: {green.score: 3, green.supply.count: 5, red.score: 4}
  # A reach looks the same when it is turned round.
  - green: place at=x0y-1 rotation=270
  - expect: {map.x0y-1.1.rotation: 90}
