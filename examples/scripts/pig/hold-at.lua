--- Of the legal moves, the bot plays the one that this rates highest.
---@param move Answer
function hooks.policy(_, move)
  if game.at_stake >= options.enough then return move.verb == "hold" end
  return move.verb == "roll"
end
