title: Tic-tac-toe
about: Take turns to mark a cell. Three in a line win.
players: 2

zones:
  board: {type: board, columns: 3, rows: 3, label: Board}

components:
  marks:
    label: Marks
    list:
      - {id: x, name: X, look: {icon: ✕}}
      - {id: o, name: O, look: {icon: ◯}}

verbs:
  mark: {label: Mark, text: Put your mark in a cell., log: "{player} marks {at}", fields: [at]}

rules:
  empty: {text: A mark goes in an empty cell., why: "{value} is already marked"}
  three-in-line: Three of your marks in a row, a column or a diagonal win. A full board with no such line is a draw.

messages:
  ask-mark: Mark an empty cell. Three in a line win.
  line: three in a line
  full: the board is full
