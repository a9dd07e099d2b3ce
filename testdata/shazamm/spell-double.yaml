# The attack doubles, and the cost does not.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=5 cards=double
  - green: play bid=10
  - expect: {wall: 10, red.mana: 45}
