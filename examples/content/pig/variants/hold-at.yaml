game: pig
title: Hold at 20
text: The same game, with a rule of thumb for the bot "script".
script: hold-at.lua
options:
  enough: {default: 20, min: 1, max: 10000, text: The points at stake at which the bot holds.}
