# A hint marks the cards that it fits, and those that it does not. A discard wins one hint back.
game: hints
players: [red, green]
moves:
  - chance: {deck: [gold-1, gold-2, gold-3, violet-1, gold-1, violet-3, violet-4]}
  - red: hint to=green clue=violet
  - expect: {green.hand.1.known-as: [violet], green.hand.2.ruled-out: [violet], deck.count: 10}
  - green: hint to=red clue=two
  - expect: {hints: 2}
  - red: discard card=gold-1
  - expect: {hints: 3}
