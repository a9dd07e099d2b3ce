# The bid changes by up to 5, and the new bid attacks and is paid.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=10 cards=recycle
  - green: play bid=14
  - refuse: {red: adjust by=6, rule: recycle-range}
  - refuse: {red: adjust by=-6, rule: recycle-range}
  - red: adjust by=5
  - expect: {wall: 11, red.mana: 35}
  - red: play bid=6
  - green: play bid=10 cards=recycle
  - green: adjust by=-5
  - expect: {wall: 12, green.mana: 31}
---
# It stays from 1 to the player's mana.
game: shazamm
variants: [full-hand]
start: {at: turn, set: {red.mana: 4}}
moves:
  - red: play bid=2 cards=recycle
  - green: play bid=1
  - refuse: {red: adjust by=-2, rule: recycle-range}
  - refuse: {red: adjust by=3, rule: recycle-range}
  - red: adjust by=-1
  - expect: {wall: 10, red.mana: 3}
---
# The player is asked even if 0 is all there is.
game: shazamm
variants: [full-hand]
start: {at: turn, set: {red.mana: 1}}
moves:
  - red: play bid=1 cards=recycle
  - green: play bid=1
  - refuse: {red: adjust by=1, rule: recycle-range}
  - red: adjust by=0
---
# 0 is the default.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=10 cards=recycle
  - green: play bid=9
  - expect: {red.mana: 40, wall: 11}
