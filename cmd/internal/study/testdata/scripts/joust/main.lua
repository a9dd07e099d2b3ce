function steps.setup()
  players[1].side, players[2].side = "home", "away"
  for _, player in ipairs(players) do
    local _, hero = ask(player, offer.choose(one_of(game.camp)))
    hero:move_to(player.hero)
  end
  return "arm"
end

function steps.arm()
  for _, player in ipairs(players) do
    local _, card = ask(player, offer.play(one_of(player.hand)))
    card:move_to(game.field)
  end
  return "charge"
end

function steps.charge()
  local face = roll("die")
  if face == options.crash_on then error("the lance broke") end
  local winner, reason = players[face + options.edge > 3 and 1 or 2], "unhorsed"
  for _, player in ipairs(players) do
    if player.hero[1].id == "giant" then winner, reason = player, "crushed" end
  end
  tally("valour", function(player) return player == winner and constants.prize or 0 end)
  return result(winner, reason)
end
