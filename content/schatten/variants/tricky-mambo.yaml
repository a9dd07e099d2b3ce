game: schatten
title: Tricky mambo
text: The risky mambo with the cards face down.
includes: [risky-mambo, bewitched-memory]
