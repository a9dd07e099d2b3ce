# Green holds the best card but has resigned, so the next best takes the pot.
game: kuhn-poker
players: [red, green, blue]
moves:
  - chance: {deck: [1, 4, 3]}
  - green: resign
  - red: pass
  - blue: pass
  - expect: {red.score: -1, green.score: -1, blue.score: 2}
result: {winners: [blue]}
---
# Nobody calls the bet of a player who has resigned, so the others show for the pot.
game: kuhn-poker
players: [red, green, blue]
moves:
  - chance: {deck: [4, 2, 1]}
  - red: bet
  - red: resign
  - green: pass
  - blue: pass
  - expect: {red.score: -2, green.score: 3, blue.score: -1}
result: {winners: [green]}
