# One attack kills a firebug, whose blast kills a captain, without whom a wolf dies too.
# The leech drains once for each of the three.
game: creature-duel
start:
  set:
    red.field: [ogre, captain, wolf]
    red.gear: [sword]
    red.gear.1.host: red.field.3
    red.field.2.damage: 1
    green.field: [firebug, leech]
moves:
  - red: attack ogre firebug
  - green: resolve-first firebug
  - expect: {red.field: [ogre], red.grave: [captain, wolf, sword], red.field.1.damage: 2, red.life: 12}
