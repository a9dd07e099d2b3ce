# A shield guards and softens. Then the totem or the phoenix itself steps in, as green chooses.
game: creature-duel
start:
  set:
    red.field: [ogre, ogre]
    green.field: [wolf, phoenix]
    green.gear: [shield, totem]
    green.gear.1.host: green.field.2
    green.gear.2.host: green.field.2
    green.hand: []
moves:
  - refuse: {red: attack ogre green, rule: guard}
  - refuse: {red: attack ogre wolf, rule: guard}
  - red: attack red.field.1 phoenix
  - green: replace-with totem
  - expect: {green.field.2.damage: 0, green.gear: [shield], green.grave: [totem], red.field.1.damage: 3}
  - red: attack red.field.2 phoenix
  - expect: {green.field: [wolf], green.hand: [phoenix], green.gear: [], green.grave: [totem, shield]}
