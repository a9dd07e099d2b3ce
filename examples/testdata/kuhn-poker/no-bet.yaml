# Nobody bets, so the best card of all takes the antes.
game: kuhn-poker
players: [red, green]
moves:
  - chance: {deck: [2, 3]}
  - red: pass
  - expect: {pot: 2}
  - green: pass
  - expect: {red.score: -1, green.score: 1, pot: 0, red.shown: [2], green.shown: [3]}
result: {winners: [green]}
