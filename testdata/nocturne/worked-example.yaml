# The published example. Red, green and blue stand for orange, turquoise and green.
game: nocturne
players: [red, green, blue]
variants: [no-goals, no-concoctions]
start:
  at: phase red
  set:
    grid: [egg, duo, "-", "-", "-", tripti, feather, egg, "-", "-", herb-a, skull-4, duo]
    sprite-board: [green.4]
moves:
  - red: cast token=1 at=a1
  - green: cast token=4 at=a2
  - blue: cast token=6 at=b2
  - red: cast token=7 at=b3
  - green: pass
  - blue: pass
  - blue: dedicate token=6
  - green: pass
  - expect: {red.collection: [skull-4], grid.b3: [red.7], sprite-board: [blue.6, green.4], grid.a1: [egg]}
  - expect: {red.supply: [1, 2, 3, 4, 4, 5, 5, 6, star], green.supply: [1, 2, 3, 4, 5, 5, 6, 7, star]}
  - red: cast token=5 at=b2
