# The caster gains the opponent's bid as Recycle left it, and not the attack.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=30 cards=drain
  - green: play bid=10 cards=recycle,boost
  - green: adjust by=2
  - expect: {red.mana: 32, green.mana: 38}
---
# A bid that Miser made free still counts.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=30 cards=drain
  - green: play bid=10 cards=miser
  - expect: {red.mana: 30, green.mana: 50}
