# Meteor needs someone with more items.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [meteor], red.items: [oak-wand], green.items: [light-star]}}
moves:
  - refuse: {red: cast spell=meteor target=green.items.1, rule: conditions}
  - set: {green.items: [light-star, cauldron]}
  - red: cast spell=meteor target=green.items.1
  - chance: {items: top-hat}
  - expect: {red.items: [oak-wand, top-hat], green.items: [cauldron]}
---
# Spark needs a wand, and no stack.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [spark], red.items: [top-hat], green.items: [light-star]}}
moves:
  - refuse: {red: cast spell=spark target=green.items.1, rule: conditions}
  - set: {red.items: [oak-wand]}
  - red: cast spell=spark target=green.items.1
  - expect: {green.items: []}
---
# Tremor names no target, so it passes a ward.
game: turnier
players: [red, green, blue]
start:
  at: empty-table
  set:
    red.hand: [tremor]
    red.items: [top-hat]
    green.items: [light-star, cauldron]
    green.lasting: [ward]
    blue.items: [oak-wand]
moves:
  - red: cast spell=tremor
  - green: discard cards=cauldron
  - blue: discard cards=oak-wand
  - expect: {red.items: [top-hat], green.items: [light-star], blue.items: [], item-discard: [cauldron, oak-wand]}
---
# Unravel ends a lasting spell before it acts again.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [unravel], green.lasting: [study]}}
moves:
  - red: cast spell=unravel target=green
  - red: draw deck=items
  - expect: {red.hand.count: 1, green.lasting: [], green.hand: [], spell-discard: [study, unravel]}
---
# Scry.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [scry], green.items: [light-star]}}
moves:
  - red: cast spell=scry target=green
  - expect: {red.hand.count: 1, green.items.1.face-up: no}
---
# Unmask.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [unmask], green.mission: [light-1]}}
moves:
  - red: cast spell=unmask target=green
  - expect: {red.hand.count: 2, green.mission.1.face-up: no}
---
# Conjure needs a hat.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [conjure], red.items: [oak-wand]}}
moves:
  - refuse: {red: cast spell=conjure, rule: conditions}
  - set: {red.items: [top-hat]}
  - red: cast spell=conjure
  - chance: {items: light-star}
  - expect: {red.items: [top-hat, light-star]}
---
# Dowse needs someone with more items.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [dowse]}}
moves:
  - refuse: {red: cast spell=dowse, rule: conditions}
  - set: {green.items: [top-hat]}
  - red: cast spell=dowse
  - green: pass
  - chance: {items: [oak-wand, light-star, cauldron]}
  - refuse: {red: keep card=top-hat, rule: conditions}
  - red: keep card=light-star
  - expect: {red.items: [light-star], item-discard: [oak-wand, cauldron], red.choices: []}
---
# Recall cannot take itself, and asks nothing if the discards are empty.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [recall, recall]}}
moves:
  - red: cast spell=recall
  - green: pass
  - set: {spell-discard: [recall, ward], spells-left: 1}
  - red: cast spell=recall
  - red: take card=ward
  - expect: {red.hand: [ward], spell-discard: [recall, recall]}
---
# Salvage.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [salvage], red.items: [oak-wand, top-hat], item-discard: [light-star]}}
moves:
  - red: cast spell=salvage own=oak-wand
  - red: take card=light-star
  - expect: {red.items: [top-hat, light-star], item-discard: [oak-wand]}
---
# Siphon.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [siphon], green.hand: [ward, study]}}
moves:
  - red: cast spell=siphon target=green
  - chance: {green.hand: study}
  - expect: {red.hand: [study], green.hand: [ward]}
---
# Mind Swap.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [mind-swap, fireball], green.hand: [ward, study]}}
moves:
  - red: cast spell=mind-swap target=green
  - expect: {red.hand: [ward, study], green.hand: [fireball], red.choices: [], green.choices: []}
---
# Gift.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [gift], red.items: [light-star], green.items: [top-hat]}}
moves:
  - red: cast spell=gift target=green own=light-star
  - expect: {red.items: [], green.items: [top-hat, light-star], red.hand.count: 3}
---
# Haste.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [haste, ward, ward, study]}}
moves:
  - red: cast spell=haste
  - red: cast spell=ward
  - red: cast spell=ward
  - green: pass
  - refuse: {red: cast spell=study, rule: one-spell}
  - expect: {items-left: 1}
---
# Absorb needs a hat, and answers spells only.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [ward], red.items: [thinking-cap], green.hand: [absorb], green.items: [top-hat]}
moves:
  - red: use item=thinking-cap
  - refuse: {green: cast spell=absorb, rule: conditions}
  - red: cast spell=ward
  - set: {green.items: []}
  - refuse: {green: cast spell=absorb, rule: conditions}
  - set: {green.items: [top-hat]}
  - green: cast spell=absorb
  - expect: {red.lasting: [], green.hand: [ward], spell-discard: [absorb]}
---
# Prospect acts only as it ends.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [prospect]}}
moves:
  - red: cast spell=prospect
  - red: draw deck=spells
  - expect: {red.items: [], red.lasting: [prospect]}
  - green: draw deck=spells
  - expect: {red.items.count: 1, red.lasting: []}
---
# Haunt keeps its target.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [haunt], green.hand: [ward, ward, study]}}
moves:
  - red: cast spell=haunt target=green
  - red: draw deck=items
  - expect: {red.hand.count: 1, green.hand.count: 2}
  - green: draw deck=items
  - expect: {red.hand.count: 2, green.hand.count: 1, spell-discard: [haunt]}
