# A mission is revealed once, at any question, which is then put again. Herald of Light.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [ward], green.mission: [light-1]}}
moves:
  - refuse: {green: reveal, rule: turn}
  - red: cast spell=ward
  - green: reveal
  - chance: {spells: [study, dispel, scry, gift]}
  - green: keep card=dispel
  - refuse: {green: reveal, rule: mission}
  - green: cast spell=dispel
  - expect: {green.mission.1.face-up: yes, red.lasting: [], spell-discard: [study, scry, gift, ward, dispel]}
  - red: draw deck=spells
  - refuse: {green: reveal, rule: mission}
---
# Keeper of Light. The win check follows an ability.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.mission: [light-2], red.items: [light-star, oak-wand, light-star]}}
moves:
  - red: reveal own=oak-wand
  - chance: {items: light-star}
result: {winners: [red]}
---
# Herald of Shadow. Nobody responds, and a discard is worked out again afterwards.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.hand: [forget, dispel], green.mission: [shadow-1], green.hand: [ward]}}
moves:
  - red: cast spell=forget target=green
  - green: pass
  - green: reveal target=red
  - refuse: {green: discard cards=ward, rule: conditions}
  - green: discard cards=ward,dispel
  - expect: {red.hand: [], green.hand: []}
---
# Keeper of Shadow.
game: turnier
players: [red, green]
start: {at: empty-table, set: {red.mission: [shadow-2], green.items: [light-star, oak-wand]}}
moves:
  - red: reveal target=green
  - green: discard cards=oak-wand
  - expect: {green.items: [light-star]}
