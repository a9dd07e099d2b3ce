# Red trades a brick for the third wool that the weaver needs.
game: trading
players: [red, green, blue]
options: {days: 1}
moves:
  - chance: {order-book: [weaver, mason, baker, inn]}
  - chance: {fields: [wool, wool, brick, wool, brick, brick, fish, fish, grain]}
  - red: propose give=brick want=wool
  - expect: {red.stall: [brick], red.wants: [wool], red.proposals: 2}
  - refuse: {blue: accept red, rule: payment}
  - refuse: {green: accept blue, rule: on-offer}
  - refuse: {red: propose give=wool want=fish, rule: proposals}
  - green: accept red
  - expect: {red.hand: [wool, wool, wool], green.hand: [brick, brick, brick], red.stall: [], red.wants: []}
  - refuse: {red: fill weaver, rule: move}
  - red: done
  - green: done
  - blue: done
  - refuse: {red: fill mason, rule: needs}
  - red: fill weaver
  - green: fill mason
  - expect: {red.score: 4, green.score: 4, blue.score: 0, sold.count: 6}
result: {winners: [red, green]}
