game: schatten
title: Unclaimed cards
text: The dancer also moves for each hidden figure's card that nobody took.
constants: {unclaimed: 1}
