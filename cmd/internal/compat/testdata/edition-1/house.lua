local sets = require("lib.sets")

on("scored", function() game.dancer.path = game.dancer.path + sets.alike(1, { 1 }) end)
