-- The set-up, and what happens between rounds.
local first, second = players[1], players[2]

local function place_wizards()
  first.wizard = game.wall - constants.distance
  second.wizard = game.wall + constants.distance
end

---@param cards integer
local function start_round(cards)
  for _, player in ipairs(players) do
    player.mana = options.mana
    player.deck:deal(player.hand, cards)
  end
  game.silenced_by, game.round_over = nil, false
  announce("round-started")
end

--- Rule `setup`.
function steps.setup()
  place_wizards()
  start_round(options.opening_draw)
  return "turn"
end

--- Rule `collapse`.
function steps.collapse()
  place_wizards()
  game.fallen = game.fallen + 1
  local low, high = 1 + game.fallen, options.bridge - game.fallen
  log("collapse", game.round, low, high, first, first.wizard, second, second.wizard)

  local first_falls = first.wizard < low or first.wizard > high
  local second_falls = second.wizard < low or second.wizard > high
  if first_falls and second_falls then return result(nil, "both-fell") end
  if first_falls then return result(second, "fell", first) end
  if second_falls then return result(first, "fell", second) end
  return "new_round"
end

--- Rule `new-round`.
function steps.new_round()
  game.round = game.round + 1
  start_round(options.round_draw)
  return "turn"
end
