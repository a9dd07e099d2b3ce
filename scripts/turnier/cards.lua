-- What may be played, and at what. Spells, items, missions and abilities share their keys,
-- and this file turns those keys into moves. Take Spark, from spells.yaml:
--
--   tags: [missile, lightning]     it may be a response           rules.lightning
--   condition: owns, needs: wand   only while you own a wand      cards.playable
--   target: item                   at another player's item       cards.target_field
--   effect: discard_item           which is then discarded        cards.perform
--
-- A test returns whether it holds, and may add the message and the values that explain a refusal.
local stack = require("lib.stack")

local cards = {} ---@class turnier.cards

---@alias Card Piece|Kind a piece, or the keys of an ability

-- When a card may be played

--- A used item lies face up until its player's next turn.
function rules.ready_item(_, item)
  return not item.face_up
end

--- A response needs the symbol. Any other play must not be a counter, which would answer nothing.
function rules.lightning(_, card, responding)
  if responding then return card:is("lightning"), "no-lightning", card end
  return not card.answers, "nothing-to-answer", card
end

--- No item can counter a spell.
function rules.item_vs_spell(_, item)
  return not (item.answers and stack.top():is("spells"))
end

--- Whether a card on the stack has a target that a counter could change.
---@param entry Piece
local function is_aimed(entry)
  return entry.target ~= nil and not entry.answers
end

--- What a counter can answer, by its key `answers`.
---@type table<string, fun(top: Piece): boolean>
cards.answers = {
  ["any"] = function() return true end,
  ["spell"] = function(top) return top:is("spells") end,
  ["item"] = function(top) return top:is("items") end,
  ["aimed-spell"] = function(top) return top:is("spells") and is_aimed(top) end,
  ["aimed-item"] = function(top) return top:is("items") and is_aimed(top) end,
}

---@param counter Card
---@param top Piece
local function can_answer(counter, top)
  local fits = cards.answers[counter.answers] or blame(counter, "has an unknown answers: " .. tostring(counter.answers))
  return fits(top)
end

--- Rule `conditions`: a counter must fit the top of the stack, and a card's own condition must hold.
---@param player Player
---@param card Card
function cards.playable(player, card)
  local top = card.answers and stack.top()
  if top and not can_answer(card, top) then return false, "cannot-answer", card.id, top end
  if card.condition and not conditions[card.condition](card, player) then return false, "condition-unmet", card.id end
  return true
end

--- Rule `conditions`: an item needs an effect too, which a marker lacks.
---@param player Player
---@param item Piece
function cards.usable(player, item)
  if not item.effect then return false, "no-use", item end
  return cards.playable(player, item)
end

-- What it may be aimed at

---@param player Player
---@param item Piece
local function is_unwarded(player, item)
  return item.holder == player or not item.holder.lasting:has("wards"), "warded", item.holder
end

---@param target Piece|Player
---@param old Piece|Player
local function is_another(_, target, old)
  return target ~= old, "same-target"
end

--- Rule `conditions`: an item of one of some players, unless a lasting spell wards it.
---@param holders Player[]
local function item_of(holders)
  local rows, any_lasting = {}, false
  for index, holder in ipairs(holders) do
    rows[index], any_lasting = holder.items, any_lasting or #holder.lasting > 0
  end
  local item = one_of(unpack(rows))
  -- The test costs a call for each item, and only a lasting spell can ward.
  return any_lasting and item:where(rules.conditions, is_unwarded) or item
end

--- What a card can be aimed at, by its key `target`.
---@type table<string, fun(player: Player): Field>
cards.targets = {
  player = function(player) return one_of(player.others) end,
  item = function(player) return item_of(player.others) end,
  -- For the card that is answered: another target of its sort, whoever's it is.
  new = function()
    local top = stack.top()
    local target = top.target == "player" and one_of(players) or item_of(players)
    return target:where(rules.conditions, is_another, top.aimed_at)
  end,
}

--- What the card may be aimed at, or nil if it takes no target.
---@param player Player
---@param card Card
---@return Field?
function cards.target_field(player, card)
  if not card.target then return nil end
  local targets = cards.targets[card.target] or blame(card, "has an unknown target: " .. tostring(card.target))
  return targets(player)
end

--- The item of their own that a player gives up, if the card asks for one.
---@param player Player
---@param card Card
---@return Field?
function cards.own_field(player, card)
  return card.own and one_of(player.items)
end

-- The moves

--- The offer to cast a spell, in one's own turn or as a response. Its other fields depend on the spell.
---@param player Player
---@param responding boolean
function cards.cast(player, responding)
  return offer.cast {
    spell = one_of(player.hand)
      :where(rules.lightning, responding)
      :where(rules.conditions, function(_, spell) return cards.playable(player, spell) end),
    target = function(_, spell) return cards.target_field(player, spell) end,
    own = function(_, spell) return cards.own_field(player, spell) end,
  }
end

--- The same for an item.
---@param player Player
---@param responding boolean
function cards.use(player, responding)
  local ready = one_of(player.items):where(rules.lightning, responding):where(rules.ready_item)
  if responding then ready:where(rules.item_vs_spell) end
  return offer.use {
    item = ready:where(rules.conditions, function(_, item) return cards.usable(player, item) end),
    target = function(_, item) return cards.target_field(player, item) end,
    own = function(_, item) return cards.own_field(player, item) end,
  }
end

-- Carrying a card out

--- Rule `respond`: a card does nothing unless all that it named is still there.
---@param entry Piece
function cards.has_target(entry)
  return (entry.aimed_at or not entry.target) and (entry.given or not entry.own)
end

--- Carries out a card's effect, and then the one under its key `also`.
---@param card Card
---@param player Player
---@param target? Piece|Player
---@param own? Piece
function cards.perform(card, player, target, own)
  if card.effect then effects[card.effect](card, player, target, own) end
  if card.also then cards.perform(card.also, player, target, own) end
end

--- Rule `respond`: a spell that is done with goes to the discards, and the copy of an item vanishes.
---@param entry Piece
---@param to? Zone where a spell goes in place of the discards
function cards.put_away(entry, to)
  if entry.is_copy then return entry:destroy() end
  entry.played_by, entry.aimed_at, entry.given = nil, nil, nil
  entry:move_to(to or game.spell_discard)
end

return cards
