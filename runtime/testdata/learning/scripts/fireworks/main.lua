function steps.setup()
  for _, player in ipairs(players) do game.deck:deal(player.hand, 5) end
  return "turn", players[1]
end

function steps.turn(player)
  local verb, chosen, clue = ask(player, offer.discard(one_of(player.hand)),
    offer.colour(one_of(player.others), one_of(constants.colours)), offer.number(one_of(player.others), number(1, 5)))
  if verb == "discard" then
    chosen:move_to(game.discard)
    if not game.deck:deal(player.hand) then return result(nil) end
  else
    learn(players, chosen.hand, verb == "colour" and "colour" or "rank", clue)
  end
  return "turn", player.next
end
