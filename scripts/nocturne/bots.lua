-- What bots take a position to be worth, in points. No rule rests on it. It is rough, since they
-- ask often, and since the score sheet gives nothing for a set that is only begun.
local TILE = 3.5   -- a tile that is not yet known, a mirror, or what a tile's effect brings
local SYMBOL = 0.4 -- towards concoctions
local LEADING = 0.7 -- the chance that the highest token stays so
local TOKEN, PIP = 1, 0.2 -- a token and each point of its number, while the grid is full

--- What a tile adds on average.
---@param tile Kind
---@return number
local function worth_of(tile)
  local family = tile.family and kinds[tile.family] or {}
  local points = (tile.points or 0) + SYMBOL * #(tile.symbols or {})
  if family.sets then
    local size = math.min(#family.sets, 4)
    return points + family.sets[size] / size
  elseif family.places then
    return points + family.places[math.min(2, #family.places)]
  end
  return points + ((tile.effect or not tile.points) and TILE or 0)
end

local cells, worth = #game.grid.cells, {}
for _, tile in ipairs(components.tiles) do worth[tile.id] = worth_of(tile) end
for _, token in ipairs(components.tokens) do worth[token.id] = TOKEN + PIP * math.min(token.value, 12) end

---@param zone Zone
---@return number
local function total(zone)
  local sum = 0
  for index = 1, #zone do sum = sum + worth[zone[index].id] end
  return sum
end

--- Each concoction by the share of its symbols that the player has, though another may need them too.
---@param player Player
---@return number
local function concoctions(player)
  local sum = 0
  for _, card in ipairs(player.concoctions) do
    local needs, met = card.needs, 0
    for index = 1, #needs do
      if player.collection:has("symbols", needs[index]) then met = met + 1 end
    end
    sum = sum + card.points * met / #needs / 2
  end
  return sum
end

--- The tokens that a player can still cast, and the tile that they may be about to win.
---@param player Player
---@return number
local function bidding(player)
  local power, held, winning, highest = total(player.supply), #player.supply, 0, game.highest
  if highest then
    for _, token in ipairs(game.grid:list("tokens")) do
      local tile = token.owner == player and token.cell:first("tiles")
      if tile and token == highest then
        winning = LEADING * worth[tile.id]
      elseif tile then -- outbid, so it comes back
        power, held = power + worth[token.id], held + 1
      end
    end
  end
  local at_end = game.phase == "moonlight" and constants.token_points * held or 0
  return winning + math.max(at_end, power * game.grid:count("tiles") / cells)
end

---@param player Player
function hooks.score(player)
  local points = total(player.collection) + total(player.reflections) + concoctions(player) + bidding(player)
  for _, goal in ipairs(player.goals) do points = points + (goal.points or 0) end
  for _, token in ipairs(game.sprite_board) do
    if token.owner == player then points = points + TILE end
  end
  return points
end
