game: hints
options: {lives: 1, hints: 1}
players: [red, green]
moves:
  - chance: {deck: [gold-1, gold-2, gold-3, violet-1, violet-2, violet-3]}
  - red: hint to=green clue=violet
  - refuse: {green: hint to=red clue=gold, rule: hint-left}
  - green: discard card=green.hand.3
  - expect: {hints: 1, discard: [violet-3]}
  - red: play card=red.hand.2
result: {winners: []}
