-- Gaining tiles, and the tiles that do something: chests, runestones and mirrors.
local tiles = {} ---@class nocturne.tiles

--- Every way of gaining a tile ends here, so that its effect and the goals follow.
---@param player Player
---@param tile Piece
function tiles.gain(player, tile)
  tile:move_to(player.collection)
  if tile.effect then effects[tile.effect](tile, player) end
  announce("tile-gained", player, tile)
end

--- A bidder's tiles of a family, with the copies that mirrors have made.
---@param bidder Bidder
---@param family string
---@return Piece[]
function tiles.of(bidder, family)
  local found, reflections = bidder.collection:list("family", family), bidder.reflections
  if reflections and #reflections > 0 then
    for _, copy in ipairs(reflections:list("family", family)) do found[#found + 1] = copy end
  end
  return found
end

--- How many those are.
---@param bidder Bidder
---@param family string
---@return integer
function tiles.count(bidder, family)
  local reflections = bidder.reflections
  return bidder.collection:count("family", family) + (reflections and reflections:count("family", family) or 0)
end

--- Rule `chest`.
function effects.draw_tiles(chest, player)
  if #game.stack:deal(game.drawn, chest.draw) == 0 then return end
  local _, kept = ask(player, prompt("ask-chest-tile"), offer.keep{ tile = one_of(game.drawn) })
  for _, tile in ipairs(game.drawn) do
    if tile ~= kept then tile:move_to(game.removed) end
  end
  tiles.gain(player, kept)
end

--- Rule `rune`.
function effects.draw_concoctions(runestone, player)
  if #game.concoctions:deal(player.offered, runestone.draw) == 0 then return end
  local kept = by_name(ask(player, prompt("ask-rune-concoction"), offer.keep{ card = one_of(player.offered) })).card
  kept:move_to(player.concoctions)
  for _, card in ipairs(player.offered) do card:move_under(game.concoctions) end
end

rules.mirror = must.not_be("mirror")

--- Rule `mirror`.
---@param player Player? whose mirrors are next; the first player's if left out
function steps.mirrors(player)
  player = player or players[1]
  if player.collection:count("mirror") > #player.reflections then
    local copy = offer.mirror(one_of(player.collection):where(rules.mirror))
    if can(player, copy) then
      local _, tile = ask(player, prompt("ask-mirror-tile"), copy)
      player.reflections:create(tile.id)
      return "mirrors", player
    end
  end
  if player.seat < #players then return "mirrors", player.next end
  return "scoring"
end

return tiles
