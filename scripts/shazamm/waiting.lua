-- The spells of this turn that have not acted yet.
local list = require("lib.list")
local priority = require("lib.priority")

local waiting = {} ---@class shazamm.waiting

--- Laid and copied spells wait, and are there for the next turn's Clone.
---@param spell Piece
---@param caster Player
function waiting.add(spell, caster)
  spell:move_to(game.waiting)
  spell.caster = caster
  caster.laid = list.with(caster.laid, spell.id)
end

--- Rule `discard`.
---@param spell Piece
function waiting.discard(spell)
  spell.caster = nil
  if spell.is_copy then spell:destroy() else spell:move_to(spell.owner.discard) end
end

---@param spell Piece
---@param cause Piece|string
function waiting.lose(spell, cause)
  log("lost", cause, spell.caster, spell)
  waiting.discard(spell)
end

---@param cause Piece|string
function waiting.lose_all(cause)
  for _, spell in ipairs(game.waiting) do waiting.lose(spell, cause) end
end

--- Rule `cancel`.
function waiting.cancel_twins()
  priority.cancel_twins(game.waiting, function(first, second)
    log("cancelled", first)
    waiting.discard(first)
    waiting.discard(second)
  end)
end

---@param spell Piece
local function act(spell)
  local caster = spell.caster
  log("acts", caster, spell)
  waiting.discard(spell)
  effects[spell.effect](spell, caster)
  announce("spell-acted", spell, caster)
end

--- Rule `order`: lets the spells act, or those before a place in the order.
---@param limit? number
function waiting.resolve(limit)
  priority.resolve(game.waiting, act, limit)
end

return waiting
