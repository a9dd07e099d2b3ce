# Two attacks. Green shows the Watchdog against the first and lets the second pass. Blue has none.
game: deck-builder
players: [red, green, blue]
start:
  set:
    red.hand: [innkeeper, crow, robber]
    green.hand: [watchdog, 4xcopper]
    blue.hand: [3xcopper, 2xcottage]
moves:
  - red: play innkeeper
  - red: play crow
  - green: react watchdog
  - refuse: {blue: react watchdog, rule: reaction}
  - blue: decline
  - expect: {green.score: 3, blue.score: 2, blue.discard: [weeds], supply.weeds.count: 9}
  - red: play robber
  - refuse: {green: react copper, rule: reaction}
  - green: discard 2xcopper
  - blue: discard cottage,cottage
  - expect: {green.hand: [watchdog, 2xcopper], blue.hand: [3xcopper], red.actions: 0}
  - refuse: {red: play robber, rule: actions}
