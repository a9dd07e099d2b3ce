-- The score sheet and the winner. families.yaml says which effect scores each family.
local bidders = require("nocturne.bidders")
local list = require("lib.list")
local sets = require("lib.sets")
local tiles = require("nocturne.tiles")

local scoring = {} ---@class nocturne.scoring

---@param piece Piece
---@return number
local function printed(piece) return piece.points or 0 end

function effects.score_printed(family, player) return list.sum(tiles.of(player, family.id), printed) end

function effects.score_sets(family, player) return sets.alike(tiles.count(player, family.id), family.sets) end

function effects.score_different(family, player)
  local held, sorts, jokers = tiles.of(player, family.id), {}, 0
  for _, tile in ipairs(held) do
    if tile.joker then jokers = jokers + 1 else sorts[tile.id] = (sorts[tile.id] or 0) + 1 end
  end
  return list.sum(held, printed) + sets.different(sorts, jokers, family.sets)
end

function effects.score_by_place(family, player)
  local function held(bidder) return tiles.count(bidder, family.id) end
  local number_held = held(player)
  if number_held == 0 then return 0 end
  if #players == 1 then return number_held * family.alone[math.min(number_held, #family.alone)] end
  return number_held * (family.places[bidders.place(player, held)] or 0)
end

--- The only place that reads a secret concoction, so that all other lines stay certain without them.
---@param player Player
---@return number
function scoring.concoctions(player)
  local symbols = {}
  for _, piece in ipairs(list.with(player.collection:list("symbols"), player.character:first())) do
    for _, symbol in ipairs(piece.symbols) do symbols[#symbols + 1] = symbol end
  end
  return sets.recipes(symbols, player.concoctions:list())
end

---@param player Player
---@return number
function scoring.twilight_goals(player) return list.sum(player.goals, printed) end

---@param player Player
---@return number
function scoring.moonlight_goals(player)
  return list.sum(game.goals:list("moonlight-goals"), function(goal) return effects[goal.effect](goal, player) end)
end

---@param player Player
---@return number
local function tokens_left(player) return constants.token_points * #player.supply end

scoring.families = list.filter(components.families, function(family) return family.effect end)

--- Rule `tie`.
function steps.result()
  local function score(player) return player.resigned and -math.huge or player.score end
  local winners = list.filter(players, function(player) return bidders.place(player, score) == 1 end)
  return result(winners, "highest-score")
end

function steps.scoring()
  for _, family in ipairs(scoring.families) do
    tally(family.name, function(player) return effects[family.effect](family, player) end)
  end
  if constants.concoctions then tally("Concoctions", scoring.concoctions) end
  if constants.goals > 0 then
    tally("Twilight goals", scoring.twilight_goals)
    tally("Moonlight goals", scoring.moonlight_goals)
  end
  tally("Tokens left", tokens_left)
  announce("scoring")
  return "achievements"
end

return scoring
