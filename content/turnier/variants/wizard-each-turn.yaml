game: turnier
title: Wizard each turn
text: A wizard is turned back as its player's turn starts, so an ability can be used in every turn.
script: wizard-each-turn.lua
rules:
  wizard:
    ruling: It can be done once in each of your turns, and never in another's.
