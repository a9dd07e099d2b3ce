# Two forests with a warden each are joined, and both players score all four tiles.
game: tile-map
players: [red, green]
moves:
  - chance: {stack: [bank, corner, reach, oxbow]}
  - red: place x1y0 0
  - red: post north
  - green: place x0y1 90
  - green: post south
  - red: place x-1y0 90
  - green: place x1y1 180
  - refuse: {green: post west, rule: unclaimed}
  - green: pass
  - expect: {red.score: 8, green.score: 8, red.supply.count: 5, green.supply.count: 5}
