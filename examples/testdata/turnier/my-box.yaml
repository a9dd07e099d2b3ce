# A card with effect: manual is played and answered as usual. The players carry it out, and note that with set.
game: turnier
variants: [my-box]
players: [red, green]
start: {at: empty-table, set: {red.hand: [earthquake], green.items: [oak-wand, cauldron]}}
moves:
  - refuse: {red: cast spell=earthquake target=red, rule: conditions}
  - red: cast spell=earthquake target=green
  - green: pass
  - set: {green.items: [], item-discard: [oak-wand, cauldron]}
  - red: draw deck=spells
  - expect: {green.items: [], spell-discard: [earthquake]}
---
# A lasting spell loses an item that it named if that changes hands.
game: turnier
variants: [my-box]
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [slow-burn], red.items: [cauldron], green.hand: [switch], green.items: [oak-wand]}
moves:
  - red: cast spell=slow-burn target=green.items.1
  - red: draw deck=spells
  - green: cast spell=switch target=red.items.1 own=oak-wand
  - green: draw deck=spells
  - expect: {red.items: [oak-wand], green.items: [cauldron], red.lasting: []}
---
# Any item can be a marker, and still be used.
game: turnier
variants: [my-box]
players: [red, green]
start: {at: empty-table, set: {red.mission: [light-1], red.items: [light-star, sun-hat]}}
moves:
  - red: use item=sun-hat
  - red: draw deck=items
  - chance: {items: light-star}
result: {winners: [red]}
