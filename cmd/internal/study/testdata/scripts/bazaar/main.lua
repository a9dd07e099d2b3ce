function steps.setup()
  local lead = constants.edge - options.handicap
  for _, player in ipairs(players) do
    local charm = game.charms[1]
    charm:move_to(player.hand)
    player.rack:fill(player.stall)
    local _, cell = ask(player, offer.take(one_of(player.stall)))
    lead = lead + (player.seat == 1 and 1 or -1) * (charm.power + cell[1].power)
  end
  local winner = players[roll("die") <= 10 + lead and 1 or 2]
  return "celebrate", winner
end

function steps.celebrate(winner)
  -- The sun goes with winning, and does not cause it.
  local omen = game.omens[1]
  omen:move_to(omen:is("sun") and winner.hand or winner.next.hand)
  game.shelf[1]:move_to(winner.hand)
  ask(winner, offer.flaunt(one_of(winner.hand:list("trophy"))), offer.rest())
  for _ = 1, constants.rests[2] do ask(winner, offer.rest()) end
  return result(winner)
end
