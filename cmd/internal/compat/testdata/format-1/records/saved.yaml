format: 1
game: shazamm
players: [red, green]
seed: 7
rules: "6ad0aa1c60c98777"
moves:
  - chance: {red.deck: [drain, resist, end-round, clone, silence]}
  - chance: {green.deck: [middle, reserve, miser, silence, drain]}
  - red: play bid=8
