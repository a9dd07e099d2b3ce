-- A new counter for Turnier. echo.yaml names this effect and this condition on the card.
local chain = require("turnier.chain")
local stack = require("lib.stack")

--- The copy goes on top of the stack, so it acts before the original.
---@type CardEffect
function effects.copy_spell(echo, player, target)
  local copy = chain.copy(stack.under(echo), player, target)
  log("echoed", player, copy, target)
end

---@type CardCondition
function conditions.gives_nothing()
  return not stack.top().own
end
