about: Two armies stand face down. A piece that moves is no wall, and one that strikes is seen by both.
players: 2
zones:
  field: {type: board, columns: 4, rows: 4, seen-by: nobody, noun: piece}
  PLAYER.camp: {type: pile, shuffled: true}
tracks:
  turns: {min: 0}
fields:
  PIECE.army: player
components:
  soldiers:
    into: PLAYER.camp
    list:
      - {id: wall, rank: 9, copies: 2}
      - {id: runner, rank: 1, mobile: true, copies: 3}
      - {id: guard, rank: 2, mobile: true, copies: 2}
      - {id: captain, rank: 3, mobile: true}
verbs:
  march: {fields: {from: own, to: open}}
  rest: {}
rules:
  own: You move a piece of your own that is no wall.
  open: It goes to a neighbouring cell that is not yours.
