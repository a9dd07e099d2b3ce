title: Leduc poker
about: A small hold'em, with six cards, one of them public, and two rounds of betting.
players: 2
payoffs: score

constants:
  ante: 1
  raises: [2, 4] # the size of a raise in each round
  most-raises: 2 # in one round

zones:
  deck: {type: pile, shuffled: true, label: Deck}
  public: {type: row, label: Public card}
  PLAYER.hand: {type: hand, label: Card}
  PLAYER.shown: {type: row, label: Showdown}

tracks:
  round: {min: 1, max: 2, start: 1, label: Round}
  raises: {min: 0, max: most-raises, label: Raises this round}
  PLAYER.stake: {min: 0, label: In the pot, look: {icon: 🪙}}
  PLAYER.score: {label: Chips won}

components:
  cards:
    into: deck
    label: Cards
    list:
      - {id: 1a, name: J♠, rank: 1, look: {color: black}}
      - {id: 1b, name: J♥, rank: 1, look: {color: crimson}}
      - {id: 2a, name: Q♠, rank: 2, look: {color: black}}
      - {id: 2b, name: Q♥, rank: 2, look: {color: crimson}}
      - {id: 3a, name: K♠, rank: 3, look: {color: black}}
      - {id: 3b, name: K♥, rank: 3, look: {color: crimson}}

verbs:
  fold: {label: Fold, text: Give up the pot., log: "{player} folds"}
  call: {label: Call, text: "Match the other stake, or check if you owe nothing.", log: "{player} calls"}
  raise: {label: Raise, text: Match the other stake and add to it., log: "{player} raises"}

rules:
  the-deal: The deck has two jacks, two queens and two kings. Both players pay a chip and get one card.
  two-rounds: After a round of betting a public card is turned up, and a second round follows. A raise is 2 chips in the first and 4 in the second.
  best-hand: A pair with the public card wins the pot, and otherwise the higher card does. Equal cards split it.
  owing: {text: Only a player who owes chips may fold., why: "{player} owes nothing"}
  raise-limit: {text: A round has at most two raises., why: this round has had all its raises}

messages:
  ask-open: You owe nothing. Call to check, or raise.
  ask-answer: "{player} has raised, and you owe {chips} chips."
  shows: "{player} shows {card}"
  folded: "{player} folded"
  better-hand: "{card} beats {other}"
  split: the pot is split
