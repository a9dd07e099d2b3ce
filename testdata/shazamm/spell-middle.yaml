# The wall goes midway, and is then pushed as usual.
game: shazamm
variants: [full-hand]
start: {at: turn, set: {wall: 12}}
moves:
  - red: play bid=2
  - green: play bid=1 cards=middle
  - expect: {round: 1, wall: 11}
---
# It is no push, so Resistance does not stop it and Miser gains nothing.
game: shazamm
variants: [full-hand]
start: {at: turn, set: {wall: 12}}
moves:
  - red: play bid=5 cards=resist,miser
  - green: play bid=5 cards=middle
  - expect: {wall: 10, red.mana: 45}
