function steps.setup()
  local player = players[1]
  local answer = by_name(ask(player, offer.play_card(number(1, 2), number(1, 2), number(1, 2))))
  player.hand = answer.how_many
  local stone = player.stash:create("stone")
  return result(stone.worth:upper() == "HIGH" and player, "played")
end
