game: shazamm
variants: [draw-three]
moves:
  - expect: {red.hand.count: 6}
  - red: play bid=50
  - green: play bid=50
  - expect: {round: 2, red.hand.count: 9, green.hand.count: 9}
---
game: shazamm
variants: [full-hand]
moves:
  - expect:
      red.deck: []
      green.hand: [false-spell, silence, clone, theft, end-round, middle, recycle, boost, double, loser-wins,
                   blaze, resist, miser, reserve, drain]
---
game: shazamm
variants: [stacked-deck]
moves:
  - refuse: {red: "arrange cards=drain,reserve", rule: stacked-deck}
  - refuse: {red: play bid=1, rule: move}
  - green: arrange cards=1,2,3,4,5,6,7,8,9,10,11,12,13,14
  - red: arrange cards=drain,reserve,miser,resist,blaze,loser-wins,double,boost,recycle,middle,end-round,theft,clone,silence
  - expect:
      red.hand: [false-spell, drain, reserve, miser, resist, blaze]
      green.hand: [false-spell, silence, clone, theft, end-round, middle]
  - red: play bid=50
  - green: play bid=50
  - expect: {red.deck: [end-round, theft, clone, silence]}
