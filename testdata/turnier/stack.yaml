# Everyone else is asked, clockwise from the top card, and a response opens a new round.
game: turnier
players: [red, green, blue]
start: {at: empty-table, set: {red.hand: [ward], blue.hand: [dispel]}}
moves:
  - red: cast spell=ward
  - refuse: {blue: pass, rule: turn}
  - green: pass
  - blue: cast spell=dispel
  - expect: {stack: [ward, dispel]}
  - refuse: {green: pass, rule: turn}
  - red: pass
  - refuse: {blue: pass, rule: turn}
  - green: pass
  - refuse: {blue: pass, rule: turn}
  - expect: {stack: [], red.lasting: [], spell-discard: [ward, dispel]}
---
# Counters answer counters. An even number of them lets the spell through.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [fireball, dispel, dispel], green.hand: [dispel, dispel], green.items: [light-star]}
moves:
  - red: cast spell=fireball target=green.items.1
  - green: cast spell=dispel
  - red: cast spell=dispel
  - green: cast spell=dispel
  - red: cast spell=dispel
  - expect: {green.items: [], spell-discard: [fireball, dispel, dispel, dispel, dispel]}
---
# Only lightning responds, and a counter needs something to answer.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [ward, dispel, deflect], red.items: [null-wand], green.hand: [study], green.items: [thinking-cap]}
moves:
  - refuse: {red: cast spell=dispel, rule: lightning}
  - refuse: {red: cast spell=deflect target=green, rule: lightning}
  - refuse: {red: use item=null-wand, rule: lightning}
  - red: cast spell=ward
  - refuse: {green: cast spell=study, rule: lightning}
  - refuse: {green: use item=thinking-cap, rule: lightning}
---
# No item cancels a spell. A spell cancels an item, which stays with its owner, face up.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.items: [oak-wand, null-wand], green.hand: [dispel], green.items: [light-star]}
moves:
  - red: use item=oak-wand target=green.items.1
  - green: cast spell=dispel
  - refuse: {red: use item=null-wand, rule: item-vs-spell}
  - expect: {red.items: [oak-wand, null-wand], red.items.1.face-up: yes, green.items: [light-star], item-discard: [], spell-discard: [dispel]}
---
# An effect whose target has gone does nothing.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [switch], red.items: [oak-wand], green.hand: [spark], green.items: [light-star, null-wand]}
moves:
  - red: cast spell=switch target=green.items.1 own=oak-wand
  - green: cast spell=spark target=red.items.1
  - expect: {red.items: [], green.items: [light-star, null-wand], spell-discard: [switch, spark]}
---
# A target has also gone when it changes hands.
game: turnier
players: [red, green, blue]
start:
  at: empty-table
  set:
    red.wizard: [gale]
    red.hand: [fireball]
    red.items: [oak-wand]
    green.hand: [unravel]
    green.items: [light-star]
moves:
  - red: cast spell=fireball target=green.items.1
  - green: cast spell=unravel target=red
  - red: ability name=gust target=green.items.1 own=oak-wand
  - expect: {red.items: [light-star], green.items: [oak-wand], item-discard: []}
---
# A target is the item, not its place, and an item's effect outlives the item.
game: turnier
players: [red, green]
start:
  at: empty-table
  set:
    red.hand: [spark]
    red.items: [oak-wand, null-wand]
    green.hand: [spark]
    green.items: [ash-wand, light-star, cauldron]
moves:
  - red: use item=oak-wand target=green.items.2
  - green: cast spell=spark target=red.items.1
  - red: cast spell=spark target=green.items.1
  - expect: {red.items: [null-wand], green.items: [cauldron]}
