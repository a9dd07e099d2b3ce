-- A response stack: what is played waits while every other player may answer it, to any
-- depth. When all have passed, the whole stack resolves, last first.
--
-- The game declares a row `stack` and a field `PIECE.played-by: player`, and calls
-- stack.define once. A step then ends with `return stack.open()` after stack.push.
-- Each question and each resolution is a step of its own, so a long chain replays nothing.
local stack = {}

--- The entry that a response would answer.
---@return Piece?
function stack.top()
  return game.stack[#game.stack]
end

--- The entry that this one answers.
---@param entry Piece
---@return Piece?
function stack.under(entry)
  return game.stack[entry.position - 1]
end

--- An entry that is pushed while the stack resolves goes next, unanswered.
---@param entry Piece
---@param player Player
function stack.push(entry, player)
  if entry.zone ~= game.stack then entry:move_to(game.stack) end
  entry.played_by = player
end

--- Starts a round of asking, clockwise from whoever played the top entry.
---@return string step, Player first
function stack.open()
  return "respond", stack.top().played_by.next
end

---@class StackRules
---@field respond fun(player: Player, top: Piece) asks one player, and pushes their answer if any
---@field resolve fun(entry: Piece) carries the entry out, and must take it off the stack
---@field after string the step that follows when the stack is empty

--- Defines the steps `respond` and `resolve`. It belongs at a script's top level.
---@param play StackRules
function stack.define(play)
  -- Everyone is asked, since skipping those without an answer would give hands away.
  function steps.respond(player)
    local top = stack.top()
    if not top or player == top.played_by then return "resolve" end
    play.respond(player, top)
    local now = stack.top()
    if now and now ~= top then return stack.open() end
    return "respond", player.next
  end

  function steps.resolve()
    local top = stack.top()
    if top then play.resolve(top) end
    return #game.stack > 0 and "resolve" or play.after
  end
end

return stack
