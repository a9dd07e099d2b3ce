# Fireball. The gap in the row closes.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [fireball], green.items: [oak-wand, light-star, cauldron]}}
moves:
  - red: cast spell=fireball target=green.items.2
  - expect: {green.items: [oak-wand, cauldron], item-discard: [light-star], spell-discard: [fireball]}
  - expect: {spell-discard.1.played-by: []}
---
# Pickpocket. The item joins the end of the row, still face down.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [pickpocket], red.items: [oak-wand], green.items: [light-star, cauldron]}
moves:
  - red: cast spell=pickpocket target=green.items.1
  - expect: {red.items: [oak-wand, light-star], red.items.2.face-up: no, green.items: [cauldron]}
---
# Switch. Both items go to the ends of their new rows, face up or down as they were.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {red.hand: [switch], red.items: [thinking-cap, oak-wand], green.items: [light-star, cauldron]}
moves:
  - red: use item=thinking-cap
  - red: cast spell=switch target=green.items.1 own=red.items.1
  - expect: {red.items: [oak-wand, light-star], green.items: [cauldron, thinking-cap], green.items.2.face-up: yes}
---
# Mind Read moves no card.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [mind-read], green.hand: [ward]}}
moves:
  - red: cast spell=mind-read target=green
  - expect: {green.hand: [ward], red.hand: [], spell-discard: [mind-read]}
---
# Forget takes two spells of the target's choice, and nobody else's.
game: turnier
players: [red, green, blue]
start: {at: empty-table, set: {red.hand: [forget], green.hand: [ward, study, fireball], blue.hand: [scry]}}
moves:
  - red: cast spell=forget target=green
  - green: pass
  - blue: pass
  - refuse: {green: discard cards=ward, rule: conditions}
  - refuse: {green: "discard cards=ward,scry", rule: conditions}
  - green: discard cards=ward,study
  - red: draw deck=items
  - expect: {green.hand: [fireball], blue.hand: [scry], spell-discard: [forget, ward, study]}
---
# With one spell the target is still asked, and with none is not.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [forget], green.hand: [forget, ward]}}
moves:
  - red: cast spell=forget target=green
  - green: discard cards=forget,ward
  - set: {red.hand: [ward], green.hand: [forget]}
  - red: draw deck=items
  - green: cast spell=forget target=red
  - red: pass
  - refuse: {green: draw deck=items, rule: turn}
  - red: discard cards=ward
  - green: draw deck=items
  - set: {red.hand: [forget]}
  - red: cast spell=forget target=green
  - red: draw deck=items
---
# Study draws now, and again as its caster's next turn starts.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [study]}}
moves:
  - red: cast spell=study
  - green: pass
  - chance: {spells: ward}
  - expect: {red.hand: [ward], red.lasting: [study]}
  - red: draw deck=items
  - expect: {red.hand: [ward], red.lasting: [study]}
  - green: draw deck=items
  - chance: {spells: fireball}
  - expect: {red.hand: [ward, fireball], red.lasting: [], spell-discard: [study]}
---
# Ward guards its caster's items, but not the player, until their next turn.
game: turnier
players: [red, green, blue]
start:
  at: empty-table
  set:
    red.hand: [ward]
    red.items: [light-star]
    green.hand: [fireball, mind-read]
    green.items: [oak-wand]
    blue.items: [cauldron]
    blue.lasting: [prospect]
moves:
  - red: cast spell=ward
  - red: draw deck=spells
  - refuse: {green: cast spell=fireball target=red.items.1, rule: conditions}
  - refuse: {green: use item=oak-wand target=red.items.1, rule: conditions}
  - green: cast spell=mind-read target=red
  - green: use item=oak-wand target=blue.items.1
  - green: draw deck=spells
  - blue: draw deck=spells
  - red: draw deck=spells
  - green: cast spell=fireball target=red.items.1
  - expect: {red.items: []}
---
# Oak Wand.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [oak-wand], green.items: [light-star, cauldron]}}
moves:
  - red: use item=oak-wand target=green.items.1
  - expect: {red.items: [oak-wand], green.items: [cauldron], item-discard: [light-star], spell-discard: [], stack: []}
---
# Null Wand.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [oak-wand], green.items: [light-star, null-wand]}}
moves:
  - red: use item=oak-wand target=green.items.1
  - green: use item=null-wand
  - expect: {green.items: [light-star, null-wand], item-discard: []}
---
# Thinking Cap.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.items: [thinking-cap]}}
moves:
  - red: use item=thinking-cap
  - chance: {spells: ward}
  - expect: {red.hand: [ward]}
