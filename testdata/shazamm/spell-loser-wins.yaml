# The wall goes towards the stronger attack, for one turn.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=9
  - green: play bid=1 cards=loser-wins
  - expect: {wall: 9}
  - red: play bid=2
  - green: play bid=1
  - expect: {wall: 10}
---
# A tie stays a tie.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=4 cards=loser-wins
  - green: play bid=4
  - expect: {wall: 10}
