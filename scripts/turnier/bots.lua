-- What bots take a position to be worth. No rule rests on it.
local MARKERS = { [0] = 0, 10, 26, 50 } -- each brings the win nearer than the last
local ITEM, SPELL, LASTING, WIZARD, MISSION = 1.5, 0.6, 1, 2, 1
local TURN = 3.5 -- the draw that is still to come

local in_teams = #players == constants.team_game

---@param player Player
---@return integer
local function markers(player)
  local side = player.mission[1].side
  if not in_teams then return player.items:count("marker", side) end
  local total = 0
  for _, other in ipairs(players) do
    if other.mission:has("side", side) then total = total + other.items:count("marker", side) end
  end
  return total
end

---@param player Player
function hooks.score(player)
  local mission = player.mission[1]
  if not mission then return 0 end
  return MARKERS[math.max(0, math.min(3, 3 - constants.markers + markers(player)))]
    + ITEM * #player.items + SPELL * #player.hand + LASTING * #player.lasting
    + (player.wizard_used and 0 or WIZARD) + (mission.face_up and 0 or MISSION)
    + (player == game.active and TURN or 0)
end
