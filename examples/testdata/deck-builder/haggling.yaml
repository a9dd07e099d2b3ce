# A Mimic plays a Haggler twice: two more buys, and everything costs 2 less until the turn ends.
game: deck-builder
start:
  set:
    red.hand: [mimic, haggler, 3xsilver]
    green.hand: [4xcopper, cottage]
    supply.manor.count: 1
moves:
  - expect: {supply.silver.count: 27, supply.manor.cost: 8}
  - refuse: {red: play silver, rule: townsfolk}
  - red: play mimic
  - red: play haggler
  - expect: {red.buys: 3, red.actions: 2, red.table: [haggler, mimic], supply.manor.cost: 6, supply.copper.cost: 0}
  - red: shop
  - expect: {red.coins: 6}
  - red: buy manor
  - expect: {red.coins: 0, red.score: 10, red.table: [3xsilver, haggler, mimic], supply.manor.count: 0}
  - refuse: {red: buy silver, rule: cost}
  - refuse: {red: buy manor, rule: supply}
  - red: buy cottage
  - red: done
  - green: shop
  - expect: {supply.farm.cost: 5}
  - refuse: {green: buy farm, rule: cost}
  - green: done
result: {winners: [red]}
