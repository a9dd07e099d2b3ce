# A wizard has its own two abilities, and one use in the game. Nobody responds. Scorch.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.wizard: [ember], green.hand: [dispel], green.items: [light-star]}}
moves:
  - refuse: {red: ability name=forage, rule: wizard}
  - red: ability name=scorch target=green.items.1
  - refuse: {green: cast spell=dispel, rule: turn}
  - refuse: {red: ability name=kindle, rule: wizard}
  - expect: {green.items: [], spells-left: 1, items-left: 1}
  - red: draw deck=spells
  - green: draw deck=spells
  - refuse: {red: ability name=kindle, rule: wizard}
---
# It serves at any question of your own turn, which is then put again, and in no other turn. Inspire.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.wizard: [dawn], red.hand: [ward], green.wizard: [moss], green.hand: [dispel]}
moves:
  - red: cast spell=ward
  - refuse: {green: ability name=forage, rule: wizard}
  - green: cast spell=dispel
  - red: ability name=inspire
  - chance: {spells: [dispel, study, scry]}
  - red: cast spell=dispel
  - expect: {red.lasting: [ward], red.hand: [study, scry]}
---
# A ward stops abilities too.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.wizard: [ember], green.items: [light-star], green.lasting: [ward]}}
moves:
  - refuse: {red: ability name=scorch target=green.items.1, rule: conditions}
---
# Kindle.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.wizard: [ember]}}
moves:
  - red: ability name=kindle
  - expect: {red.hand.count: 1, spells-left: 2}
---
# Numb.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.wizard: [frost], green.hand: [ward, ward, study, scry]}}
moves:
  - red: ability name=numb target=green
  - green: discard cards=ward,ward,study
  - expect: {green.hand: [scry]}
---
# Thaw.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.wizard: [frost], red.items: [thinking-cap]}}
moves:
  - red: use item=thinking-cap
  - red: ability name=thaw
  - expect: {red.items.1.face-up: no, items-left: 2, spells-left: 1}
---
# Gust.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.wizard: [gale], red.items: [oak-wand], green.items: [light-star]}}
moves:
  - red: ability name=gust target=green.items.1 own=oak-wand
  - expect: {red.items: [light-star], green.items: [oak-wand]}
---
# Whirl.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.wizard: [gale], green.hand: [ward, study]}}
moves:
  - red: ability name=whirl target=green
  - expect: {red.hand: [ward, study], green.hand: []}
---
# Forage.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.wizard: [moss]}}
moves:
  - red: ability name=forage
  - expect: {red.items.count: 1}
---
# Regrow.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.wizard: [moss], spell-discard: [ward, study]}}
moves:
  - red: ability name=regrow
  - red: take card=study
  - expect: {red.hand: [study], spell-discard: [ward]}
---
# Filch.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.wizard: [dusk], green.hand: [ward, study, scry]}}
moves:
  - red: ability name=filch target=green
  - expect: {red.hand.count: 2, green.hand.count: 1}
---
# Pry.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.wizard: [dusk], green.lasting: [ward]}}
moves:
  - red: ability name=pry target=green
  - expect: {green.lasting: [], spell-discard: [ward]}
---
# Renew.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.wizard: [dawn], red.items: [shadow-star]}}
moves:
  - red: ability name=renew own=shadow-star
  - chance: {items: [oak-wand, light-star, cauldron]}
  - red: keep card=light-star
  - expect: {red.items: [light-star], item-discard: [shadow-star, oak-wand, cauldron]}
