# setup
game: shazamm
moves:
  - chance: {red.deck: [boost, double, clone, middle, miser]}
  - chance: {green.deck: [boost, theft, blaze, resist, drain]}
  - expect:
      round: 1
      wall: 10
      red.wizard: 7
      green.wizard: 13
      red.mana: 50
      green.mana: 50
      red.hand: [false-spell, boost, double, clone, middle, miser]
      green.hand: [false-spell, boost, theft, blaze, resist, drain]
      red.deck.count: 9
      green.deck.count: 9
---
# setup, under other options
game: shazamm
options: {bridge: 13, mana: 30, opening-draw: 2}
moves:
  - expect: {wall: 7, red.wizard: 4, green.wizard: 10, red.mana: 30, red.hand.count: 3}
  - refuse: {red: play bid=31, rule: bid}
---
# bid: from 1 to the player's mana, and once a turn
game: shazamm
moves:
  - refuse: {red: play bid=0, rule: bid}
  - refuse: {red: play bid=51, rule: bid}
  - refuse: {red: play, rule: move}
  - green: play bid=1
  - refuse: {green: play bid=2, rule: turn}
  - red: play bid=20
  - refuse: {red: play bid=31, rule: bid}
  - red: play bid=30
---
# hand: only cards that are in it, each once
game: shazamm
moves:
  - chance: {red.deck: [boost, double, clone, middle, miser]}
  - refuse: {red: play bid=1 cards=theft, rule: hand}
  - refuse: {red: "play bid=1 cards=boost,boost", rule: hand}
  - red: play bid=1 cards=boost
  - green: play bid=1
  - refuse: {red: play bid=1 cards=boost, rule: hand}
---
# push: towards the weaker attack, not at all on a tie, and both always pay
game: shazamm
moves:
  - red: play bid=5
  - green: play bid=4
  - expect: {wall: 11, red.mana: 45, green.mana: 46}
  - red: play bid=3
  - green: play bid=3
  - expect: {wall: 11, red.mana: 42, green.mana: 43}
  - red: play bid=1
  - green: play bid=40
  - expect: {wall: 10, red.mana: 41, green.mana: 3}
---
# cancel and discard: twins never act, laid spells are discarded, and the False Spell stays
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=20 cards=reserve,silence,false-spell,blaze
  - green: play bid=10 cards=reserve,silence,false-spell
  - expect:
      wall: 12
      red.mana: 30
      green.mana: 40
      red.discard: [reserve, silence, blaze]
      green.discard: [reserve, silence]
      red.hand.count: 12
      waiting: []
  - red: play bid=1 cards=false-spell
---
# order: the boost comes before the doubling however they are written
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=2 cards=double,boost
  - green: play bid=17
  - expect: {red.attack: 18, wall: 11}
