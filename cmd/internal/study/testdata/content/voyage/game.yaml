# The crew wins or loses as one. A point of power is worth a tenth of a win. The weather
# is turned up for all, and red gets one find.
title: Voyage
players: 2
options:
  race: no
dice:
  die: 10
zones:
  weather: {type: pile, shuffled: true}
  finds: {type: pile, shuffled: true}
  discard: pile
  PLAYER.hand: hand
components:
  weather: {into: weather, list: [{id: calm, power: 2}, {id: storm, power: -2}]}
  finds: {into: finds, list: [{id: map, power: 1}, {id: rat, power: -1}]}
