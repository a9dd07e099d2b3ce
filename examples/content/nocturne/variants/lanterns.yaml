game: nocturne
title: Lanterns
text: Opposite edges of the grid meet, and six lanterns bring spent tokens back.
origin: house
script: lanterns.lua
zones:
  grid: {wrap: true}
components:
  tiles:
    list:
      - {id: lantern, name: Lantern, family: lanterns, copies: 6, effect: light_the_way, look: {icon: 🏮, color: gold},
         text: The lowest token with which you won an earlier cell returns to your supply.}
  families:
    list:
      - {id: lanterns, name: Lanterns, effect: score_sets, sets: [2, 6, 12], text: "For one, two and three: {sets}."}
effects:
  light_the_way: {text: Returns the player's lowest token from a cell won earlier.}
