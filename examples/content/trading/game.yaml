title: Trading
about: Draw goods, swap them at an open market, and fill the town's orders. Most points after four days win.
players: 3-5

options:
  days: {default: 4, min: 1, max: 20, text: The number of market days.}

constants:
  harvest: 3 # goods that each player draws a day
  proposals: 3 # that each player may make a day
  largest-lot: 3

zones:
  fields: {type: pile, shuffled: true, refill: sold, noun: good, label: Fields}
  sold: {type: pile, label: Sold}
  order-book: {type: pile, shuffled: true, noun: order, label: Orders to come}
  orders: {type: slots, size: 4, label: Orders}
  PLAYER.hand: {type: hand, noun: good, label: Goods}
  PLAYER.stall: {type: row, label: Offers}
  PLAYER.filled: {type: pile, noun: order, label: Orders filled}

tracks:
  day: {min: 0, max: days, label: Day}
  PLAYER.score: {min: 0, label: Points, look: {icon: 🏆}}
  PLAYER.proposals: {min: 0, max: proposals, label: Proposals left}

fields:
  PLAYER.wants: {type: amounts, of: goods, label: Wants for the offer}
  PLAYER.done: {type: flag, label: Done}

components:
  goods:
    into: fields
    label: Goods
    defaults: {copies: 20}
    list:
      - {id: wool, name: Wool, look: {icon: 🐑, color: olivedrab}}
      - {id: brick, name: Brick, look: {icon: 🧱, color: firebrick}}
      - {id: grain, name: Grain, look: {icon: 🌾, color: darkgoldenrod}}
      - {id: fish, name: Fish, look: {icon: 🐟, color: steelblue}}
  orders:
    into: order-book
    label: Orders
    defaults: {copies: 3, text: "Needs {needs}. Worth {points} points."}
    look: {corner: points, shows: needs}
    list:
      - {id: weaver, name: Weaver, needs: {wool: 3}, points: 4, look: {icon: 🧶}}
      - {id: mason, name: Mason, needs: {brick: 3}, points: 4, look: {icon: 🏠}}
      - {id: baker, name: Baker, needs: {brick: 1, grain: 2}, points: 3, look: {icon: 🥖}}
      - {id: sailor, name: Sailor, needs: {wool: 1, fish: 2}, points: 3, look: {icon: ⛵}}
      - {id: inn, name: Inn, needs: {grain: 2, fish: 2}, points: 5, look: {icon: 🍲}}
      - {id: barracks, name: Barracks, needs: {wool: 2, brick: 2, grain: 1}, points: 7, look: {icon: 🏰}}

verbs:
  propose:
    label: Propose
    text: Lay out some of your goods, and say what you want for them.
    log: "{player} offers {give} for {want}"
    fields: {give: {rule: lot, label: You give, played: false}, want: {rule: lot, label: You want}}
  accept:
    label: Accept
    text: Pay what a player wants, and take what they offer.
    log: "{player} accepts {from}'s offer"
    fields: {from: {rule: on-offer, label: Player whose offer you take}}
  withdraw: {label: Withdraw, text: Take your offer back., log: "{player} withdraws the offer"}
  done: {label: Done, text: Stop trading until somebody makes a new offer., log: "{player} is done"}
  fill:
    label: Fill order
    text: Hand in the goods for an order, and score it.
    log: "{player} fills the order of the {order}"
    fields: {order: {label: Order}}
  pass: {label: Pass, text: Fill no more orders today., quiet: true}

rules:
  market-day: Each day everyone draws three goods, and all trade at once until all are done. Then each in turn may fill orders.
  most-points: An order scores the points in its corner. After the last day the most points win.
  lot: A proposal gives one to three goods from your hand, and wants one to three.
  proposals: {text: "You make at most three proposals a day, and one at a time.", why: "{player} has no proposal left, or one is open"}
  on-offer: {text: You accept another player's open offer., why: "{value} offers you nothing"}
  payment: {text: You pay for an offer at once from your hand., why: "{player} cannot pay what {value} wants"}
  needs: {text: An order takes all the goods that it lists., why: "{player} lacks goods for the {value}"}

messages:
  ask-market: Trade for what the orders need, until all are done.
  ask-fill: Fill an order with your goods, or pass.
  day: "day {day} begins"
  order: "{order}: {order.text}"
  points: "{points} points"
