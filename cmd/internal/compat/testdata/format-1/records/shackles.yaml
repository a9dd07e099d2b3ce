# Shackles acts after Double Attack, so the cap is 6. It holds for one turn.
game: shazamm
variants: [shackles]
moves:
  - red: play bid=3 cards=shackles,double
  - green: play bid=1
  - expect: {green.cap: 6, red.cap: 50}
  - refuse: {green: play bid=7, rule: shackled}
  - green: play bid=6
  - red: play bid=7
  - green: play bid=20
---
# It waits and is lost like any other spell.
game: shazamm
variants: [shackles]
moves:
  - red: play bid=3 cards=shackles
  - green: play bid=1 cards=silence
  - green: play bid=20
