about: Fifty cards in five colours. You see every hand but your own, and hints never run out.
players: 2-3
zones:
  deck: {type: pile, shuffled: true}
  discard: pile
  PLAYER.hand: {type: row, seen-by: others}
constants:
  colours: [red, white, blue, green, gold]
verbs:
  discard: {fields: {card: {shows: true}}}
  colour: {fields: [to, colour]}
  number: {fields: [to, number]}
components:
  cards:
    into: deck
    list:
      - {id: red-1, colour: red, rank: 1, copies: 3}
      - {id: red-2, colour: red, rank: 2, copies: 2}
      - {id: red-3, colour: red, rank: 3, copies: 2}
      - {id: red-4, colour: red, rank: 4, copies: 2}
      - {id: red-5, colour: red, rank: 5, copies: 1}
      - {id: white-1, colour: white, rank: 1, copies: 3}
      - {id: white-2, colour: white, rank: 2, copies: 2}
      - {id: white-3, colour: white, rank: 3, copies: 2}
      - {id: white-4, colour: white, rank: 4, copies: 2}
      - {id: white-5, colour: white, rank: 5, copies: 1}
      - {id: blue-1, colour: blue, rank: 1, copies: 3}
      - {id: blue-2, colour: blue, rank: 2, copies: 2}
      - {id: blue-3, colour: blue, rank: 3, copies: 2}
      - {id: blue-4, colour: blue, rank: 4, copies: 2}
      - {id: blue-5, colour: blue, rank: 5, copies: 1}
      - {id: green-1, colour: green, rank: 1, copies: 3}
      - {id: green-2, colour: green, rank: 2, copies: 2}
      - {id: green-3, colour: green, rank: 3, copies: 2}
      - {id: green-4, colour: green, rank: 4, copies: 2}
      - {id: green-5, colour: green, rank: 5, copies: 1}
      - {id: gold-1, colour: gold, rank: 1, copies: 3}
      - {id: gold-2, colour: gold, rank: 2, copies: 2}
      - {id: gold-3, colour: gold, rank: 3, copies: 2}
      - {id: gold-4, colour: gold, rank: 4, copies: 2}
      - {id: gold-5, colour: gold, rank: 5, copies: 1}
