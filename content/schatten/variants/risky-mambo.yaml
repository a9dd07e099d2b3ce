game: schatten
title: Risky mambo
text: All 13 figures are in play, guessers may take many cards, and wrong ones cost a square.
script: risky-mambo.lua
constants: {figures: 13, wrong: -1, unclaimed: 1}
rules:
  setup: {text: All 13 figures are in play. Each figure's card lies in the centre.}
  guess:
    text: The guessers take a card from the centre or pass, in turn, until all pass in a row or the cards run out.
    ruling: Whoever has passed may take a card on their next turn.
  score:
    text: >-
      A guesser goes on a square for each right card, and back one for each wrong card. The dancer goes
      on a square for each wrong card, and for each card that was left.
    ruling: Nobody goes back beyond the start. Of the cards that were left, only those of hidden figures count.
