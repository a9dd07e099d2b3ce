game: schatten
title: Magic in seconds
text: The guessers race for the cards, and may take as many as they like.
players: 3-4
excludes: [risky-mambo, tricky-mambo]
script: seconds.lua
constants: {figures: 9}
verbs:
  pass: {label: Done, log: "{player} is done"}
rules:
  setup: {text: Nine figures are in play. Each figure's card lies in the centre.}
  guess:
    text: The guessers snatch cards from the centre, one at a time, and the first to reach a card keeps it.
    ruling: The race ends when all have said that they are done, or the cards have run out.
messages:
  ask-guess: Snatch the cards of the figures that stayed away, and say when you are done.
