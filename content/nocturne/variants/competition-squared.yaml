game: nocturne
title: Competition squared
text: Each bid is at least 2 higher than the one before.
constants: {raise: 2}
rules:
  higher:
    text: In turn, you beat the highest token by 2 or more, or drop out. If you cannot, you are not asked. No number beats the star.
