-- What a player has earned so far. Only they see it, since it counts their secret concoctions.
local scoring = require("nocturne.scoring")

--- Moonlight's goals and the tokens left count once moonlight has begun.
---@param player Player
---@return number
function computed.running_score(player)
  local points = scoring.concoctions(player) + scoring.twilight_goals(player)
  for _, family in ipairs(scoring.families) do points = points + effects[family.effect](family, player) end
  if game.phase == "twilight" then return points end
  if not is_hidden(game.goals, player) then points = points + scoring.moonlight_goals(player) end
  return points + constants.token_points * #player.supply
end
