-- Rule `ability`: the characters' side B. Each ability is an offer, and an effect that carries it out.
local auction = require("nocturne.auction")
local bidders = require("nocturne.bidders")
local bots = require("nocturne.bots")
local list = require("lib.list")
local tiles = require("nocturne.tiles")

--- An effect that returns a cast takes the player's turn. After any other, they are asked again.
---@alias CharacterAbility fun(character: Piece, player: Player, move: {token: Piece, at: Cell, tile: Piece}): ...

--- A variant that adds an ability adds its offer here, under the effect's name.
---@type table<string, fun(player: Player): Offer>
local offers = {} ---@class nocturne.abilities

local function free_tiles() return one_of(game.grid):where(rules.free_tile) end

-- Recall: take back a token that has won a cell.

function offers.recall(player)
  local won = list.filter(game.grid.cells, function(cell) return #cell == 1 and cell:first().owner == player end)
  return offer.ability{ at = one_of(won):under(rules.ability) }
end

---@type CharacterAbility
function effects.recall(_, player, move)
  log("recalled", player, move.at:first())
  move.at:move_all(player.supply)
end

-- Leap: draw concoctions, and cast on any free tile, where nobody may outbid you.

function offers.leap(player) return offer.ability{ token = auction.tokens(player), at = free_tiles() } end

---@type CharacterAbility
function effects.leap(character, player, move)
  effects.draw_concoctions(character, player)
  log("unbeatable", player)
  for _, other in ipairs(list.without(bidders.all, player)) do bidders.set_passed(other, true) end
  return "cast", move.token, move.at
end

-- Barter: gain a free tile, and put one of yours in its place.

function offers.barter(player) return offer.ability{ at = free_tiles(), tile = one_of(player.collection) } end

---@type CharacterAbility
function effects.barter(_, player, move)
  local given, gained = move.tile, move.at:first()
  log("bartered", player, given, gained)
  given:move_to(move.at)
  tiles.gain(player, gained)
end

-- Forage: gain one of the sprite's tiles, which the stack replaces.

function offers.forage() return offer.ability{ tile = one_of(game.sprite_tiles) } end

---@type CharacterAbility
function effects.forage(_, player, move)
  log("foraged", player, move.tile)
  tiles.gain(player, move.tile)
  game.stack:deal(game.sprite_tiles)
end

-- Once in the game, a player who is asked to cast may use their ability first.

function rules.ability(player) return not player.ability_used, "ability-spent", player end

-- `choose` returns the verb, and then its fields in the order in which abilities.yaml lists them.
wrap(auction, "choose", function(choose, player, beside, ...)
  local character = player ~= bidders.rival and player.character:first()
  if not character then return choose(player, beside, ...) end
  local ability = offers[character.effect](player):only_if(rules.ability)
  local verb, token, at, tile = choose(player, beside, ability, ...)
  if verb ~= "ability" then return verb, token, at end

  player.ability_used = true
  verb, token, at = effects[character.effect](character, player, { token = token, at = at, tile = tile })
  if verb then return verb, token, at end
  return auction.choose(player, beside, ...)
end)

-- An ability that was never used is worth points.

local function unused(player) return player.ability_used and 0 or constants.ability_points end

on("scoring", function() tally("Unused ability", unused) end)
wrap(computed, "running_score", function(points, player) return points(player) + unused(player) end)

-- Bots look only a few moves ahead, so this tells them that a better moment may come.
wrap(hooks, "score", function(score, player)
  return score(player) + unused(player) * (1 + 1.5 * bots.share_to_come())
end)

return offers
