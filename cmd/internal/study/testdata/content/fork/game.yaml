# One player decides between a toss and the tower. There red takes the crown and wins, or else the rags.
title: Fork
players: 2
options:
  decider: {type: player}
dice:
  coin: 2
zones:
  tower: {type: row}
components:
  finds: {into: tower, list: [crown, rags]}
verbs:
  toss: {}
  climb: {}
  take: {fields: {card: there}}
rules:
  there: You name a piece that is there.
