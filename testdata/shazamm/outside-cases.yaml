# From the players' guide at boiteajeux.net: (1 + 7) × 2 is 16, which ties with a bid of 16.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=1 cards=boost,double
  - green: play bid=16
  - expect: {red.attack: 16, wall: 10, red.mana: 49, green.mana: 34}
---
# From the same guide: the boosts cancel, so red attacks with 2 and loses to 3.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=1 cards=boost,double
  - green: play bid=3 cards=boost
  - expect: {red.attack: 2, green.attack: 3, wall: 9}
---
# Round 2 of online game 62874. The turn after it is ours: it takes the wall to 15, as happened there.
game: shazamm
variants: [full-hand]
start:
  at: turn
  set: {round: 2, fallen: 1, wall: 13, red.wizard: 9, green.wizard: 15, red.mana: 35, green.mana: 15}
moves:
  - red: play bid=13 cards=silence
  - green: play bid=2 cards=drain
  - expect: {red.mana: 22, green.mana: 13, wall: 14}
  - red: play bid=14
  - green: play bid=13
  - expect: {wall: 15}
result: {winners: [red]}
