game: odd
script: tired.lua
fields: {PLAYER.tired: flag}
messages: {yawn: "{player} yawns"}
