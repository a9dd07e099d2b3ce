-- A game is a chain of steps. It starts with `setup`, and each step returns the name of the next
-- one with its arguments, or the result. The rules and messages named here are in game.yaml.
local MARKS = { "x", "o" }
local ASK_MARK = prompt("ask-mark")

rules.empty = must.be_empty()

function steps.setup()
  return "turn", players[1]
end

--- Rules `empty` and `three-in-line`.
---@param player Player
function steps.turn(player)
  local board = game.board
  local _, cell = ask(player, ASK_MARK, offer.mark(one_of(board):where(rules.empty)))
  cell:create(MARKS[player.seat], player)
  if cell:longest_line() == 3 then return result(player, "line") end
  if board:is_full() then return result(nil, "full") end
  return "turn", player.next
end
