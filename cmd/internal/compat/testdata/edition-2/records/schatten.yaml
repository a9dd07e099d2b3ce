format: 1
game: schatten
players: [red, green]
seed: "74d8b89f49a16dd0a338f1dc90fe470f3137d7df12cf0b76c82b0b5f2fa9028b"
rules: f6d854cdcd2125fd
meta: {bots: [random, random]}
moves:
  - red: dance figures=cat,gnome,fairy,troll,witch,sorcerer,elf
  - green: take card=sorcerer
  - green: dance figures=troll,dragon,elf,gnome,witch,cat,fairy
  - red: take card=cat
  - red: dance figures=troll,witch,cat,sorcerer,elf,dragon,fairy
  - green: take card=troll
  - green: dance figures=gnome,dragon,cat,elf,troll,sorcerer,witch
  - red: take card=sorcerer
  - red: dance figures=sorcerer,dragon,gnome,cat,troll,fairy,witch
  - green: take card=witch
  - green: dance figures=fairy,troll,cat,sorcerer,dragon,elf,witch
  - red: take card=sorcerer
  - red: dance figures=sorcerer,cat,troll,witch,elf,gnome,fairy
  - green: take card=dragon
  - green: dance figures=gnome,dragon,elf,sorcerer,fairy,cat,witch
  - red: take card=dragon
  - red: dance figures=fairy,witch,dragon,troll,cat,elf,gnome
  - green: take card=elf
  - green: dance figures=witch,elf,cat,fairy,dragon,sorcerer,troll
  - red: take card=sorcerer
  - red: dance figures=sorcerer,fairy,witch,gnome,elf,troll,dragon
  - green: take card=troll
  - green: dance figures=witch,dragon,elf,sorcerer,troll,fairy,gnome
  - red: take card=gnome
  - red: dance figures=elf,cat,troll,sorcerer,dragon,fairy,gnome
  - green: take card=witch
  - green: dance figures=witch,troll,fairy,elf,cat,sorcerer,dragon
  - red: take card=cat
  - red: dance figures=dragon,fairy,cat,elf,gnome,troll,sorcerer
  - green: take card=gnome
  - green: dance figures=troll,sorcerer,fairy,cat,dragon,elf,gnome
  - red: take card=witch
  - red: dance figures=sorcerer,gnome,cat,troll,fairy,elf,witch
  - green: take card=elf
  - green: dance figures=gnome,fairy,elf,witch,cat,dragon,sorcerer
  - red: take card=troll
  - red: dance figures=elf,dragon,fairy,witch,sorcerer,gnome,troll
  - green: take card=sorcerer
result: {winners: [red]}
