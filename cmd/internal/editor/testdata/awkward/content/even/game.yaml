# It gives other meanings to the names of the game beside it.
players: 2
zones:
  PLAYER.stash: hand
tracks:
  PLAYER.hand: {min: 0}
components:
  stones: [{id: stone, worth: high}]
verbs:
  play-card: {fields: [how-many, twice, thrice]}
messages:
  played: It is over
