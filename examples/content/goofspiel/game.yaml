title: Goofspiel
about: Everyone holds the same cards, and bids one in secret for each prize.
players: 2-4

options:
  cards: {default: 13, min: 1, max: 100, text: "The number of cards in each hand, and of prizes."}
  prizes: {values: [random, descending], text: The order in which the prizes come up.}
  bids: {values: [open, hidden], text: "Whether the bids are shown, or only who won."}

zones:
  prizes: {type: pile, seen-by: nobody, noun: prize, label: Prizes to come}
  shown: {type: row, label: Prizes shown, look: {shape: stack}}
  PLAYER.hand: {type: hand, label: Hand}
  PLAYER.bids: {type: row, seen-by: owner, label: Bids}

tracks:
  PLAYER.score: {min: 0, label: Points, look: {icon: 🏆}}

fields:
  PIECE.winner: {type: player, label: Won by}

components:
  cards: {numbers: {from: 1, to: cards}, into: [prizes, PLAYER.hand], label: Cards}

verbs:
  bid:
    label: Bid
    text: Bid a card for the prize.
    log: "{player} bids {card}"
    fields: {card: {rule: hand, secret-if: bids=hidden}}

rules:
  hand: {text: A bid is a card from your hand. Each is bid once., why: "{player} does not hold {value}"}
  highest-bid: The highest bid wins the prize, which is worth its number in points. If the highest bids tie, nobody gets it.
  most-points: When all cards have been bid, the most points win.

messages:
  ask-bid: "Bid a card for the prize of {prize}. The highest card wins it."
  prize: "the prize is {prize}"
  won: "{player} wins the prize of {prize}"
  tied: "the highest bids tie, and the prize of {prize} is lost"
  points: "{points} points"
  level: all have the same points
