# Crystal Ball.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [crystal-ball], green.hand: [ward], green.mission: [light-1]}}
moves:
  - red: use item=crystal-ball target=green
  - expect: {green.hand: [ward], green.mission.1.face-up: no}
---
# Cauldron.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [shadow-star, cauldron]}}
moves:
  - red: use item=cauldron own=shadow-star
  - chance: {items: light-star}
  - expect: {red.items: [cauldron, light-star], item-discard: [shadow-star]}
---
# Lodestone needs someone with more items.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [lodestone], green.items: [top-hat]}}
moves:
  - refuse: {red: use item=lodestone, rule: conditions}
  - set: {green.items: [top-hat, oak-wand]}
  - red: use item=lodestone
  - expect: {red.items.count: 2}
---
# Old Tome needs a hat.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [old-tome], spell-discard: [ward, study]}}
moves:
  - refuse: {red: use item=old-tome, rule: conditions}
  - set: {red.items: [old-tome, top-hat]}
  - red: use item=old-tome
  - red: take card=study
  - expect: {red.hand: [study], spell-discard: [ward]}
---
# Mirror Wand answers an aimed item, and no spell.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [mind-read], red.items: [oak-wand, top-hat], green.items: [light-star, mirror-wand]}
moves:
  - red: cast spell=mind-read target=green
  - refuse: {green: use item=mirror-wand target=red, rule: item-vs-spell}
  - red: use item=oak-wand target=green.items.1
  - green: use item=mirror-wand target=red.items.2
  - expect: {red.items: [oak-wand], green.items: [light-star, mirror-wand]}
---
# Mirror Wand has nothing to turn in an item without a target.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [thinking-cap], green.items: [mirror-wand]}}
moves:
  - red: use item=thinking-cap
  - refuse: {green: use item=mirror-wand target=red.items.1, rule: conditions}
---
# Hazel Wand.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [shadow-star, hazel-wand], green.items: [light-star]}}
moves:
  - red: use item=hazel-wand target=green.items.1 own=shadow-star
  - expect: {red.items: [hazel-wand, light-star], green.items: [shadow-star]}
---
# Ash Wand.
game: turnier
players: [red, green, blue]
start:
  at: empty-table
  set: {red.items: [ash-wand], red.hand: [scry], green.hand: [ward, study], blue.hand: [fireball]}
moves:
  - red: use item=ash-wand
  - green: discard cards=ward
  - blue: discard cards=fireball
  - expect: {red.hand: [scry], green.hand: [study], blue.hand: []}
---
# Willow Wand.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [willow-wand], green.hand: [ward, study]}}
moves:
  - red: use item=willow-wand target=green
  - chance: {green.hand: ward}
  - expect: {red.hand: [ward], green.hand: [study]}
---
# Top Hat needs a hand of three spells at most.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [top-hat], red.hand: [scry, scry, gift, gift]}}
moves:
  - refuse: {red: use item=top-hat, rule: conditions}
  - set: {red.hand: [scry, scry, gift]}
  - red: use item=top-hat
  - chance: {spells: [ward, study, fireball]}
  - red: keep card=study
  - expect: {red.hand: [scry, scry, gift, study], spell-discard: [ward, fireball]}
---
# Seer's Hood.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [seer-hood], green.items: [light-star]}}
moves:
  - red: use item=seer-hood target=green
  - expect: {green.items: [light-star], green.items.1.face-up: no}
---
# Jester's Cap.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [jester-cap], red.hand: [ward, ward, study]}}
moves:
  - red: cast spell=ward
  - red: use item=jester-cap
  - red: cast spell=ward
  - green: pass
  - refuse: {red: cast spell=study, rule: one-spell}
