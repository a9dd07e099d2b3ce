# No tile has a neighbour, so each opening wins. The cards open with 1 to 6.
# The six cards that look up.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, "-", egg, "-",  "-", egg, "-", egg,  egg, "-", egg, "-",  "-", egg, "-", egg]
moves:
  - chance: {solo-deck: [solo-1, solo-5, solo-9, solo-13, solo-17, solo-21]}
  - red: pass
  - red: pass
  - red: pass
  - red: pass
  - red: pass
  - red: pass
  - expect: {grid.a1: [1], grid.c1: [2], grid.b2: [3], grid.d2: [4], grid.a3: [5], grid.c3: [6]}
---
# The six cards that look right.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, "-", egg, "-",  "-", egg, "-", egg,  egg, "-", egg, "-",  "-", egg, "-", egg]
moves:
  - chance: {solo-deck: [solo-2, solo-6, solo-10, solo-14, solo-18, solo-22]}
  - red: pass
  - red: pass
  - red: pass
  - red: pass
  - red: pass
  - red: pass
  - expect: {grid.d2: [1], grid.d4: [2], grid.c1: [3], grid.c3: [4], grid.b2: [5], grid.b4: [6]}
---
# The six cards that look down.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, "-", egg, "-",  "-", egg, "-", egg,  egg, "-", egg, "-",  "-", egg, "-", egg]
moves:
  - chance: {solo-deck: [solo-3, solo-7, solo-11, solo-15, solo-19, solo-23]}
  - red: pass
  - red: pass
  - red: pass
  - red: pass
  - red: pass
  - red: pass
  - expect: {grid.b4: [1], grid.d4: [2], grid.a3: [3], grid.c3: [4], grid.b2: [5], grid.d2: [6]}
---
# The six cards that look left.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    grid: [egg, "-", egg, "-",  "-", egg, "-", egg,  egg, "-", egg, "-",  "-", egg, "-", egg]
moves:
  - chance: {solo-deck: [solo-4, solo-8, solo-12, solo-16, solo-20, solo-24]}
  - red: pass
  - red: pass
  - red: pass
  - red: pass
  - red: pass
  - red: pass
  - expect: {grid.a1: [1], grid.a3: [2], grid.b2: [3], grid.b4: [4], grid.c1: [5], grid.c3: [6]}
---
# A bid that equals the card's strength is enough: the rival passes every time.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    red.supply: [3, 3, 4, 4, 5, 5, 6, shadow-6, 7]
    grid: [egg, egg, egg, egg,  egg, egg, egg, egg,  duo, duo, duo, duo]
moves:
  - chance: {solo-deck: [solo-1, solo-2, solo-5, solo-6, solo-9, solo-10, solo-13, solo-14]}
  - red: cast token=3 at=a1
  - red: cast token=3 at=b1
  - red: cast token=4 at=c1
  - red: cast token=4 at=d1
  - red: cast token=5 at=d2
  - red: cast token=5 at=c2
  - red: cast token=6 at=b2
  - red: cast token=shadow-6 at=a2
  - expect: {red.collection.count: 8, rival-supply.count: 11}
---
# The same for the other cards of strength 3 to 6.
game: nocturne
players: [red]
variants: [no-goals, no-concoctions]
start:
  at: auction red
  set:
    red.supply: [3, 3, 4, 4, 5, 5, 6, shadow-6, 7]
    grid: [egg, egg, egg, egg,  egg, egg, egg, egg,  duo, duo, duo, duo]
moves:
  - chance: {solo-deck: [solo-3, solo-4, solo-7, solo-8, solo-11, solo-12, solo-15, solo-16]}
  - red: cast token=3 at=a1
  - red: cast token=3 at=b1
  - red: cast token=4 at=c1
  - red: cast token=4 at=d1
  - red: cast token=5 at=d2
  - red: cast token=5 at=c2
  - red: cast token=6 at=b2
  - red: cast token=shadow-6 at=a2
  - expect: {red.collection.count: 8, rival-supply.count: 11}
