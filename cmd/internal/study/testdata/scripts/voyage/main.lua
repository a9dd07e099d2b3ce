function steps.setup()
  game.finds:deal(players[1].hand)
  local power = game.weather:deal(game.discard).power + players[1].hand[1].power
  local arrives = roll("die") <= 5 + power
  if options.race then return result(players[arrives and 1 or 2]) end
  return result(arrives and players or nil)
end
