-- Twilight and moonlight: how each starts and ends, and the shadow tokens between them.
local auction = require("nocturne.auction")
local bidders = require("nocturne.bidders")
local list = require("lib.list")
local setup = require("nocturne.setup")

---@param opener Bidder
function steps.phase(opener)
  game.first_cast = true
  log("phase", game.phase, game.goals:list(game.phase .. "-goals"))
  announce("phase-started", game.phase)
  return auction.begin(opener)
end

function steps.phase_end() return "pick", 1 end

--- Rule `phase-end`.
function steps.clear_table()
  game.grid:move_all(game.removed, "tiles")
  game.sprite_tiles:move_all(game.removed)
  announce("phase-ended", game.phase)
  return game.phase == "twilight" and "moonlight" or "mirrors"
end

--- Rule `shadow`: a claim on a shadow token for each token left in a player's supply, the best first.
---@return {player: Player, value: number, precedence: number}[]
local function shadow_claims()
  local claims = {}
  for _, player in ipairs(players) do
    local precedence = bidders.precedence(player)
    for _, token in ipairs(player.supply) do
      claims[#claims + 1] = { player = player, value = token.value, precedence = precedence }
    end
  end
  -- The sort is stable, so seat order settles what is left.
  table.sort(claims, function(a, b)
    if a.value ~= b.value then return a.value > b.value end
    return a.precedence < b.precedence
  end)
  return claims
end

---@param player Player
---@param shadow Piece
local function trade_for_shadow(player, shadow)
  local lowest = auction.lowest(list.filter(player.supply, function(token) return not token:is("shadow") end))
  log("shadow", player, lowest, shadow)
  lowest:destroy()
  shadow:move_to(player.supply)
end

--- Rule `moonlight`.
function steps.moonlight()
  local last_pick = game.sprite_board[#game.sprite_board]
  local opener = last_pick and bidders.owner(last_pick) or players[1]
  local claims = shadow_claims()
  for _, token in ipairs(game.grid) do bidders.return_token(token) end
  for _, token in ipairs(game.sprite_board) do bidders.return_token(token) end
  for index, shadow in ipairs(game.shadows) do
    if claims[index] then trade_for_shadow(claims[index].player, shadow) end
  end

  game.phase = "moonlight"
  for _, goal in ipairs(game.goals) do goal:turn_up() end
  setup.lay_tiles()
  return steps.phase(opener)
end
