# The attack rises by 7, and the cost does not.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=3 cards=boost
  - green: play bid=10
  - expect: {wall: 10, red.mana: 47}
