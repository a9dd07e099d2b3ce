game: turnier
title: Shown markers
text: A marker counts only after it has been turned up as the item of a turn. It then stays up.
script: shown-markers.lua
rules:
  win:
    ruling: >-
      Only face-up markers count. The check comes after every effect and draw, ahead of any discard,
      and everyone who qualifies wins.
