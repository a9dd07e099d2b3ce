about: A test of the search. A table picks a few acts, and each stirs what it finds into the sum.
players: 2
options:
  acts: {type: list}
zones:
  deck: {type: pile, shuffled: true, refill: heap}
  heap: pile
  stock: {type: pile, seen-by: nobody}
  row: {type: row, seen-by: nobody}
  slots: {type: slots, size: 3, seen-by: nobody}
  ring: {type: board, cells: {x: [y], y: [z], z: []}, seen-by: nobody}
  PLAYER.hand: hand
components:
  cards:
    into: deck
    list:
      - {id: a, copies: 2, value: 1, tags: [gold]}
      - {id: b, value: 2, tags: [gold]}
      - {id: c, copies: 2, value: 3}
      - {id: d, value: 4}
fields:
  sum: number
  kept: piece
  spot: place
  PIECE.marked: flag
messages: {says: "{value}", points: "{piece}"}
rules: {own: Take what is on offer., gold: It must be gold., odd: It must lie at an odd place., fresh: It must be unmarked.}
verbs:
  do: {fields: [act]}
  name: {fields: {act: own, card: own}}
  flash: {fields: {act: own, card: {rule: own, shows: true}}}
  hide: {fields: {act: own, card: {rule: own, secret: true}}}
  both: {fields: {act: own, pair: own}}
  bury: {fields: {act: own, pair: {rule: own, secret: true}}}
  aim: {fields: {act: own, card: own, n: own}}
  shout: {}
  pass: {}
