-- Every question after the set-up, since abilities may be used at any of them; and the limits.
local cards = require("turnier.cards")
local items = require("turnier.items")
local win = require("turnier.win")

local asking = {}

function rules.wizard(player)
  if player ~= game.active then return false, "not-own-turn", player end
  return #player.wizard > 0 and not player.wizard_used, "wizard-used", player
end

function rules.mission(player)
  return #player.mission > 0 and not player.mission[1].face_up
end

local function ability_playable(player, name) return cards.playable(player, kinds[name]) end

local ability = offer.ability(
  function(player) return one_of(player.wizard[1].abilities):where(rules.conditions, ability_playable) end,
  function(player, name) return cards.target_field(player, kinds[name]) end,
  function(player, name) return cards.own_field(player, kinds[name]) end
):only_if(rules.wizard)

local function mission_playable(player) return cards.playable(player, player.mission[1]) end

local reveal = offer.reveal(
  function(player) return cards.target_field(player, player.mission[1]) end,
  function(player) return cards.own_field(player, player.mission[1]) end
):only_if(rules.mission):only_if(rules.conditions, false, mission_playable)

---@param card Card
---@param player Player
---@param target? Piece|Player
---@param own? Piece
local function use_ability(card, player, target, own)
  cards.perform(card, player, target, own)
  announce("ability-used", card.id, player)
  asking.settle()
end

--- Asks until the answer is no ability. Offers that an ability could outdate are given as a
--- function, which may return nil to drop the question.
---@param player Player
---@param offers Offer[]|fun(): Offer?
---@return string? verb, any, any, any
function asking.ask(player, offers)
  while true do
    local offered = offers
    if type(offers) == "function" then offered = offers() end
    if not offered then return nil end
    local verb, a, b, c = ask(player, offered, ability, reveal)
    if verb == "ability" then
      player.wizard_used = true
      use_ability(kinds[a], player, b, c)
    elseif verb == "reveal" then
      local mission = player.mission[1]
      mission:turn_up()
      use_ability(mission, player, a, b)
    else
      return verb, a, b, c
    end
  end
end

--- Has the owner of a hand or a row of items discard from it.
---@param zone Zone
---@param amount fun(): integer
---@param rule Rule the rule that a wrong answer breaks
function asking.discard(zone, amount, rule)
  local player = zone.owner
  local _, chosen = asking.ask(player, function()
    local n = math.min(amount(), #zone)
    return n > 0 and offer.discard(some_of(zone, n):under(rule)) or nil
  end)
  for _, card in ipairs(chosen or {}) do
    if zone == player.items then items.discard(card) else card:move_to(game.spell_discard) end
  end
end

---@param zone Zone
---@param limit integer
local function discard_down(zone, limit)
  asking.discard(zone, function() return #zone - limit end, rules.limits)
end

--- In the order in which players discard.
local limits = {}
for _, player in ipairs(players) do
  table.insert(limits, { zone = player.hand, most = constants.spell_limit })
  table.insert(limits, { zone = player.items, most = constants.item_limit })
end

--- What follows each effect and draw: the win check, then the limits.
function asking.settle()
  win.check()
  for index = 1, #limits do
    local zone, limit = limits[index].zone, limits[index].most
    if #zone > limit then discard_down(zone, limit) end
  end
end

return asking
