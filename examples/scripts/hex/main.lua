-- The board knows its neighbours, regions and sides, so the whole rule is one test.

rules.empty = must.be_empty()

function steps.setup()
  return "turn", players[1]
end

--- Rules `empty` and `joining-sides`. A full board always holds one winning chain, so there is no draw.
---@param player Player
function steps.turn(player)
  local board = game.board
  local sides = board:sides_of(player)
  local _, cell = ask(player, prompt("your-turn", sides), offer.place(one_of(board):where(rules.empty)))
  cell:create("stone", player)
  if board:touches(cell:region(), sides) then return result(player, "joined", sides) end
  return "turn", player.next
end
