game: shazamm
script: spite.lua
tracks: {PLAYER.spite: {min: 0}}
