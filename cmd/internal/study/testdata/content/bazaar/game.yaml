# Cards with planted effects. Each player draws a charm, and takes a weapon by naming its
# cell. A point of power is worth a twentieth of a win. Only the winner gets the trophy.
title: Bazaar
players: 2
options:
  handicap: {default: 0, min: -10, max: 10}
constants:
  edge: 0
  rests: [0, 0]
dice:
  die: 20
zones:
  charms: {type: pile, shuffled: true}
  omens: {type: pile, shuffled: true}
  shelf: {type: row}
  PLAYER.stall: {type: board, columns: 3, rows: 1}
  PLAYER.rack: {type: pile}
  PLAYER.hand: {type: hand}
components:
  charms:
    into: charms
    list: [{id: lucky, power: 3}, {id: plain, power: 0, copies: 2}, {id: cursed, power: -3}]
  weapons:
    into: PLAYER.rack
    list: [{id: sword, power: 2}, {id: stick, power: 0}, {id: stone, power: 0}]
  omens: {into: omens, list: [sun, rain]}
  prizes: {into: shelf, list: [trophy]}
verbs:
  take: {fields: {at: there}}
  flaunt: {fields: {card: there}}
  rest: {}
rules:
  there: You name what is there.
