function rules.own(player, cell) return #cell > 0 and cell[1].army == player and cell[1]:is("mobile") end
function rules.open(player, cell) return #cell == 0 or cell[1].army ~= player end

function steps.setup()
  for _, player in ipairs(players) do
    local army = player.camp:deal(game.field, #player.camp)
    for _, piece in ipairs(army) do piece.army = player end
    learn(player, army)
  end
  return "turn", players[1]
end

function steps.turn(player)
  local verb, from, to = ask(player, offer.rest(),
    offer.march(one_of(game.field):where(rules.own), function(_, cell) return one_of(cell.neighbours):where(rules.open) end))
  if verb == "march" then
    local piece, rival = from[1], to[1]
    learn(players, piece, "mobile")
    piece:move_to(to)
    if rival then
      learn(players, { piece, rival }, "rank")
      local loser = piece.rank > rival.rank and rival or piece
      loser:destroy()
    end
  end
  game.turns = game.turns + 1
  if game.turns == 60 then return result(nil) end
  return "turn", player.next
end
