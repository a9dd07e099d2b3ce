-- Every question after the set-up, since abilities may be used at any of them; and the limits.
local cards = require("turnier.cards")
local items = require("turnier.items")
local win = require("turnier.win")

local asking = {} ---@class turnier.asking

-- The wizard and the mission

function rules.wizard(player)
  if player ~= game.active then return false, "not-own-turn", player end
  return #player.wizard > 0 and not player.wizard_used, "wizard-used", player
end

function rules.mission(player)
  return #player.mission > 0 and not player.mission[1].face_up
end

---@param player Player
---@param name string
local function ability_playable(player, name) return cards.playable(player, kinds[name]) end

local turn_wizard_over = offer.ability {
  name = function(player) return one_of(player.wizard[1].abilities):where(rules.conditions, ability_playable) end,
  target = function(player, name) return cards.target_field(player, kinds[name]) end,
  own = function(player, name) return cards.own_field(player, kinds[name]) end,
}:only_if(rules.wizard)

---@param player Player
local function mission_playable(player) return cards.playable(player, player.mission[1]) end

-- A variant's rules.conditions is always given a value before the test, and here that is false.
local reveal_mission = offer.reveal {
  target = function(player) return cards.target_field(player, player.mission[1]) end,
  own = function(player) return cards.own_field(player, player.mission[1]) end,
}:only_if(rules.mission):only_if(rules.conditions, false, mission_playable)

--- Nobody can respond to an ability, so it acts at once.
---@param card Card
---@param player Player
---@param target? Piece|Player
---@param own? Piece
local function use_ability(card, player, target, own)
  cards.perform(card, player, target, own)
  announce("ability-used", card.id, player)
  asking.settle()
end

--- Rule `wizard`.
---@param player Player
---@param name string
---@param target? Piece|Player
---@param own? Piece
local function use_wizard(player, name, target, own)
  player.wizard_used = true
  use_ability(kinds[name], player, target, own)
end

--- Rule `mission`.
---@param player Player
---@param target? Piece|Player
---@param own? Piece
local function use_mission(player, target, own)
  local mission = player.mission[1]
  mission:turn_up()
  use_ability(mission, player, target, own)
end

--- Asks a question, at which the player may use an ability; it is then put again. Offers that
--- an ability could outdate are given as a function, which may return nil to drop the question.
---@param player Player
---@param offers Offer[]|fun(): Offer?
---@param question? Prompt
---@return string? verb, any, any, any
function asking.ask(player, offers, question)
  while true do
    local offered = offers
    if type(offers) == "function" then offered = offers() end
    if not offered then return nil end
    local verb, first, second, third = ask(player, question, offered, turn_wizard_over, reveal_mission)
    if verb == "ability" then
      use_wizard(player, first, second, third)
    elseif verb == "reveal" then
      use_mission(player, first, second)
    else
      return verb, first, second, third
    end
  end
end

-- Discarding

--- Has the owner of a hand or a row of items discard from it.
---@param zone Zone
---@param amount fun(): integer
---@param rule Rule the rule that a wrong answer breaks
function asking.discard(zone, amount, rule)
  local player = zone.owner
  local function discard()
    local n = math.min(amount(), #zone)
    return n > 0 and offer.discard(some_of(zone, n):under(rule)) or nil
  end
  local why = rule == rules.limits and "ask-discard-to-limit" or "ask-forced-discard"
  local _, chosen = asking.ask(player, discard, prompt(why, zone == player.items and "items" or "spells"))
  for _, card in ipairs(chosen or {}) do
    if zone == player.items then items.discard(card) else card:move_to(game.spell_discard) end
  end
end

--- Rule `limits`: in seat order, and spells before items.
---@param player Player
local function keep_limits(player)
  if #player.hand > player.spell_limit then
    asking.discard(player.hand, function() return #player.hand - player.spell_limit end, rules.limits)
  end
  if #player.items > player.item_limit then
    asking.discard(player.items, function() return #player.items - player.item_limit end, rules.limits)
  end
end

--- What follows each effect and draw: rule `win`, then rule `limits`.
function asking.settle()
  win.check()
  for _, player in ipairs(players) do keep_limits(player) end
end

return asking
