-- Keeps the hints in fields too, where a record's expect and a variant's script can read them.
-- A game of your own needs none of this: views and bots get the hints from learn.
local list = require("lib.list")

local marks = {} ---@class hints.marks

---@param hand Zone
---@param clue string
function marks.add(hand, clue)
  for _, card in ipairs(hand) do
    local notes = card:is(clue) and "known_as" or "ruled_out"
    if not list.contains(card[notes], clue) then card[notes] = list.with(card[notes], clue) end
  end
end

--- A bot's guess at its own cards agrees with the marks, also those that a variant makes itself.
---@param player Player
function hooks.plausible(player)
  for _, card in ipairs(player.hand) do
    for _, clue in ipairs(card.known_as) do
      if not card:is(clue) then return false end
    end
    for _, clue in ipairs(card.ruled_out) do
      if card:is(clue) then return false end
    end
  end
  return true
end

return marks
