on("cards-laid", function() glimpse(game.cards) end)
