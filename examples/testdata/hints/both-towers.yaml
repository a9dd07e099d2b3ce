game: hints
players: [red, green]
moves:
  - chance: {deck: [gold-1, gold-2, gold-3, violet-1, violet-2, violet-3, violet-4, gold-4]}
  - refuse: {red: hint to=green clue=gold, rule: fitting}
  - red: hint to=green clue=one
  - green: play card=green.hand.1
  - red: play card=red.hand.1
  - expect: {hints: 3, gold: [gold-1], violet: [violet-1]}
  - green: play card=green.hand.1
  - red: play card=red.hand.1
  - green: play card=green.hand.1
  - red: play card=red.hand.1
  - green: play card=green.hand.1
  - red: play card=red.hand.1
result: {winners: [red, green]}
