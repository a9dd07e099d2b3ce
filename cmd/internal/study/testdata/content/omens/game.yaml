# The winner is settled first. The script then finds out which card is the sun, in one of
# many ways, and gives it to the winner.
title: Omens
players: 2
options:
  look: 0
dice:
  coin: 2
zones:
  deck: {type: pile, shuffled: true}
  aside: {type: hand, seen-by: nobody}
  PLAYER.hand: hand
computed:
  PIECE.glow: {in: anywhere}
components:
  omens: {into: deck, list: [{id: sun, glow: 1}, {id: rain, glow: 0}]}
verbs:
  pick: {fields: {card: bright}}
rules:
  bright: You name the sun.
