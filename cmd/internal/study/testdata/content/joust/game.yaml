# A game whose odds can be worked out by hand. Each player chooses a hero and plays
# one weapon. The giant always wins. Without it, red wins on a roll above 3 - edge.
title: Joust
players: 2
options:
  edge: {default: 0, min: 0, max: 3}
  crash-on: {default: 0, min: 0, max: 6}
constants:
  prize: 10
dice:
  die: 6
zones:
  camp: {type: row}
  PLAYER.hero: {type: row}
  PLAYER.hand: {type: hand}
  field: {type: row}
tracks:
  PLAYER.score: {min: 0}
fields:
  PLAYER.side: {type: id, values: [home, away], role: true}
components:
  heroes:
    role: true
    into: camp
    list: [{id: giant, name: The Giant}, knight, page]
  weapons:
    into: PLAYER.hand
    list: [lance, sword, {id: feather, into: []}]
verbs:
  choose: {fields: {hero: {rule: there}}}
  play: {fields: {card: {rule: there}}}
rules:
  there: You name a piece that is there.
messages:
  crushed: the giant crushes all
  unhorsed: the die decides
