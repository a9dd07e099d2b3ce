# no-goals and no-concoctions leave out their cards, and the ten runestones.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
seed: 1
moves:
  - expect: {goals: [], red.character: [], red.concoctions: [], stack.count: 50}
---
# simplified: no 1 and 2, no sprite and no shadow tokens. Losing tokens return, and all return for moonlight.
game: nocturne
players: [red, green]
variants: [simplified]
seed: 1
start:
  at: phase green
  set:
    grid: [egg, duo]
moves:
  - expect: {red.supply: [3, 3, 4, 4, 5, 5, 6, 7, star], sprite-tiles: [], goals: [], red.concoctions.count: 1}
  - green: cast token=3 at=a1
  - red: cast token=4 at=b1
  - refuse: {green: "dedicate token=3", rule: turn}
  - expect: {green.supply.count: 9, red.supply.count: 8}
  - red: pass
  - green: pass
  - expect: {phase: moonlight, red.supply: [3, 3, 4, 4, 5, 5, 6, 7, star]}
  - red: cast token=3 at=a1
---
# competition-squared: a bid is 2 higher, red's 7 is not enough to be asked, and the star beats all.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions, competition-squared]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
    red.supply: [4, 7]
moves:
  - red: cast token=4 at=a1
  - refuse: {green: "cast token=5 at=b1", rule: higher}
  - green: cast token=6 at=b1
  - expect: {green.collection: [duo]}
  - red: pass
  - green: cast token=1 at=c1
  - red: cast token=7 at=d1
  - green: cast token=star at=d2
---
# no-goals lays no goal.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
moves:
  - expect: {goals: []}
