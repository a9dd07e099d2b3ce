# Scrapping, taking at a lowered cost, and a Surveyor's trigger.
game: deck-builder
start:
  set:
    red.hand: [2xinnkeeper, haggler, tinker, pedlar, surveyor, 2xcopper, cottage]
moves:
  - red: play innkeeper
  - red: play innkeeper
  - red: play haggler
  - red: play tinker
  - refuse: {red: scrap 4xcopper, rule: card-text}
  - red: scrap 2xcopper,cottage
  - red: play pedlar
  - refuse: {red: take gold, rule: cost}
  - red: take farm
  - red: play surveyor
  - red: buy cottage
  - expect: {red.discard: [silver, cottage, farm], red.score: 6, scrap: [2xcopper, cottage], red.buys: 1}
