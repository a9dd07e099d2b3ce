# setup: 8, 9 or 10 figures, with their cards in order, and the first seat dances.
game: schatten
players: [red, green]
moves:
  - expect: {cards: [witch, troll, elf, cat, dragon, sorcerer, fairy, gnome], red.path: 0, dancer: red}
  - refuse: {green: "dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy", rule: turn}
---
game: schatten
players: [red, green, blue]
moves:
  - expect: {cards.count: 9, cards.9: owl}
---
game: schatten
players: [red, green, blue, yellow]
moves:
  - expect: {cards.count: 10, cards.10: bat}
---
# The chosen figures lie in the usual order, however they are listed.
game: schatten
options: {figures: [toad, unicorn, ghost, bat, owl, gnome, fairy, witch]}
moves:
  - expect: {cards: [witch, fairy, gnome, owl, bat, ghost, unicorn, toad]}
---
# Shuffled cards go back to the slots that they were dealt to.
game: schatten
options: {shuffle: yes}
moves:
  - chance: {card-pile: [gnome, cat, witch, elf, fairy, troll, sorcerer, dragon]}
  - red: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - green: take card=cards.1
  - expect: {green.path: 1, cards: [gnome, cat, witch, elf, fairy, troll, sorcerer, dragon]}
---
# seven-dancers: seven different figures that are in play
game: schatten
moves:
  - refuse: {red: "dance figures=witch,troll,elf,cat,dragon,sorcerer", rule: seven-dancers}
  - refuse: {red: "dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy,gnome", rule: seven-dancers}
  - refuse: {red: "dance figures=witch,witch,elf,cat,dragon,sorcerer,fairy", rule: seven-dancers}
  - refuse: {red: "dance figures=toad,troll,elf,cat,dragon,sorcerer,fairy", rule: seven-dancers}
  - red: dance figures=fairy,witch,troll,elf,cat,dragon,sorcerer
  - expect: {red.box: [gnome], red.dance.1: fairy, red.dance.7: sorcerer}
---
# guess and score: one card each, clockwise. A right card moves its taker, and each wrong one the dancer.
game: schatten
players: [red, green, blue, yellow]
moves:
  - red: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - refuse: {blue: take card=owl, rule: turn}
  - refuse: {green: take card=toad, rule: guess}
  - green: take card=owl
  - refuse: {green: take card=bat, rule: turn}
  - refuse: {blue: take card=owl, rule: guess}
  - blue: take card=witch
  - yellow: take card=cat
  - expect: {red.path: 2, green.path: 1, blue.path: 0, yellow.path: 0, cards.count: 10, cards.9: owl, dancer: green}
  - green: dance figures=bat,owl,gnome,fairy,sorcerer,dragon,cat
  - blue: pass
  - yellow: pass
  - red: take card=witch
  - expect: {red.path: 3, green.path: 1, blue.path: 0, dancer: blue, green.box: [], green.dance: []}
  - blue: dance figures=bat,owl,gnome,fairy,sorcerer,dragon,cat
---
# win: square 10, and not the one before
game: schatten
start: {at: dance red, set: {green.path: 8}}
moves:
  - red: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - green: take card=gnome
  - green: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - red: take card=witch
result: {winners: [green]}
---
# win: all who arrive in one scoring
game: schatten
players: [red, green, blue]
options: {path: 1}
moves:
  - red: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - green: take card=witch
  - blue: take card=owl
result: {winners: [red, blue]}
---
# win: a player who has resigned arrives first, and the others play on
game: schatten
players: [red, green, blue]
options: {path: 1}
moves:
  - red: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - red: resign
  - green: take card=witch
  - blue: pass
  - expect: {red.path: 1}
  - green: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - blue: take card=owl
  - expect: {green.path: 1, blue.path: 1}
result: {winners: [green, blue]}
