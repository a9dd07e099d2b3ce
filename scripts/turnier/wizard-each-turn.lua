-- Rule `wizard`: the wizard is turned back as each turn starts.
on("turn-started", function(player) player.wizard_used = false end)
