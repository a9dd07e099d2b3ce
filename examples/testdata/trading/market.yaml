# A lot may hold several of a good. A new offer calls back those who were done.
game: trading
players: [red, green, blue]
moves:
  - chance: {fields: [wool, wool, brick, fish, fish, grain, grain, grain, grain]}
  - green: done
  - refuse: {red: propose give=3xwool want=fish, rule: lot}
  - refuse: {red: "propose give=wool want=2xfish,2xgrain", rule: lot}
  - red: propose give=2xwool want=2xfish,grain
  - expect: {red.wants: [grain, 2xfish], green.done: no}
  - blue: propose give=grain want=wool
  - blue: withdraw
  - green: accept red
  - expect: {red.hand: [brick, grain, fish, fish], green.hand: [wool, wool], blue.hand: [grain, grain, grain]}
  - red: done
---
# An offer that nobody takes goes back when the market closes.
game: trading
players: [red, green, blue]
moves:
  - chance: {order-book: [weaver, mason, baker, inn]}
  - chance: {fields: [fish, fish, fish, wool, wool, wool, grain, grain, grain]}
  - green: propose give=2xwool want=brick
  - green: fill weaver
  - expect: {green.score: 4}
---
# Notes that give no draws: what is traded tells what was drawn.
game: trading
players: [red, green, blue]
moves:
  - blue: propose give=2xfish want=2xbrick
  - red: accept blue
  - red: propose give=2xfish want=wool
  - expect: {red.stall: [fish, fish], red.hand.count: 1}
  - blue: done
