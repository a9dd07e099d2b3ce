title: Oshi-zumo
about: Two players bid coins in secret to push a wrestler out of the ring.
players: 2

options:
  coins: {default: 50, text: The coins in each purse at the start.}
  size: {default: 3, max: 1000, text: The cells on each side of the middle.}
  min-bid: {default: 0, text: "The lowest bid, for a player who can afford it."}
  horizon: {default: 1000, min: 1, max: 1000000, text: The most rounds that are played.}

tracks:
  # The first seat pushes it up. At either end of this range it is off the cells.
  marker: {min: 0, max: 2 * size + 2, start: size + 1, label: Wrestler, look: {lane: ring, icon: 🤼}}
  round: {min: 1, max: horizon, start: 1, label: Round}
  PLAYER.coins: {min: 0, max: coins, start: coins, label: Coins, look: {icon: 🪙}}

computed:
  PLAYER.pushes-towards: {label: Pushes towards, look: {lane: ring, icon: 🏁}}

verbs:
  bid:
    label: Bid
    text: Bid coins in secret. You pay them whether you win or not.
    log: "{player} bids {coins}"
    fields: {coins: purse}

rules:
  purse:
    text: A bid runs from the minimum, or all you have if that is less, up to your purse.
    why: "{player} cannot bid {value}"
  the-push: Both bids are paid. The higher one pushes the wrestler one cell towards that player's flag, and equal bids leave him where he is.
  the-ending: You win by pushing the wrestler onto your flag. If both purses are empty first, whoever's flag is nearer to him wins.

messages:
  ask-bid: Bid some coins. The higher bid pushes the wrestler, and both are paid.
  pushed: "{player} pushes the wrestler to {cell}"
  pushed-off: the wrestler is out of the ring
  half: "the wrestler ends in {player}'s half"
  middle: the wrestler ends in the middle
