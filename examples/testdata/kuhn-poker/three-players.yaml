# Red passes, and may still call green's bet. Blue folds the best card.
game: kuhn-poker
players: [red, green, blue]
moves:
  - chance: {deck: [3, 1, 4]}
  - red: pass
  - green: bet
  - blue: pass
  - red: bet
  - expect: {red.score: 3, green.score: -2, blue.score: -1}
result: {winners: [red]}
