# Wizards are chosen in seat order. Missions are dealt, and then each player's spells and items.
game: turnier
players: [red, green]
moves:
  - chance: {missions: [light-1, shadow-2], first: green}
  - chance: {spells: [fireball, ward, study, dispel, forget, switch, deflect, deflect], items: [oak-wand, light-star, null-wand, shadow-star]}
  - refuse: {green: choose wizard=moss, rule: turn}
  - red: choose wizard=ember
  - refuse: {green: choose wizard=ember, rule: setup}
  - green: choose wizard=moss
  - expect: {red.wizard: [ember], red.mission: [light-1], red.hand: [fireball, ward, study, dispel], red.items: [oak-wand, light-star]}
  - expect: {green.wizard: [moss], green.mission: [shadow-2], green.hand: [forget, switch, deflect, deflect], green.items: [null-wand, shadow-star]}
  - expect: {active: green, red.items.1.face-up: no, spells.count: 48, items.count: 40, missions.count: 2, wizards.count: 4}
---
# The option first replaces the draw for the first player. Turns go clockwise.
game: turnier
players: [red, green, blue]
options: {first: blue}
moves:
  - chance: {items: [oak-wand, oak-wand, null-wand, null-wand, thinking-cap, thinking-cap]}
  - red: choose wizard=frost
  - green: choose wizard=gale
  - blue: choose wizard=dusk
  - refuse: {red: draw deck=spells, rule: turn}
  - blue: draw deck=spells
  - red: draw deck=spells
  - expect: {active: green}
---
# The entry point "turn" keeps the deal, and changes only what is set.
game: turnier
players: [red, green]
start: {at: turn green, set: {green.hand: [ward]}}
moves:
  - red: choose wizard=frost
  - green: choose wizard=dawn
  - expect: {active: green, green.hand: [ward], red.hand.count: 4}
