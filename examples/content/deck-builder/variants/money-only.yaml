game: deck-builder
title: Money only
text: The same game, in which the bot "script" buys only money and land.
script: money-only.lua
