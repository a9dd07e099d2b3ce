# All other spells are lost, the caster's too, and so are those laid later in the round.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=2 cards=silence,blaze
  - green: play bid=1 cards=boost
  - expect: {wall: 11, red.discard: [silence, blaze], green.discard: [boost]}
  - red: play bid=2
  - green: play bid=1 cards=resist
  - expect: {wall: 12, green.discard: [boost, resist]}
  - red: play bid=2
  - green: play bid=1
  - expect: {round: 2, wall: 13}
  - red: play bid=1
  - green: play bid=1 cards=double
  - expect: {wall: 12}
