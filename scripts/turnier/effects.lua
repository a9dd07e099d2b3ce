-- What cards and abilities do. An effect is given the card with its keys, who played it, the
-- target, and the player's own item. A redirected card may find itself aimed at its player.
local asking = require("turnier.asking")
local cards = require("turnier.cards")
local chain = require("turnier.chain")
local items = require("turnier.items")
local stack = require("lib.stack")

---@alias CardEffect fun(card: Card, player: Player, target: Piece|Player|nil, own: Piece?)

-- Items

---@param item Piece
---@param player Player
local function hand_over(item, player)
  log("gets", player, item)
  items.gain(player, item)
end

---@type CardEffect
function effects.discard_item(_, _, item)
  local holder = item.holder
  items.discard(item)
  log("loses", holder, item)
end

---@type CardEffect
function effects.take_item(_, player, item)
  if item.holder ~= player then hand_over(item, player) end
end

---@type CardEffect
function effects.exchange_items(_, player, item, own)
  local other = item.holder
  if other == player then return end
  hand_over(item, player)
  hand_over(own, other)
end

---@type CardEffect
function effects.give_item(_, player, other, own)
  if other ~= player then hand_over(own, other) end
end

---@type CardEffect
function effects.discard_own(card, player, _, own)
  effects.discard_item(card, player, own)
end

---@type CardEffect
function effects.ready_items(_, player)
  items.ready(player)
end

-- Drawing

---@type CardEffect
function effects.draw_spells(card, player)
  game.spells:deal(player.hand, card.amount)
end

---@type CardEffect
function effects.draw_items(card, player)
  items.draw(player, card.amount)
end

local discards = { spells = game.spell_discard, items = game.item_discard }

--- The player takes one of the cards, if there are any.
---@param player Player
---@param deck "spells"|"items"
---@param choices Zone|Piece[]
---@param verb fun(card: Field): Offer
---@param question Prompt
---@return Piece?
local function pick(player, deck, choices, verb, question)
  local function one_card() return #choices > 0 and verb(one_of(choices)) or nil end
  local _, kept = asking.ask(player, one_card, question)
  if not kept then return nil end
  if deck == "items" then items.gain(player, kept) else kept:move_to(player.hand) end
  return kept
end

---@type CardEffect
function effects.search(card, player)
  local found = game[card.deck]:deal(player.choices, card.amount)
  local kept = pick(player, card.deck, found, offer.keep, prompt("ask-keep", card.deck))
  for _, other in ipairs(found) do
    if other ~= kept then other:move_to(discards[card.deck]) end
  end
end

---@type CardEffect
function effects.recover(card, player)
  pick(player, card.deck, discards[card.deck], offer.take, prompt("ask-take", card.deck))
end

-- Other players

---@param card Card
---@param victims Player[]
---@param zone "hand"|"items"
local function force_discards(card, victims, zone)
  for _, victim in ipairs(victims) do
    asking.discard(victim[zone], function() return card.amount end, rules.conditions)
  end
end

---@type CardEffect
function effects.discard_spells(card, player, other)
  force_discards(card, other and { other } or player.others, "hand")
end

---@type CardEffect
function effects.discard_items(card, player, other)
  force_discards(card, other and { other } or player.others, "items")
end

---@type CardEffect
function effects.steal_spells(card, player, other)
  if other ~= player then other.hand:deal(player.hand, card.amount) end
end

---@type CardEffect
function effects.swap_hands(_, player, other)
  if other == player then return end
  -- Both hands are laid aside first, so that neither mixes with the other.
  local mine, theirs = player.hand:list(), other.hand:list()
  player.hand:move_all(other.choices)
  other.hand:move_all(player.choices)
  for _, spell in ipairs(mine) do spell:move_to(other.hand) end
  for _, spell in ipairs(theirs) do spell:move_to(player.hand) end
end

---@type CardEffect
function effects.end_lasting(_, _, other)
  for _, spell in ipairs(other.lasting) do cards.put_away(spell) end
end

---@type CardEffect
function effects.look(card, player, other)
  if other ~= player then show(other[card.at], player) end
end

-- The turn and the stack

---@type CardEffect
function effects.extra_plays(card, player)
  if player ~= game.active then return end
  game.spells_left = game.spells_left + (card.spells or 0)
  game.items_left = game.items_left + (card.items or 0)
end

---@type CardEffect
function effects.cancel(counter)
  chain.cancel(stack.under(counter))
end

---@type CardEffect
function effects.capture(counter, player)
  chain.cancel(stack.under(counter), player.hand)
end

---@type CardEffect
function effects.redirect(counter, _, target)
  local entry = stack.under(counter)
  entry.aimed_at = target
  log("redirected", entry.position, entry.played_by, entry, target)
end

-- Conditions

---@alias CardCondition fun(card: Card, player: Player): boolean

---@type CardCondition
function conditions.owns(card, player)
  return player.items:has(card.needs)
end

---@type CardCondition
function conditions.behind(_, player)
  for _, other in ipairs(player.others) do
    if #other.items > #player.items then return true end
  end
  return false
end

---@type CardCondition
function conditions.few_spells(card, player)
  return #player.hand <= card.most
end
