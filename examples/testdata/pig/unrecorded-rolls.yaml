# Nobody noted the rolls, but two of them can make 11.
game: pig
players: [red, green]
moves:
  - red: roll
  - red: roll
  - red: hold
  - expect: {red.score: 11}
