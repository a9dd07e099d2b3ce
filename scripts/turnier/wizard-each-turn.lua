on("turn-started", function(player) player.wizard_used = false end)
