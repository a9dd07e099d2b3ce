-- What bots take a position to be worth, in tiles. No rule rests on it.
local MANA, CARD = 0.1, 0.3

local middle = (options.bridge + 1) / 2

---@param player Player
function hooks.score(player)
  local ground = player.seat == 1 and game.wall - middle or middle - game.wall
  return ground / 2 + MANA * player.mana + CARD * #player.hand
end
