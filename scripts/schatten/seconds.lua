-- The guessers race: ask_race takes the answer of whoever is first.
local list = require("lib.list")

local function snatch()
  return offer.take(one_of(game.cards)), offer.pass()
end

function steps.guess()
  return "race", game.dancer.others
end

--- Rule `guess`.
---@param racers Player[]
function steps.race(racers)
  if #racers == 0 or #game.cards == 0 then return "score" end
  local guesser, verb, card = ask_race(racers, prompt("ask-guess"), snatch)
  if verb == "pass" then return "race", list.without(racers, guesser) end
  card:move_to(guesser.taken)
  return "race", racers
end
