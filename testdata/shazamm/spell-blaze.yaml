# The push is two tiles even against the caster, for one turn.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=1 cards=blaze
  - green: play bid=2
  - expect: {wall: 8}
  - red: play bid=2
  - green: play bid=1
  - expect: {wall: 9}
---
# The wall never passes a wizard.
game: shazamm
variants: [full-hand]
start: {at: turn, set: {wall: 12}}
moves:
  - red: play bid=2 cards=blaze
  - green: play bid=1
  - expect: {round: 2, wall: 13}
