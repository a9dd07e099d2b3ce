game: shazamm
title: Draw three
text: Each new round draws 3 cards, as most accounts of the game have it.
options: {round-draw: 3}
