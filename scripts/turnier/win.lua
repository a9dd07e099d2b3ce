-- The win check. It asks about markers before missions, and only "at least three?",
-- so that notes without draws are guessed at as little as possible.
local list = require("lib.list")

local win = {}

local in_teams = #players == constants.team_game

--- The items whose markers count.
---@param player Player
---@return Zone|Piece[]
function win.counted(player)
  return player.items
end

---@param group Player[]
---@return Piece[]
local function pooled(group)
  local all = {}
  for _, player in ipairs(group) do
    for _, item in ipairs(win.counted(player)) do all[#all + 1] = item end
  end
  return all
end

---@param pieces Zone|Piece[]
---@param side string
local function enough(pieces, side)
  return at_least(constants.markers, pieces, "marker", side)
end

---@return Player[]
local function team_winners()
  local all, won = pooled(players), {}
  for _, side in ipairs(constants.sides) do
    if enough(all, side) then
      local team = list.filter(players, function(player) return player.mission:has("side", side) end)
      if enough(pooled(team), side) then
        for _, player in ipairs(team) do won[player.seat] = true end
      end
    end
  end
  return list.filter(players, function(player) return won[player.seat] and not player.resigned end)
end

---@param player Player
local function wins_alone(player)
  if #player.items < constants.markers or player.resigned then return false end
  local pieces = win.counted(player)
  for _, side in ipairs(constants.sides) do
    if enough(pieces, side) and player.mission:has("side", side) then return true end
  end
  return false
end

---@return Player[]
local function winners()
  return in_teams and team_winners() or list.filter(players, wins_alone)
end

--- Whether anybody could have won, for all that the table can see.
local function in_reach()
  if in_teams then return #pooled(players) >= constants.markers end
  for _, player in ipairs(players) do
    if #win.counted(player) >= constants.markers then return true end
  end
  return false
end

--- Ends the game if it is won. That it is not is told only when it is news.
function win.check()
  local found = winners()
  if #found > 0 then
    disclose("won", found)
    finish(result(found))
  end
  if game.unchecked then
    game.unchecked = false
    if in_reach() then disclose("not-won") end
  end
end

function hooks.plausible()
  return game.unchecked or #winners() == 0
end

return win
