title: Kuhn poker
about: The smallest poker. One secret card each, and one chip to bet.
players: 2-4
payoffs: score

zones:
  deck: {type: pile, shuffled: true, label: Deck}
  PLAYER.hand: {type: hand, label: Card}
  PLAYER.shown: {type: row, label: Showdown}

tracks:
  pot: {min: 0, label: Pot, look: {icon: 🪙}}
  PLAYER.score: {label: Chips won}

fields:
  PLAYER.betting: {type: flag, label: Has bet}

components:
  cards: {numbers: {from: 1, to: players + 1}, into: deck, label: Cards}

verbs:
  pass: {label: Pass, text: "Bet nothing. After a bet, this folds.", log: "{player} passes"}
  bet: {label: Bet, text: "Bet one chip. After a bet, this calls.", log: "{player} bets"}

rules:
  the-deal: The deck has one card more than there are players, numbered from 1. Everyone pays a chip into the pot and gets one card.
  one-bet: In turn you bet a chip or pass. Once somebody has bet, each of the others calls with a chip or folds.
  the-pot: The highest card of those who have not folded takes the pot.

messages:
  ask-open: Nobody has bet. Bet a chip, or pass.
  ask-call: There is a bet. Bet a chip to call it, or pass to fold.
  shows: "{player} shows {card}"
  folded: nobody called
  best-card: "{card} is the best card"
