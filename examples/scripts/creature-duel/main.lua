-- What cards modify, trigger on and replace is in the YAML. Here are the events and the effects.
local list = require("lib.list")
local triggers = require("lib.triggers")

---@type fun(target: Piece|Player, amount: integer)
local hurt = triggers.event("hurt", function(target, amount)
  log("hurt", target, amount)
  if what(target) == "player" then target.life = target.life - amount else target.damage = target.damage + amount end
end)

---@type fun(creature: Piece)
local die = triggers.event("dies", function(creature)
  log("dies", creature)
  creature:move_to(creature.owner.grave)
end)

-- An effect is given the card or its ability, its player, and the target or the moment's values.

function effects.strike(spell, _, target) hurt(target, spell.amount) end

function effects.draw(_, player)
  if not player.deck:deal(player.hand) then hurt(player, constants.fatigue) end
end

function effects.drain(ability, player) hurt(player.opponent, ability.amount) end

function effects.blast(ability, player)
  for _, enemy in ipairs(player.opponent.field) do hurt(enemy, ability.amount) end
end

function effects.soften(ability, _, bearer, amount)
  if amount > ability.amount then hurt(bearer, amount - ability.amount) end
end

function effects.shatter(ability, player, bearer)
  bearer.damage = 0
  ability.card:move_to(player.grave)
end

function effects.to_hand(_, player, creature) creature:move_to(player.hand) end

function rules.mana(player, card) return card.cost <= player.mana end
function rules.ready(_, creature) return creature.ready end

function rules.guard(player, target)
  local guards = list.filter(player.opponent.field, function(enemy) return enemy.guard end)
  return #guards == 0 or list.contains(guards, target)
end

---@param player Player
local function enemies(player) return one_of(player.opponent.field, { player.opponent }) end

---@param player Player
---@param card Piece
local function target_for(player, card)
  return card:is("gear") and one_of(player.field) or card:is("spells") and enemies(player) or nil
end

---@param player Player
---@param card Piece
---@param target? Piece|Player
local function play(player, card, target)
  player.mana = player.mana - card.cost
  card:move_to(card:is("creatures") and player.field or card:is("gear") and player.gear or player.grave)
  if card:is("creatures") then announce("enters", card) end
  if card:is("gear") then card.host = target end
  if card.effect then effects[card.effect](card, player, target) end
end

--- Rule `combat`.
---@param creature Piece
---@param target Piece|Player
local function attack(creature, target)
  creature.ready = false
  hurt(target, creature.power)
  if what(target) == "piece" then hurt(creature, target.power) end
end

function steps.setup()
  for _, player in ipairs(players) do player.deck:deal(player.hand, constants.opening_hand) end
  return "start_turn", players[1]
end

--- Rule `turn-start`.
function steps.start_turn(player)
  player.crystals = player.crystals + 1
  player.mana = player.crystals
  for _, creature in ipairs(player.field) do creature.ready = true end
  effects.draw(nil, player)
  return "settle", player
end

--- Rules `win` and `death`, before each trigger and each move.
function steps.settle(player)
  for _, loser in ipairs(player.clockwise) do
    if loser.life == 0 then return result(loser.opponent, "beaten", loser) end
  end
  for _, creature in ipairs(in_play("creatures")) do
    if creature.damage >= creature.health then
      die(creature)
      return "settle", player
    end
  end
  return triggers.resolve_next(player) and "settle" or "act", player
end

function steps.act(player)
  local verb, card, target = ask(player, prompt("ask-action", player.mana),
    offer.play(one_of(player.hand):where(rules.mana), target_for),
    offer.attack(one_of(player.field):where(rules.ready), enemies(player):where(rules.guard)),
    offer.done())
  if verb == "done" then return "start_turn", player.next end
  if verb == "play" then play(player, card, target) else attack(card, target) end
  return "settle", player
end
