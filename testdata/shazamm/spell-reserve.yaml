# 13 mana come after paying, so the round goes on.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=50 cards=reserve
  - green: play bid=1
  - expect: {round: 1, red.mana: 13}
---
# Mana never exceeds 50.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=5 cards=reserve
  - green: play bid=1
  - expect: {red.mana: 50}
