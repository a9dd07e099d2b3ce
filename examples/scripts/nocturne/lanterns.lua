-- What a lantern does when it is gained. Its scoring needs no script: see `families` in lanterns.yaml.
local auction = require("nocturne.auction")
local list = require("lib.list")

function effects.light_the_way(_, player)
  local spent = list.filter(game.grid:list("tokens"), function(token)
    return token.owner == player and token ~= game.highest
  end)
  if spent[1] then auction.lowest(spent):move_to(player.supply) end
end
