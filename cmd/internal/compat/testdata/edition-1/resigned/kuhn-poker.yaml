format: 1
game: kuhn-poker
players: [red, green, blue]
seed: 854
rules: b3c3e8307eb8bffa
moves:
  - chance: {deck: [3, 4, 2]}
  - red: bet
  - red: resign
  - green: pass
  - blue: bet
result: {winners: []}
