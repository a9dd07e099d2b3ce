# The copy acts for Echo's caster, the original still acts, and no card is added to the game.
game: turnier
variants: [echo]
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [pickpocket], red.items: [oak-wand], green.hand: [echo], green.items: [light-star]}
moves:
  - red: cast spell=pickpocket target=green.items.1
  - refuse: {green: cast spell=echo target=green.items.1, rule: conditions}
  - green: cast spell=echo target=red.items.1
  - expect: {red.items: [light-star], green.items: [oak-wand], spell-discard: [echo, pickpocket], stack: []}
---
# Echo can be answered like any spell.
game: turnier
variants: [echo]
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [fireball, dispel], red.items: [oak-wand], green.hand: [echo], green.items: [light-star]}
moves:
  - red: cast spell=fireball target=green.items.1
  - green: cast spell=echo target=red.items.1
  - red: cast spell=dispel
  - expect: {red.items: [oak-wand], green.items: []}
---
# It needs a spell that is aimed, and that gives up no item.
game: turnier
variants: [echo]
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [switch, echo], red.items: [oak-wand], green.hand: [echo], green.items: [light-star]}
moves:
  - refuse: {red: cast spell=echo target=green.items.1, rule: lightning}
  - red: cast spell=switch target=green.items.1 own=red.items.1
  - refuse: {green: cast spell=echo target=red.items.1, rule: conditions}
