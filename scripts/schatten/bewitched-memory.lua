-- Rule `bewitched-memory`: the cards are shown once. The variant's YAML keeps them face down.
on("cards-laid", function() glimpse(game.cards) end)
