game: schatten
title: House rules
includes: [unclaimed]
script: house.lua
