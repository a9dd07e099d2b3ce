# The wall stays where it is, later spells are lost, and the next round goes on as usual.
game: shazamm
variants: [full-hand]
start: {at: turn, set: {wall: 11}}
moves:
  - red: play bid=1 cards=end-round
  - green: play bid=30 cards=middle
  - expect: {round: 2, wall: 11, red.wizard: 8, green.mana: 50, green.discard: [middle]}
  - red: play bid=2
  - green: play bid=1
  - expect: {round: 2, wall: 12}
