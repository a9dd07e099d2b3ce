about: A test of the search. A table picks a few acts, and each stirs what it finds into the sum.
players: {min: 2, max: 3}
options:
  acts: {type: list}
zones:
  deck: {type: pile, shuffled: true, refill: heap}
  heap: pile
  stock: {type: pile, seen-by: nobody}
  row: {type: row, seen-by: nobody}
  slots: {type: slots, size: 3, seen-by: nobody}
  ring: {type: board, cells: {x: [y], y: [z], z: []}, seen-by: nobody}
  land: {type: board, grows: true, seen-by: nobody}
  PLAYER.hand: hand
  PLAYER.sleeve: hand
  PLAYER.rack: {type: row, seen-by: owner}
  PLAYER.camp: {type: row, seen-by: owner, in-play: yes}
  bag: {type: hand, seen-by: nobody}
  spare: {type: pile, shuffled: true}
components:
  cards:
    into: deck
    rotations: 4
    list:
      - {id: a, copies: 2, value: 1, edges: [road, road, turf, turf], tags: [gold]}
      - {id: b, value: 2, edges: [road, turf, road, turf], tags: [gold], modifies: {value: might, add: 2}}
      - {id: c, copies: 2, value: 3, edges: [road, road, turf, turf]}
      - {id: d, value: 4, edges: [road 1, road 2, road 3, road 4], modifies: {value: power, add: 3, of: all, only: gold}}
  extras:
    into: spare
    list: [{id: e, value: 5, tags: [gold]}, {id: f, value: 6}]
dice:
  die: {sides: 2, seen-by: nobody}
fields:
  sum: number
  kept: piece
  spot: place
  PIECE.marked: flag
  PIECE.worn: {type: flag, only-in-play: yes}
  PIECE.host: {type: piece, when-host-leaves: heap}
computed:
  PLAYER.might: {start: 1, seen-by: owner}
  PIECE.power: {start: 1}
messages: {says: "{value}", points: "{piece}"}
rules: {own: Take what is on offer., gold: It must be gold., odd: It must lie at an odd place., fresh: It must be unmarked., rising: The second must be worth more., high: It must be worth enough., even: The sum must be even., gilded: You must hold gold., spares-gold: You must keep some gold.}
verbs:
  do: {fields: [act]}
  name: {fields: {act: own, card: own}}
  flash: {fields: {act: own, card: {rule: own, shows: true}}}
  hide: {fields: {act: own, card: {rule: own, secret: true}}}
  both: {fields: {act: own, pair: own}}
  bury: {fields: {act: own, pair: {rule: own, secret: true}}}
  aim: {fields: {act: own, card: own, n: own}}
  bid: {fields: {act: own, n: {rule: own, secret: true}}}
  sort: {fields: {act: own, pair: {rule: own, secret: true}}}
  shed: {fields: {card: {rule: own, secret: true}}}
  shout: {}
  pass: {}
