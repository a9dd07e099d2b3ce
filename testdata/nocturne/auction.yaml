# An opener who passes is out of that auction, and the next player opens anywhere.
game: nocturne
players: [red, green, blue]
variants: [no-goals, no-concoctions]
start:
  at: auction red grid.a1
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
moves:
  - refuse: {red: "cast token=3 at=d1", rule: open-adjacent}
  - red: pass
  - green: cast token=2 at=d1
  - blue: cast token=3 at=c1
  - refuse: {red: "cast token=4 at=b1", rule: turn}
  - green: pass
  - green: pass
  - blue: cast token=1 at=b1
  - red: cast token=2 at=a1
---
# If the first player passes, the first cast of the phase is still a lowest token.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: phase red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
moves:
  - red: pass
  - refuse: {green: "cast token=2 at=a1", rule: lowest-first}
  - green: cast token=1 at=a1
  - expect: {green.collection: [egg]}
---
# Green has no token and is not asked to open. Notes may hold that pass all the same.
game: nocturne
players: [red, green, blue]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
    green.supply: []
moves:
  - red: pass
  - refuse: {green: "pass", rule: turn}
  - green: pass
  - blue: cast token=1 at=a1
  - expect: {blue.collection: [egg]}
---
# An isolated tile is won at once, even with the star, and the left neighbour opens anywhere.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, "-", duo, "-", "-", "-", "-", "-", feather, tripti]
moves:
  - red: cast token=1 at=a1
  - refuse: {red: "cast token=2 at=c1", rule: turn}
  - green: cast token=star at=c1
  - red: cast token=2 at=b3
  - expect: {red.collection: [egg], green.collection: [duo]}
  - green: cast token=3 at=a3
---
# A bid with no free tile next to it wins, although red could go higher.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start: {at: auction red, set: {grid: [egg, duo]}}
moves:
  - red: cast token=1 at=a1
  - green: cast token=2 at=b1
  - expect: {green.collection: [duo]}
  - red: dedicate token=1
---
# A phase ends when all pass on an opening. With no pick, the first player opens moonlight.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
seed: 1
start:
  at: auction green
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
moves:
  - green: pass
  - red: pass
  - expect: {phase: moonlight, removed.count: 16, grid.count: 16, sprite-tiles.count: 4}
  - refuse: {green: "cast token=1 at=a1", rule: turn}
  - refuse: {red: "cast token=star at=a1", rule: lowest-first}
---
# Taking the last tile ends the phase.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
seed: 1
start:
  at: auction red
  set:
    grid: [egg]
moves:
  - red: cast token=1 at=a1
  - expect: {phase: moonlight}
---
# Green's cast would outbid red's last token, but the expect shows that it opens the next auction.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo]
    red.supply: ["1"]
moves:
  - red: cast token=1 at=a1
  - expect: {red.collection: [egg]}
  - green: cast token=2 at=b1
  - expect: {green.collection: [duo]}
---
# Shadow tokens bid as their number.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, egg, egg, egg,  duo, duo, duo, duo]
    red.supply: [shadow-5, 7, shadow-9]
    green.supply: [6, shadow-7, shadow-8, shadow-10]
moves:
  - red: cast token=shadow-5 at=a1
  - green: cast token=6 at=b1
  - red: cast token=7 at=c1
  - refuse: {green: cast token=shadow-7 at=d1, rule: higher}
  - green: cast token=shadow-8 at=d1
  - red: cast token=shadow-9 at=d2
  - green: cast token=shadow-10 at=c2
  - red: dedicate token=7
  - expect: {green.collection: [duo], grid.c2: [shadow-10]}
