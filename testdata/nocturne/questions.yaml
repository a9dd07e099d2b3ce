# 1. Where may I outbid? On a free tile beside the highest token, with a higher one.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
moves:
  - red: cast token=3 at=b2
  - refuse: {green: "cast token=4 at=a1", rule: adjacent}
  - refuse: {green: "cast token=4 at=b2", rule: free-tile}
  - refuse: {green: "cast token=3 at=b1", rule: higher}
  - refuse: {green: "cast token=shadow-9 at=b1", rule: own-token}
  - green: cast token=4 at=b1
  - refuse: {red: "cast token=5 at=a2", rule: adjacent}
  - refuse: {red: "cast token=5 at=b2", rule: free-tile}
  - red: cast token=5 at=a1
  - expect: {red.collection: [egg]}
---
# 2. Must I open with my lowest token? Only for a phase's first cast. Later I open beside the cell that I won.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: phase red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
moves:
  - refuse: {red: "cast token=2 at=b2", rule: lowest-first}
  - red: cast token=1 at=b2
  - green: pass
  - refuse: {red: "cast token=7 at=c3", rule: open-adjacent}
  - refuse: {red: "cast token=7 at=b2", rule: free-tile}
  - red: cast token=7 at=c2
---
# 3. When do I win at once? With the star, with no free tile beside me, or when nobody can go higher.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, "-", "-", "-", "-", "-", duo, egg]
    green.supply: [2, 7]
moves:
  - red: cast token=star at=c1
  - refuse: {green: "pass", rule: turn}
  - red: cast token=1 at=b1
  - green: cast token=2 at=a1
  - refuse: {red: "cast token=3 at=b1", rule: move}
  - expect: {green.collection: [egg]}
  - red: pass
  - green: pass
  - red: cast token=7 at=a3
  - expect: {red.collection: [feather, duo], grid.a3: [red.7]}
---
# 4. Who may dedicate? Each loser, highest first, one token.
game: nocturne
players: [red, green, blue]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
moves:
  - red: cast token=1 at=a1
  - green: cast token=2 at=b1
  - blue: cast token=3 at=c1
  - red: cast token=4 at=d1
  - green: cast token=star at=e1
  - refuse: {blue: "dedicate token=3", rule: turn}
  - refuse: {red: "dedicate token=5", rule: dedicate}
  - red: dedicate token=1
  - blue: dedicate token=3
  - expect: {sprite-board: [blue.3, red.1], red.supply.count: 9, green.supply.count: 9, blue.supply.count: 9}
---
# 5. What if the sprite board is full? The lowest token goes home.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
    sprite-board: [green.6, red.4, green.3, green.2]
    green.supply: [star]
moves:
  - red: cast token=5 at=a1
  - green: cast token=star at=b1
  - red: dedicate token=5
  - expect: {sprite-board: [green.6, red.5, red.4, green.3], green.supply: [2]}
---
# 6. How do I get shadow tokens? One for each token left after twilight, each in place of my lowest.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
seed: 1
start:
  at: phase-end
  set:
    red.supply: [3, 5]
    green.supply: [4]
    grid: [red.1, red.2, green.7]
moves:
  - expect: {phase: moonlight, shadows: [shadow-7, shadow-6, shadow-5]}
  - expect: {red.supply: [3, 5, shadow-10, shadow-8], green.supply: [7, shadow-9]}
---
# 7. What can shadow tokens not do? Go to the sprite. A losing one returns.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, duo, feather, skull-2, tripti, herb-a, egg, duo, feather, skull-3, tripti, herb-b]
    phase: moonlight
    red.supply: [1, shadow-5]
moves:
  - red: cast token=1 at=a1
  - green: cast token=2 at=b1
  - red: cast token=shadow-5 at=c1
  - refuse: {green: "cast token=5 at=d1", rule: higher}
  - green: cast token=star at=d1
  - refuse: {red: "dedicate token=shadow-5", rule: dedicate}
  - red: dedicate token=1
  - expect: {red.supply: [shadow-5], sprite-board: [red.1]}
---
# 8. Does a mirror copy symbols? No: two skull-3 score 6, and the concoction lacks a skull.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    red.collection: [skull-3, mirror]
    red.character: [cinder]
    red.concoctions: [grim-bone-vapour]
    green.concoctions: []
moves:
  - red: mirror tile=skull-3
  - expect: {red.score: 6, green.score: 0}
---
# 9. Does a tile with two symbols count twice? Only for concoctions: 1 for the feather and 5 for the card.
game: nocturne
players: [red, green]
variants: [no-goals]
seed: 1
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    red.collection: [feather-twin]
    red.character: [ash]
    red.concoctions: [grim-ember-vapour]
    green.concoctions: []
moves:
  - expect: {red.score: 6, green.score: 0}
---
# 10. How is a tie broken? By the leftmost token on the sprite board.
game: nocturne
players: [red, green]
variants: [no-goals, no-concoctions]
start:
  at: mirrors
  set:
    red.supply: []
    green.supply: []
    red.collection: [skull-3]
    green.collection: [skull-3]
    sprite-board: [green.2, red.2, red.1]
moves:
  - expect: {red.score: 3, green.score: 3}
result: {winners: [green]}
