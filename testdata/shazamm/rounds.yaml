# round-end on a wizard, then collapse and new-round
game: shazamm
moves:
  - chance: {red.deck: [boost, double, clone, middle, miser, theft, blaze, resist, drain, silence]}
  - red: play bid=2 cards=miser
  - green: play bid=1
  - red: play bid=2
  - green: play bid=1
  - expect: {round: 1, wall: 12}
  - red: play bid=2
  - green: play bid=1
  - expect:
      round: 2
      fallen: 1
      wall: 13
      red.wizard: 10
      green.wizard: 16
      red.mana: 50
      green.mana: 50
      red.hand: [false-spell, boost, double, clone, middle, theft, blaze, resist, drain, silence]
      red.discard: [miser]
      green.hand.count: 11
---
# round-end without mana: the wall comes one tile for each mana that the other has
game: shazamm
moves:
  - red: play bid=50
  - green: play bid=48
  - expect: {round: 2, wall: 9}
---
# ... but no further than the wizard, on either side
game: shazamm
moves:
  - red: play bid=50
  - green: play bid=1
  - expect: {round: 2, wall: 7}
  - red: play bid=1
  - green: play bid=50
  - expect: {round: 3, wall: 10}
---
# ... and not at all if neither has any
game: shazamm
moves:
  - red: play bid=50
  - green: play bid=50
  - expect: {round: 2, wall: 10}
---
# A wall that reaches a wizard stays there, although the winner has no mana left.
game: shazamm
start: {at: turn, set: {wall: 12}}
moves:
  - red: play bid=50
  - green: play bid=1
  - expect: {round: 2, wall: 13}
---
# new-round draws what is left, and discards never return.
game: shazamm
options: {opening-draw: 12}
moves:
  - red: play bid=50 cards=miser
  - green: play bid=50
  - expect: {red.deck: [], red.hand.count: 14, red.discard: [miser]}
---
# collapse: the last tile that still stands holds a wizard.
game: shazamm
options: {bridge: 9}
moves:
  - red: play bid=50
  - green: play bid=50
  - expect: {round: 2, red.wizard: 2, green.wizard: 8}
  - red: play bid=1
---
# collapse: a wizard on a fallen tile loses, and the game ends before the draw.
game: shazamm
options: {bridge: 9}
moves:
  - red: play bid=50
  - green: play bid=48
  - expect: {round: 1, wall: 4, red.wizard: 1, red.hand.count: 6}
  - refuse: {red: play bid=1, rule: game-over}
result: {winners: [green]}
---
# collapse: so does one beyond the end of the bridge.
game: shazamm
options: {bridge: 9}
moves:
  - red: play bid=1
  - green: play bid=50
  - expect: {wall: 8, green.wizard: 11}
result: {winners: [red]}
---
# collapse: if both fall, nobody wins.
game: shazamm
options: {bridge: 7}
moves:
  - red: play bid=50
  - green: play bid=50
result: {winners: []}
---
# A player may resign while the other's bid is sealed.
game: shazamm
moves:
  - red: play bid=5
  - red: resign
result: {winners: [green]}
