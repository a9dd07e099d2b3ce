---@param player Player
local function orders(player)
  return offer.arrange(order_of(player.deck))
end

--- Rule `stacked-deck`.
wrap(steps, "setup", function(setup)
  for _, answer in ipairs(ask_sealed(players, prompt("ask-deck-order"), orders)) do
    answer.player.deck:arrange(answer.cards)
  end
  return setup()
end)
