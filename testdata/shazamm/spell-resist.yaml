# A push towards the caster does not happen, for one turn.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=1 cards=resist
  - green: play bid=9
  - expect: {wall: 10, red.mana: 49, green.mana: 41}
  - red: play bid=1
  - green: play bid=2
  - expect: {wall: 9}
---
# The caster's own push does.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=2 cards=resist
  - green: play bid=1
  - expect: {wall: 11}
---
# It stops a push that Loser Wins has turned round.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=2 cards=resist
  - green: play bid=1 cards=loser-wins
  - expect: {wall: 10}
