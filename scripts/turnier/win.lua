-- Rule `win`. The check asks about markers before missions, and only "are there enough?",
-- so that notes without draws are guessed at as little as possible.
local list = require("lib.list")

local win = {} ---@class turnier.win

local in_teams = #players == constants.team_game
local needed, sides = constants.markers, constants.sides

--- Where the markers of some players are counted.
---@param group Player[]
---@return Pieces
function win.counted(group)
  local rows = {}
  for index = 1, #group do rows[index] = group[index].items end
  return rows
end

--- What a player can count for themselves: their own markers of their mission's side.
---@param player Player
function computed.markers(player)
  local mission = player.mission[1]
  if not mission or is_hidden({ mission, player.items }, player) then return nil end
  return count(win.counted({ player }), "marker", mission.side)
end

--- Those who would add up their markers, if it were not for their missions.
local groups = in_teams and { players } or list.map(players, function(player) return { player } end)

--- Those of a group whose mission is of this side win, if together they hold enough of its markers.
---@param group Player[]
---@param side string
---@param won Player[] gains the winners
local function judge(group, side, won)
  local team = {}
  for index = 1, #group do
    if group[index].mission:has("side", side) then team[#team + 1] = group[index] end
  end
  if not at_least(needed, win.counted(team), "marker", side) then return end
  for _, player in ipairs(team) do
    if not player.resigned then won[#won + 1] = player end
  end
end

---@return Player[]
local function winners()
  local won = {}
  for index = 1, #groups do
    local group = groups[index]
    local pieces = win.counted(group)
    for s = 1, #sides do
      if at_least(needed, pieces, "marker", sides[s]) then judge(group, sides[s], won) end
    end
  end
  return won
end

--- Whether anybody could have won, for all that everyone can see.
local function in_reach()
  for _, group in ipairs(groups) do
    if at_least(needed, win.counted(group)) then return true end
  end
  return false
end

--- Ends the game if it is won. That it is not is told only when it is news.
function win.check()
  local won = winners()
  if #won > 0 then
    disclose("won", won)
    finish(result(won, game.active and "marker-by-card" or "marker-drawn"))
  end
  if game.unchecked then
    game.unchecked = false
    if in_reach() then disclose("not-won") end
  end
end

--- The game goes on, so a bot's guess at the hidden cards must not be one in which somebody has won.
function hooks.plausible()
  return game.unchecked or #winners() == 0
end

return win
