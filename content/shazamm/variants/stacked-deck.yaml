game: shazamm
title: Stacked deck
text: Each player puts their own deck in order before the first draw.
script: stacked-deck.lua
zones:
  PLAYER.deck: {shuffled: false, seen-by: owner}
verbs:
  arrange:
    label: Stack your deck
    text: List all your spells, top first.
    log: "{player} stacks the deck"
    fields:
      cards: {rule: stacked-deck, secret: true}
rules:
  stacked-deck: You put your whole deck in order, naming each spell once.
messages:
  ask-deck-order: Put your deck in the order in which you will draw it.
