# A scholar draws from an empty deck, which costs the last of red's life.
game: creature-duel
start:
  set: {red.hand: [scholar], red.deck: [wolf], red.crystals: 1, red.life: 2}
moves:
  - red: play scholar
result: {winners: [green]}
