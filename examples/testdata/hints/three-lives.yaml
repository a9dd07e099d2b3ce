# A misplayed card is discarded and costs one life of three.
game: hints
players: [red, green]
moves:
  - chance: {deck: [gold-2, gold-3, gold-4, violet-2, violet-3, violet-4]}
  - red: play card=gold-4
  - expect: {lives: 2, discard: [gold-4], gold: []}
  - green: play card=violet-4
  - expect: {lives: 1}
  - red: play card=gold-3
result: {winners: []}
