about: Five cards, and every way to learn of them and to lose track again.
players: 2
options:
  mixing: {type: flag, default: no, text: "Adds the acts that shuffle, steal and sort."}
zones:
  deck: {type: pile, shuffled: true}
  heap: pile
  row: {type: row, seen-by: nobody}
  PLAYER.hand: hand
tracks:
  turns: {min: 0}
  PLAYER.luck: {min: 0, max: 2, seen-by: owner}
components:
  cards:
    into: deck
    list:
      - {id: a, size: small, tags: [gold], copies: 2}
      - {id: b, size: big, tags: [gold]}
      - {id: c, size: small}
      - {id: d}
verbs:
  do: {fields: [act]}
  play: {fields: [card]}
  lay: {fields: {card: {secret: true}}}
