game: schatten
title: Bewitched memory
text: The cards are shown once, and then lie face down.
script: bewitched-memory.lua
zones:
  cards: {seen-by: nobody, memory: true}
  PLAYER.taken: {seen-by: nobody}
rules:
  bewitched-memory:
    text: The cards lie face down and are taken by their place. Taken cards are turned up when they are scored.
    ruling: All the cards are shown only before the first dance.
