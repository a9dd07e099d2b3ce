# Eight spells may be held. The ninth is discarded before the next turn, when the wizard is no help.
game: turnier
players: [red, green]
start:
  at: empty-table
  set:
    red.wizard: [moss]
    red.hand: [fireball, fireball, ward, ward, study, study, forget]
    green.hand: [dispel, dispel, switch, switch, scry, scry]
moves:
  - red: draw deck=spells
  - chance: {spells: [deflect, deflect]}
  - refuse: {green: draw deck=spells, rule: turn}
  - refuse: {red: ability name=forage, rule: wizard}
  - refuse: {red: "discard cards=ward,ward", rule: limits}
  - refuse: {red: discard cards=dispel, rule: limits}
  - red: discard cards=ward
  - green: draw deck=spells
  - expect: {red.hand.count: 8, green.hand.count: 8, spell-discard: [ward], active: red}
---
# The same goes for items, right after the effect.
game: turnier
players: [red, green]
start:
  at: empty-table
  set:
    red.hand: [pickpocket]
    green.items: [lodestone]
    red.items: [oak-wand, oak-wand, null-wand, null-wand, cauldron, cauldron, top-hat, top-hat]
moves:
  - red: cast spell=pickpocket target=green.items.1
  - green: pass
  - refuse: {red: draw deck=spells, rule: move}
  - red: discard cards=red.items.2
  - expect: {red.items: [oak-wand, null-wand, null-wand, cauldron, cauldron, top-hat, top-hat, lodestone], item-discard: [oak-wand]}
---
# Players discard in seat order, whoever's turn it is, and spells go first.
game: turnier
players: [red, green]
start:
  at: empty-table
  set:
    green.hand: [gift, ward, ward, study, study, forget, forget]
    green.items: [lodestone]
    red.items: [oak-wand, oak-wand, null-wand, null-wand, cauldron, cauldron, top-hat, top-hat]
moves:
  - red: draw deck=spells
  - green: cast spell=gift target=red own=lodestone
  - red: pass
  - expect: {red.items.count: 9, green.hand.count: 9}
  - refuse: {green: discard cards=ward, rule: turn}
  - red: discard cards=lodestone
  - green: discard cards=ward
---
# Over both limits, a player discards spells first.
game: turnier
players: [red, green]
start:
  at: empty-table
  set:
    red.hand: [ward, ward, study, study, forget, forget, scry]
    red.items: [oak-wand, oak-wand, null-wand, null-wand, cauldron, cauldron, top-hat, top-hat, lodestone]
moves:
  - red: draw deck=spells
  - refuse: {red: discard cards=lodestone, rule: limits}
  - red: discard cards=ward
  - red: discard cards=lodestone
---
# The draw as a lasting spell ends can pass the limit too.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.lasting: [study], red.hand: [ward, ward, forget, forget, scry, scry, gift, gift]}
moves:
  - refuse: {red: draw deck=items, rule: move}
  - red: discard cards=ward
  - red: draw deck=items
