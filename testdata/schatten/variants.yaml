# The cards are taken by place, and lie face down again after the scoring.
game: schatten
variants: [bewitched-memory]
moves:
  - red: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - refuse: {green: take card=cards.9, rule: guess}
  - green: take card=cards.8
  - expect: {green.path: 1, cards.8: gnome, cards.8.face-up: no}
  - green: dance figures=gnome,troll,elf,cat,dragon,sorcerer,fairy
  - red: take card=witch # a record may name it by kind
  - expect: {red.path: 1}
---
# Any guesser takes any number of cards. The first to arrive has the card, and a pass is final.
game: schatten
players: [red, green, blue, yellow]
variants: [seconds]
moves:
  - expect: {cards.count: 9}
  - red: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - refuse: {red: take card=owl, rule: turn}
  - yellow: take card=owl
  - refuse: {green: take card=owl, rule: guess}
  - yellow: take card=gnome
  - blue: take card=witch
  - blue: pass
  - refuse: {blue: take card=cat, rule: turn}
  - yellow: take card=cat
  - yellow: pass
  - green: pass
  - expect: {red.path: 2, green.path: 0, blue.path: 0, yellow.path: 2}
---
# The race also ends when the cards run out.
game: schatten
players: [red, green, blue]
variants: [seconds]
moves:
  - red: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - green: take card=witch
  - green: take card=troll
  - green: take card=elf
  - green: take card=cat
  - green: take card=dragon
  - green: take card=sorcerer
  - green: take card=fairy
  - green: take card=gnome
  - blue: take card=owl
  - expect: {red.path: 7, green.path: 1, blue.path: 1, dancer: green}
---
# A pass is not final. Wrong cards cost a square, but nobody goes below 0. The dancer
# gets 3 for the wrong cards, and 3 for the hidden figures' cards that were left.
game: schatten
players: [red, green, blue]
variants: [risky-mambo]
moves:
  - expect: {cards.count: 13}
  - red: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - green: pass
  - blue: take card=witch
  - green: take card=owl
  - blue: take card=troll
  - green: take card=bat
  - blue: pass
  - green: take card=cat
  - blue: take card=toad
  - green: pass
  - blue: pass
  - expect: {red.path: 6, green.path: 1, blue.path: 0, dancer: green}
---
# The mambo ends when the cards run out: 6 right and 7 wrong take green back a square.
game: schatten
variants: [tricky-mambo]
start: {at: dance red, set: {green.path: 3}}
moves:
  - red: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - green: take card=cards.1
  - green: take card=cards.2
  - green: take card=cards.3
  - green: take card=cards.4
  - green: take card=cards.5
  - green: take card=cards.6
  - green: take card=cards.7
  - green: take card=cards.8
  - green: take card=cards.9
  - green: take card=cards.10
  - green: take card=cards.11
  - green: take card=cards.12
  - green: take card=cards.13
  - expect: {red.path: 7, green.path: 2, dancer: green}
---
# The dancer moves for the wrong card, and for the Gnome that nobody took.
game: schatten
players: [red, green, blue]
variants: [unclaimed]
moves:
  - red: dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy
  - green: take card=owl
  - blue: take card=cat
  - expect: {red.path: 2, green.path: 1, blue.path: 0}
