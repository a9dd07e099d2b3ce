# Deflect names a different target of the same sort, which may be the caster's.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [fireball], red.items: [oak-wand], green.hand: [deflect], green.items: [light-star]}
moves:
  - red: cast spell=fireball target=green.items.1
  - refuse: {green: cast spell=deflect target=green.items.1, rule: conditions}
  - refuse: {green: cast spell=deflect target=red, rule: conditions}
  - green: cast spell=deflect target=red.items.1
  - expect: {red.items: [], green.items: [light-star]}
---
# A player for a player. Deflect cannot answer a counter.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [forget, deflect, ward], green.hand: [deflect, study]}}
moves:
  - red: cast spell=forget target=green
  - refuse: {green: cast spell=deflect target=green, rule: conditions}
  - green: cast spell=deflect target=red
  - refuse: {red: cast spell=deflect target=green, rule: conditions}
  - red: discard cards=deflect,ward
  - expect: {green.hand: [study]}
---
# It answers neither an item nor a spell without a target.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [study], red.items: [oak-wand], green.hand: [deflect], green.items: [light-star]}
moves:
  - red: use item=oak-wand target=green.items.1
  - refuse: {green: cast spell=deflect target=red.items.1, rule: conditions}
  - red: cast spell=study
  - refuse: {green: cast spell=deflect target=red, rule: conditions}
---
# A cancelled Deflect changes nothing.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [fireball, dispel], red.items: [oak-wand], green.hand: [deflect], green.items: [light-star]}
moves:
  - red: cast spell=fireball target=green.items.1
  - green: cast spell=deflect target=red.items.1
  - red: cast spell=dispel
  - expect: {red.items: [oak-wand], green.items: []}
---
# Taking your own item does nothing, not even to its place.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [pickpocket], red.items: [oak-wand, cauldron], green.hand: [deflect], green.items: [light-star]}
moves:
  - red: cast spell=pickpocket target=green.items.1
  - green: cast spell=deflect target=red.items.1
  - expect: {red.items: [oak-wand, cauldron], green.items: [light-star]}
---
# Nor does exchanging it.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [switch], red.items: [oak-wand, cauldron, top-hat], green.hand: [deflect], green.items: [light-star]}
moves:
  - red: cast spell=switch target=green.items.1 own=oak-wand
  - green: cast spell=deflect target=red.items.2
  - expect: {red.items: [oak-wand, cauldron, top-hat], green.items: [light-star]}
---
# A deflected Switch deals with the new target's owner.
game: turnier
players: [red, green, blue]
start:
  at: empty-table
  set:
    red.hand: [switch]
    red.items: [oak-wand]
    green.hand: [deflect]
    green.items: [light-star]
    blue.items: [cauldron]
moves:
  - red: cast spell=switch target=green.items.1 own=oak-wand
  - green: cast spell=deflect target=blue.items.1
  - expect: {red.items: [cauldron], green.items: [light-star], blue.items: [oak-wand]}
---
# A ward is judged against whoever names the target, so its owner may name their own items.
game: turnier
players: [red, green, blue]
start:
  at: empty-table
  set:
    red.hand: [fireball]
    green.hand: [deflect]
    green.items: [light-star]
    blue.hand: [deflect]
    blue.items: [cauldron]
    blue.lasting: [ward]
moves:
  - red: cast spell=fireball target=green.items.1
  - refuse: {green: cast spell=deflect target=blue.items.1, rule: conditions}
  - blue: cast spell=deflect target=blue.items.1
  - expect: {green.items: [light-star], blue.items: []}
---
# Giving to, stealing from or swapping with yourself does nothing.
game: turnier
players: [red, green]
start:
  at: empty-table
  set:
    red.hand: [gift, siphon, mind-swap]
    red.items: [oak-wand, cauldron]
    green.hand: [deflect, deflect, deflect, ward]
moves:
  - set: {spells-left: 3}
  - red: cast spell=siphon target=green
  - green: cast spell=deflect target=red
  - red: cast spell=mind-swap target=green
  - green: cast spell=deflect target=red
  - red: cast spell=gift target=green own=oak-wand
  - green: cast spell=deflect target=red
  - expect: {red.items: [oak-wand, cauldron], red.hand.count: 3, green.hand: [ward]}
