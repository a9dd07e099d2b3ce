game: kuhn-poker
players: [red, green]
moves:
  - chance: {deck: [1, 2]}
  - red: bet
  - green: pass
  - expect: {red.score: 1, green.score: -1, red.shown: []} # nobody called, so nobody shows
result: {winners: [red]}
