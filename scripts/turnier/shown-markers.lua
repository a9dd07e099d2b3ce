-- A marker counts only once it has been used, which turns it up for good.
local cards = require("turnier.cards")
local items = require("turnier.items")
local list = require("lib.list")
local win = require("turnier.win")

wrap(cards, "usable", function(usable, player, item)
  if item.marker and not item.effect then return true end
  return usable(player, item)
end)

wrap(items, "turn_down", function(turn_down, item)
  if not item.marker then turn_down(item) end
end)

wrap(win, "counted", function(_, group)
  return list.filter(gather(group, "items"), function(item) return item.face_up end)
end)

on("card-played", function(entry)
  if entry.marker then game.unchecked = true end
end)

-- Bots look too few moves ahead to see why a marker should be turned up.
wrap(hooks, "score", function(score, player)
  local mission = player.mission[1]
  return score(player) + (mission and 5 * count(win.counted({ player }), "marker", mission.side) or 0)
end)
