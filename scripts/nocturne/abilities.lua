-- The characters' side B. The move is "ability token at tile", of which each uses a part.
local auction = require("nocturne.auction")
local bidders = require("nocturne.bidders")
local bots = require("nocturne.bots")
local list = require("lib.list")
local tiles = require("nocturne.tiles")

local function free_tiles() return one_of(game.grid):where(rules.free_tile) end

--- The move that each effect offers. A variant that adds an ability adds its offer here.
---@type table<string, fun(player: Player): Offer>
local offers = {}

function offers.recall(player)
  local won = list.filter(game.grid.cells, function(cell) return #cell == 1 and cell:first().owner == player end)
  return offer.ability(nil, one_of(won):under(rules.ability))
end

function effects.recall(_, player, move)
  log("recalled", player, move.at:first())
  move.at:move_all(player.supply)
end

function offers.leap(player) return offer.ability(auction.tokens(player), free_tiles()) end

function effects.leap(character, player, move)
  effects.draw_concoctions(character, player)
  log("unbeatable", player)
  for _, other in ipairs(list.without(bidders.all, player)) do bidders.set_passed(other, true) end
  return "cast", move.token, move.at
end

function offers.barter(player) return offer.ability(nil, free_tiles(), one_of(player.collection)) end

function effects.barter(_, player, move)
  local tile = move.at:first()
  log("bartered", player, move.tile, tile)
  move.tile:move_to(move.at)
  tiles.gain(player, tile)
end

function offers.forage() return offer.ability(nil, nil, one_of(game.sprite_tiles)) end

function effects.forage(_, player, move)
  log("foraged", player, move.tile)
  tiles.gain(player, move.tile)
  game.stack:deal(game.sprite_tiles)
end

function rules.ability(player) return not player.ability_used, "ability-spent", player end

-- An effect that returns a cast takes the player's turn. After any other, they are asked again.
wrap(auction, "choose", function(base, player, beside, ...)
  local character = player.character and player.character:first() -- the solo rival has none
  if not character then return base(player, beside, ...) end
  local ability = offers[character.effect](player):only_if(rules.ability)
  local verb, token, at, tile = base(player, beside, ability, ...)
  if verb ~= "ability" then return verb, token, at end
  player.ability_used = true
  verb, token, at = effects[character.effect](character, player, { token = token, at = at, tile = tile })
  if verb then return verb, token, at end
  return auction.choose(player, beside, ...)
end)

local function unused(player) return player.ability_used and 0 or constants.ability_points end

on("scoring", function() tally("Unused ability", unused) end)

-- Bots look only a few moves ahead, so this tells them that a better moment may come.
wrap(hooks, "score", function(score, player)
  return score(player) + unused(player) * (1 + 1.5 * bots.share_to_come())
end)

return offers
