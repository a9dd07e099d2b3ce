local list = require("lib.list")

-- The API has a function of this name too.
function learn(player)
  return player.hand_limit + options.hand_size
end

function steps.setup()
  for _, player in ipairs(players) do game.deck:deal(player.hand, math.min(2, learn(player))) end
  return "turn", options.opener or players[1]
end

rules["not"] = function(player) return player["end"] == 0 end

function steps.turn(player)
  local verb, card, n = ask(player, offer.play_card(one_of(player.hand), number(1, 2)), offer["end"]())
  if verb == "end" then return result(list.best(players, function(each) return each.score end)) end
  card:move_to(player.package)
  card.played_by, card.private, card.fits = player, true, n
  player.automated = card.edge
  player.stash = player.stash + roll("d6") + constants.prices.high[1] + (constants.bonus.trio or 0)
  player.score = player.score + card.worth + (card.also and card.also["then"].gain or 0) + player.package:count("it's")
  log("played", player, card)
  announce("card-played", player, card)
  return "turn", player.next
end
