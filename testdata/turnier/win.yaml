# Three face-down markers of your own side win, after a draw. The other side's do not.
game: turnier
players: [red, green]
start:
  at: empty-table
  set:
    red.mission: [light-1]
    red.items: [shadow-star, shadow-star]
    green.mission: [light-2]
    green.items: [light-star, light-star]
moves:
  - red: draw deck=items
  - chance: {items: shadow-star}
  - green: draw deck=items
  - chance: {items: light-star}
  - refuse: {red: draw deck=items, rule: game-over}
result: {winners: [green]}
---
# With fewer than four players, two of a side do not add up.
game: turnier
players: [red, green, blue]
start:
  at: empty-table
  set:
    red.mission: [shadow-1]
    red.items: [shadow-star, shadow-star, oak-wand]
    blue.mission: [shadow-2]
    blue.items: [shadow-star]
moves:
  - red: draw deck=spells
  - green: draw deck=spells
---
# All who qualify at once win.
game: turnier
players: [red, green]
start:
  at: empty-table
  set:
    red.mission: [light-1]
    red.hand: [switch]
    red.items: [light-star, light-star, shadow-star]
    green.mission: [shadow-1]
    green.items: [shadow-star, shadow-star, light-star]
moves:
  - red: cast spell=switch target=green.items.3 own=shadow-star
result: {winners: [red, green]}
---
# The check comes before any discard.
game: turnier
players: [red, green]
start:
  at: empty-table
  set:
    red.mission: [light-1]
    red.items: [light-star, light-star, oak-wand, oak-wand, top-hat, top-hat, cauldron, cauldron]
moves:
  - red: draw deck=items
  - chance: {items: light-star}
result: {winners: [red]}
---
# It follows the last act of a lasting spell.
game: turnier
players: [red, green]
start:
  at: empty-table
  set: {green.mission: [shadow-1], green.items: [shadow-star, shadow-star], green.lasting: [prospect]}
moves:
  - red: draw deck=spells
  - chance: {items: shadow-star}
result: {winners: [green]}
---
# Four players add up the markers of each side, and only those.
game: turnier
players: [red, green, blue, yellow]
start:
  at: empty-table
  set:
    red.mission: [light-1]
    green.mission: [shadow-1]
    blue.mission: [shadow-2]
    yellow.mission: [light-2]
    red.items: [light-star]
    green.items: [light-star]
    yellow.items: [light-star]
moves:
  - red: draw deck=spells
  - green: draw deck=items
  - chance: {items: light-star}
  - blue: draw deck=spells
  - yellow: draw deck=items
  - chance: {items: light-star}
result: {winners: [red, yellow]}
---
# A team can win by the deal, as the first turn begins.
game: turnier
players: [red, green, blue, yellow]
moves:
  - chance: {missions: [shadow-1, light-1, shadow-2, light-2], first: green}
  - chance: {items: [shadow-star, shadow-star, oak-wand, oak-wand, shadow-star, top-hat, light-star, light-star]}
  - red: choose wizard=ember
  - green: choose wizard=frost
  - blue: choose wizard=gale
  - yellow: choose wizard=moss
result: {winners: [red, blue]}
---
# A player who has resigned does not win, and the others play on.
game: turnier
players: [red, green, blue]
start:
  at: empty-table
  set: {green.mission: [light-1], green.items: [light-star, light-star], red.hand: [gift], red.items: [light-star]}
moves:
  - green: resign
  - red: cast spell=gift target=green own=light-star
  - red: draw deck=spells
  - blue: draw deck=spells
