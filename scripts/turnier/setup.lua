-- Rule `setup`: wizards, missions and the deal.
local win = require("turnier.win")

function steps.setup()
  return "choose", players[1]
end

function steps.choose(player)
  local _, wizard = ask(player, prompt("ask-wizard"), offer.choose(one_of(game.wizards)))
  wizard:move_to(player.wizard)
  if player.seat < #players then return "choose", player.next end
  return "deal"
end

function steps.deal()
  for _, player in ipairs(players) do game.missions:deal(player.mission) end
  for _, player in ipairs(players) do
    game.spells:deal(player.hand, constants.opening_spells)
    game.items:deal(player.items, constants.opening_items)
  end
  return "begin", options.first or roll("first")
end

function steps.begin(player)
  game.unchecked = true
  win.check()
  return "ready", player or players[1]
end
