-- The guessers take cards in turn, as often as they like. The variant's constants change the scoring.

function steps.guess()
  return "mambo", game.dancer.next, 0
end

--- Rule `guess`.
---@param guesser Player
---@param passes integer how many have passed in a row
function steps.mambo(guesser, passes)
  if passes == #players - 1 or #game.cards == 0 then return "score" end
  if guesser == game.dancer then guesser = guesser.next end
  local verb, card = ask(guesser, prompt("ask-guess"), offer.take(one_of(game.cards)), offer.pass())
  if verb == "pass" then return "mambo", guesser.next, passes + 1 end
  card:move_to(guesser.taken)
  return "mambo", guesser.next, 0
end
