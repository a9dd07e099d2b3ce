rules.bright = must.be("sun")

local function set_aside()
  local other = game.deck[2]
  other:move_to(game.aside)
  return other
end

local looks = {
  function(card) return card.id == "sun" end,
  function(card) return card.glow == 1 end,
  function(card) return count({ card }, "sun") == 1 end,
  function(card) return at_least(1, { card }, "sun") end,
  function(card) return game.deck:first("sun") == card end,
  function(card)
    show(card)
    return can(players[1], offer.pick(one_of({ card }):where(rules.bright)))
  end,
  function() return set_aside().id == "rain" end,
  function() return set_aside() and game.aside:has("rain") end,
  function() return set_aside() and game.aside:first("rain") ~= nil end,
  function() return set_aside() and game.deck:has("sun") end,
  function() return set_aside() and game.deck:count("sun") == 1 end,
}

function steps.setup()
  local winner = players[roll("coin")]
  if options.look == 0 then
    for seat, card in ipairs(game.deck:top(2)) do
      card:move_to(players[seat].hand)
      players[seat].hand:has(card.id)
    end
  else
    local card = game.deck[1]
    card:move_to(looks[options.look](card) and winner.hand or winner.next.hand)
  end
  return result(winner)
end
