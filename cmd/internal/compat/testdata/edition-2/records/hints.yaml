format: 1
game: hints
players: [red, green]
seed: "74d8b89f49a16dd0a338f1dc90fe470f3137d7df12cf0b76c82b0b5f2fa9028b"
rules: e3800981060fa089
meta: {bots: [random, random]}
moves:
  - chance: {deck: [gold-3, gold-1, gold-2, gold-1, violet-1, gold-1]}
  - red: discard card=red.hand.1
  - chance: {deck: [violet-3]}
  - green: hint to=red clue=gold
  - red: discard card=red.hand.1
  - chance: {deck: [violet-1]}
  - green: discard card=green.hand.3
  - chance: {deck: [gold-3]}
  - red: play card=red.hand.1
  - chance: {deck: [violet-2]}
  - green: play card=green.hand.2
  - chance: {deck: [violet-3]}
  - red: hint to=green clue=gold
  - green: play card=green.hand.3
  - chance: {deck: [gold-4]}
  - red: discard card=red.hand.2
  - chance: {deck: [violet-4]}
  - green: play card=green.hand.1
  - chance: {deck: [violet-2]}
  - red: hint to=green clue=violet
  - green: play card=green.hand.3
  - chance: {deck: [gold-2]}
  - red: hint to=green clue=three
  - green: discard card=green.hand.2
  - chance: {deck: [violet-1]}
  - red: discard card=red.hand.3
  - green: discard card=green.hand.2
  - red: hint to=green clue=violet
  - green: play card=green.hand.2
result: {winners: []}
