title: Hex
about: Take turns to place a stone. The first to join their two sides of the board wins.
players: 2

options:
  size: {default: 11, min: 1, max: 26, text: The number of cells along each side.}

zones:
  board:
    type: board
    grid: hex
    outline: rhombus
    columns: size
    rows: size
    sides: {north: 1, south: 1, west: 2, east: 2}
    label: Board

components:
  stones:
    label: Stones
    list:
      - {id: stone, name: Stone, look: {shape: token, icon: " "}}

verbs:
  place: {label: Place, text: Put a stone on a cell., log: "{player} places a stone on {at}", fields: [at]}

rules:
  empty: {text: A stone goes on an empty cell., why: "{value} is taken"}
  joining-sides: You win with an unbroken chain of your stones between the two sides in your colour.

messages:
  your-turn: "Place a stone. You win by joining the {sides} sides."
  joined: "a chain joins {sides}"
