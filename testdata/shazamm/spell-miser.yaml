# The bid is free if the wall came towards the caster, and only then.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=20 cards=miser
  - green: play bid=21
  - expect: {wall: 9, red.mana: 50}
  - red: play bid=1
  - green: play bid=2 cards=miser
  - expect: {wall: 8, green.mana: 27}
---
# A push that was resisted moved nothing.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=1
  - green: play bid=2
  - red: play bid=20 cards=miser,resist
  - green: play bid=21
  - expect: {wall: 9, red.mana: 29}
