-- What bots take a position to be worth, in points. No rule rests on it. The score sheet gives
-- nothing for a set that is only begun, so hopes stand in for it, and fade as moonlight runs out.
local scoring = require("nocturne.scoring")

local bots = {} ---@class nocturne.bots

local HOPE = 0.7      -- the share of hopes in the score, as moonlight begins
local SYMBOL = 0.4    -- towards concoctions that are still to come
local BREWED = 0.8    -- the chance that a concoction whose symbols are there scores
local LEADING = 0.7   -- the chance that the highest token stays so
local PICK = 3.5      -- a token on the sprite board
local CHOICE = 4.5    -- the tile that a chest brings, or that a mirror copies
local RUNE = 2        -- the concoction that a runestone brings
local SHADOW = 0.5    -- a token that is left when twilight ends
local TOKEN, PIP = 0.5, 0.25 -- what a token, and each point of its number, can win in a full grid

--- What a tile adds to a collection on average.
---@param tile Kind
---@return number
local function average(tile)
  local family = tile.family and kinds[tile.family] or {}
  local points = (tile.points or 0) + SYMBOL * #(tile.symbols or {})
  if family.sets then
    local size = math.min(#family.sets, 4)
    return points + family.sets[size] / size
  end
  return points + (family.places and family.places[math.min(2, #family.places)] or 0)
end

local brings = { chests = CHOICE, mirrors = CHOICE, runestones = RUNE }
local worth, prize = {}, {} -- by id: to hold, and to win
for _, tile in ipairs(components.tiles) do
  worth[tile.id] = average(tile)
  prize[tile.id] = worth[tile.id] + (brings[tile.family] or 0)
end
for _, token in ipairs(components.tokens) do worth[token.id] = TOKEN + PIP * math.min(token.value, 12) end

---@param zone Zone
---@return number
local function total(zone)
  local sum = 0
  for _, piece in ipairs(zone) do sum = sum + worth[piece.id] end
  return sum
end

--- Tiles at their average, and each concoction by the share of its symbols that are left for it.
---@param player Player
---@return number
local function hopes(player)
  local sum, stock = total(player.collection), {}
  for _, card in ipairs(player.concoctions) do
    local needs, met = card.needs, 0
    for _, symbol in ipairs(needs) do
      local left = stock[symbol]
        or player.collection:count("symbols", symbol) + player.character:count("symbols", symbol)
      if left > 0 then met = met + 1 end
      stock[symbol] = left - 1
    end
    sum = sum + BREWED * card.points * (met + 1) / (#needs + 1)
  end
  return sum
end

--- Tiles and concoctions as they would score now.
---@param player Player
---@return number
local function certainties(player)
  local sum = scoring.concoctions(player)
  for _, family in ipairs(scoring.families) do sum = sum + effects[family.effect](family, player) end
  return sum
end

---@param player Player
---@return number
local function goals(player)
  local sum = scoring.twilight_goals(player)
  if game.phase == "moonlight" then return sum + scoring.moonlight_goals(player) end
  for _, goal in ipairs(game.goals:list("final")) do
    if conditions[goal.condition](goal, player) then sum = sum + goal.points / 2 end
  end
  return sum
end

--- The tokens that a player can still cast, and the tile that they may be about to win.
---@param player Player
---@param open number the share of the grid that is still to be won
---@return number
local function bidding(player, open)
  local unspent = game.phase == "moonlight" and constants.token_points or SHADOW
  local sum, highest = unspent * #player.supply + open * total(player.supply), game.highest
  if not highest then return sum end
  for _, token in ipairs(game.grid:list("tokens")) do
    local tile = token.owner == player and token.cell:first("tiles")
    if tile then
      local wins = token == highest and LEADING or 0
      sum = sum + wins * prize[tile.id] + (1 - wins) * (unspent + open * worth[token.id])
    end
  end
  return sum
end

--- The picks and the mirrors that the player has not made use of yet.
---@param player Player
---@return number
local function choices(player)
  local sum, board = CHOICE * (player.collection:count("mirror") - #player.reflections), game.sprite_board
  local picked = math.max(0, constants.sprite_spaces - #game.sprite_tiles)
  for position = picked + 1, #board do
    if board[position].owner == player then sum = sum + PICK end
  end
  return sum
end

local cells = #game.grid.cells

--- The share of the grid that is still to be won, which is none once all have passed on an opening.
---@return number
local function open_share()
  for _, player in ipairs(players) do
    if game.highest or not player.passed then return game.grid:count("tiles") / cells end
  end
  return 0
end

--- The same of the whole game.
---@return number
function bots.share_to_come() return (open_share() + (game.phase == "twilight" and 1 or 0)) / 2 end

---@param player Player
function hooks.score(player)
  local open = open_share()
  local points = goals(player) + bidding(player, open) + choices(player)
  if game.phase == "twilight" then return points + hopes(player) end
  return points + HOPE * open * hopes(player) + (1 - HOPE * open) * certainties(player)
end

return bots
