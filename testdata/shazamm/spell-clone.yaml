# It copies what the opponent laid in the last turn. The copy goes to no discard.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=1 cards=blaze
  - green: play bid=1 cards=boost,false-spell
  - red: play bid=1 cards=clone
  - green: play bid=7
  - refuse: {red: copy card=blaze, rule: clone-target}
  - refuse: {red: copy card=false-spell, rule: clone-target}
  - refuse: {green: copy card=blaze, rule: turn}
  - red: copy card=boost
  - expect: {wall: 9, red.discard: [blaze, clone], green.discard: [boost]}
---
# A copy can be copied in turn, and Clone cannot.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=1
  - green: play bid=1 cards=double
  - red: play bid=1 cards=clone
  - green: play bid=1
  - red: copy card=double
  - red: play bid=3
  - green: play bid=2 cards=clone
  - refuse: {green: copy card=clone, rule: clone-target}
  - green: copy card=double
  - expect: {wall: 9}
---
# With nothing to copy, nobody is asked. Two turns ago is too long.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=1
  - green: play bid=2 cards=middle
  - red: play bid=1
  - green: play bid=1
  - red: play bid=1 cards=clone
  - green: play bid=1
  - refuse: {red: copy card=middle, rule: move}
---
# Passing is the default.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=8
  - green: play bid=1 cards=boost
  - red: play bid=1 cards=clone
  - green: play bid=2
  - red: play bid=1
  - green: play bid=1
  - expect: {wall: 9}
---
# A spell that was lost, in the round before, can be copied.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=1 cards=end-round
  - green: play bid=1 cards=boost
  - red: play bid=1 cards=clone
  - green: play bid=7
  - red: copy card=boost
  - expect: {round: 2, wall: 11}
---
# A copy cancels with a waiting twin, even the caster's own.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=8
  - green: play bid=1 cards=boost
  - red: play bid=1 cards=clone,boost
  - green: play bid=2
  - red: copy card=boost
  - expect: {red.attack: 1, wall: 9}
---
# A copied Silence acts next, since its number is the lowest.
game: shazamm
variants: [full-hand]
moves:
  - red: play bid=1 cards=silence
  - green: play bid=1 cards=silence
  - red: play bid=2 cards=clone
  - green: play bid=1 cards=boost
  - red: copy card=silence
  - expect: {wall: 11}
