game: shazamm
title: Full hand
text: All the spells are in hand from the start.
excludes: [stacked-deck]
components:
  spells: {into: PLAYER.hand}
