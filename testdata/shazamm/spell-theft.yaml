# The kept spells act for the thief, and the rest are lost. All go to their owners' discards.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=20 cards=theft,reserve
  - green: play bid=25 cards=boost,blaze
  - refuse: {red: keep cards=double, rule: theft-target}
  - refuse: {red: keep cards=theft, rule: theft-target}
  - red: keep cards=boost
  - expect: {wall: 11, red.mana: 30, red.discard: [theft, reserve], green.discard: [boost, blaze]}
---
# The thief may keep their own, or nothing.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=20 cards=theft,reserve
  - green: play bid=19 cards=boost
  - red: keep cards=reserve
  - expect: {wall: 11, red.mana: 43}
  - red: play bid=1 cards=double,resist
  - green: play bid=2 cards=theft
  - green: keep
  - expect: {wall: 10}
---
# With no spell waiting, nobody is asked.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=1 cards=theft
  - green: play bid=1
  - refuse: {red: keep, rule: move}
---
# A stolen Recycle is the thief's to use.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=1 cards=theft
  - green: play bid=3 cards=recycle
  - red: keep cards=recycle
  - refuse: {green: adjust by=1, rule: turn}
  - red: adjust by=3
  - expect: {wall: 11, red.mana: 46}
