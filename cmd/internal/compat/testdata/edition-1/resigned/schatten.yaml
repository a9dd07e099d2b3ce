format: 1
game: schatten
options: {path: 2}
players: [red, green, blue]
seed: 804
rules: a355298c2b2fcb5c
moves:
  - red: dance figures=witch,dragon,owl,elf,fairy,troll,gnome
  - red: resign
  - green: take card=troll
  - blue: take card=dragon
result: {winners: []}
