# wizard-each-turn: once in each of your turns.
game: turnier
variants: [wizard-each-turn]
players: [red, green]
start: {at: empty-table, set: {red.wizard: [moss]}}
moves:
  - red: ability name=forage
  - refuse: {red: ability name=forage, rule: wizard}
  - red: draw deck=spells
  - green: draw deck=spells
  - red: ability name=forage
  - expect: {red.items.count: 2}
---
# shown-markers: each marker is turned up as the item of a turn, and stays up.
game: turnier
variants: [shown-markers]
players: [red, green]
start:
  at: empty-table
  set:
    red.mission: [light-1]
    red.items: [light-star, light-star, light-star, thinking-cap, null-wand]
    red.items.4.face-up: yes
moves:
  - refuse: {red: use item=null-wand, rule: lightning}
  - red: use item=light-star
  - green: pass
  - refuse: {red: use item=light-star, rule: one-item}
  - red: draw deck=spells
  - green: draw deck=spells
  - expect: {red.items.1.face-up: yes, red.items.4.face-up: no}
  - refuse: {red: use item=red.items.1, rule: ready-item}
  - red: use item=light-star
  - red: draw deck=spells
  - green: draw deck=spells
  - red: use item=light-star
result: {winners: [red]}
---
# shown-markers: a team counts only its face-up markers, and other items keep their conditions.
game: turnier
variants: [shown-markers]
players: [red, green, blue, yellow]
start:
  at: empty-table
  set:
    red.mission: [light-1]
    blue.mission: [light-2]
    red.items: [light-star, lodestone]
    blue.items: [light-star, light-star]
    blue.items.1.face-up: yes
moves:
  - refuse: {red: use item=lodestone, rule: conditions}
  - red: use item=light-star
  - red: draw deck=spells
  - green: draw deck=spells
  - blue: use item=light-star
result: {winners: [red, blue]}
