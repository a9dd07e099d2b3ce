# One spell and one item, the spell first.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [ward, study], red.items: [thinking-cap, thinking-cap]}}
moves:
  - red: cast spell=ward
  - green: pass
  - refuse: {red: cast spell=study, rule: one-spell}
  - red: use item=thinking-cap
  - green: pass
  - refuse: {red: use item=red.items.2, rule: one-item}
  - red: draw deck=spells
  - green: draw deck=spells
  - red: cast spell=study
---
# The item may come first, and responses use up neither.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [dispel, ward], red.items: [thinking-cap, null-wand], green.items: [null-wand, null-wand]}
moves:
  - red: use item=thinking-cap
  - green: use item=null-wand
  - red: use item=null-wand
  - green: use item=null-wand
  - red: cast spell=dispel
  - red: cast spell=ward
  - expect: {red.hand.count: 1, red.lasting: [ward]}
---
# A used item lies face up until its owner's turn starts.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.items: [thinking-cap, thinking-cap], green.items: [null-wand], green.hand: []}
moves:
  - red: use item=thinking-cap
  - green: use item=null-wand
  - expect: {red.items.1.face-up: yes, red.items.2.face-up: no, green.items.1.face-up: yes}
  - red: draw deck=spells
  - expect: {red.items.1.face-up: yes, green.items.1.face-up: no}
  - green: draw deck=spells
  - expect: {red.items.1.face-up: no}
---
# A face-up item cannot be used, even by a new owner.
game: turnier
players: [red, green, blue]
start:
  at: empty-table
  set: {red.hand: [pickpocket], green.items: [oak-wand], green.items.1.face-up: yes, blue.items: [light-star]}
moves:
  - red: cast spell=pickpocket target=green.items.1
  - green: pass
  - blue: pass
  - refuse: {red: use item=oak-wand target=blue.items.1, rule: ready-item}
---
# A card must be yours, usable, and aimed at what it allows.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [fireball, forget, switch], red.items: [light-star], green.hand: [ward], green.items: [oak-wand]}
moves:
  - refuse: {red: cast spell=ward, rule: conditions}
  - refuse: {red: use item=oak-wand target=green.items.1, rule: conditions}
  - refuse: {red: use item=light-star, rule: conditions}
  - refuse: {red: cast spell=fireball target=red.items.1, rule: conditions}
  - refuse: {red: cast spell=fireball target=green.items.2, rule: conditions}
  - refuse: {red: cast spell=fireball target=green, rule: conditions}
  - refuse: {red: cast spell=forget target=red, rule: conditions}
  - refuse: {red: cast spell=switch target=green.items.1 own=green.items.1, rule: conditions}
  - refuse: {red: cast spell=fireball, rule: move}
  - refuse: {red: pass, rule: move}
---
# The turn ends with two spells or one item.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [oak-wand]}}
moves:
  - refuse: {red: draw deck=missions, rule: draw}
  - red: draw deck=items
  - chance: {items: null-wand}
  - green: draw deck=spells
  - chance: {spells: [ward, study]}
  - expect: {red.items: [oak-wand, null-wand], red.hand: [], green.hand: [ward, study], active: red}
---
# An empty deck is refilled from its discards.
game: turnier
players: [red, green]
start: {at: empty-table, set: {spells: [], items: [], spell-discard: [ward, study], item-discard: [oak-wand]}}
moves:
  - red: draw deck=spells
  - green: draw deck=items
  - expect: {red.hand: [ward, study], green.items: [oak-wand], spell-discard: [], item-discard: []}
