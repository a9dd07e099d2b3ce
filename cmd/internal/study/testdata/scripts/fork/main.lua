function steps.setup()
  if ask(options.decider, offer.toss(), offer.climb()) == "toss" then return result(players[roll("coin")]) end
  local _, card = ask(players[1], offer.take(one_of(game.tower)))
  return result(players[card:is("crown") and 1 or 2])
end
