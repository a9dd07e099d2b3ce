# yaml-language-server: $schema=../../.grimoire/game.schema.json
title: Old
about: Take turns to play a card. The first to reach the goal wins.
players: 2-4

options:
  goal: {default: 12, min: 1, max: 100, text: The points that win.}
  hand-size: {default: 3, min: 1, max: 4, text: The cards that each player holds.}

zones:
  deck: {type: pile, shuffled: true, refill: discard, label: Deck}
  discard: {type: pile, label: Discards}
  PLAYER.hand: {type: hand, label: Hand}

tracks:
  PLAYER.score: {min: 0, label: Points}

components:
  cards: {file: cards.yaml, into: deck}

verbs:
  play:
    text: Play a card from your hand, and draw another.
    log: "{player} plays {card}"
    fields: {card: own-card}

rules:
  own-card: You play a card from your own hand.

messages:
  points: "{player} now has {points}"
  goal: "{player} has reached the goal"

effects:
  gain: {text: The player gains points., parameters: {amount: number}}
  steal: {text: The player takes points from the next player., parameters: {amount: number}}
