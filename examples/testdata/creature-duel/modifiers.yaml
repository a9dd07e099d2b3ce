# A captain strengthens the others, a sword its bearer, and a smith makes gear cheap.
game: creature-duel
start:
  set: {red.field: [wolf, captain, smith], red.hand: [sword, totem, bolt], green.field: [wolf], green.hand: []}
moves:
  - chance: {red.deck: ogre}
  - expect: {red.field.1.power: 3, red.field.1.health: 2, red.field.2.power: 2, green.field.1.power: 2}
  - refuse: {red: play bolt green, rule: mana}
  - red: play sword wolf
  - red: play totem captain
  - expect: {red.mana: 0, red.field.1.power: 5, red.gear.1.host: red.field.1}
  - red: attack wolf green
  - refuse: {red: attack wolf green, rule: ready}
  - expect: {green.life: 10}
