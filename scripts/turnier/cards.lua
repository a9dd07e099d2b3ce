-- What may be played, and at what. Spells, items, missions and abilities share their keys.
local stack = require("lib.stack")

local cards = {}

---@alias Card Piece|Kind a piece, or the keys of an ability

--- The rule has several parts, so each use names the test that it means.
function rules.conditions(player, value, test, argument)
  return test(player, value, argument)
end

function rules.ready_item(_, item)
  return not item.face_up
end

function rules.lightning(_, card, responding)
  if responding then return card:is("lightning"), "no-lightning", card end
  return not card.answers, "nothing-to-answer", card
end

function rules.item_vs_spell(_, item)
  return not (item.answers and stack.top():is("spells"))
end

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

--- Looks up the value of a card's key, and names the card if there is a slip in it.
---@param known table<string, function>
---@param card Card
---@param key string
local function meaning(known, card, key)
  return known[card[key]] or error(card.id .. " has an unknown " .. key .. ": " .. tostring(card[key]))
end

---@param player Player
---@param card Card
function cards.playable(player, card)
  local top = card.answers and stack.top()
  if top and not meaning(cards.answers, card, "answers")(top) then
    return false, "cannot-answer", card.id, top
  end
  local condition = card.condition
  if condition and not conditions[condition](card, player) then return false, "condition-unmet", card.id end
  return true
end

---@param player Player
---@param item Piece
function cards.usable(player, item)
  if not item.effect then return false, "no-use", item end
  return cards.playable(player, item)
end

local function unwarded(player, item)
  local holder = item.holder
  return holder == player or not holder.lasting:has("wards"), "warded", holder
end

local function differs(_, target, old)
  return target ~= old, "same-target"
end

---@param holders Player[]
local function item_of(holders)
  local rows, warded = {}, false
  for index, holder in ipairs(holders) do
    rows[index] = holder.items
    warded = warded or #holder.lasting > 0
  end
  local field = one_of(unpack(rows))
  return warded and field:where(rules.conditions, unwarded) or field
end

--- What a card can be aimed at, by its key `target`.
---@type table<string, fun(player: Player): Field>
cards.targets = {
  player = function(player) return one_of(player.others) end,
  item = function(player) return item_of(player.others) end,
  -- For the card that is answered: another target of its sort, whoever's it is.
  new = function()
    local top = stack.top()
    local field = top.target == "player" and one_of(players) or item_of(players)
    return field:where(rules.conditions, differs, top.aimed_at)
  end,
}

---@param player Player
---@param card Card
function cards.target_field(player, card)
  return card.target and meaning(cards.targets, card, "target")(player)
end

---@param player Player
---@param card Card
function cards.own_field(player, card)
  return card.own and one_of(player.items)
end

-- Offers are made once, at load, so these look their functions up late, for variants that wrap them.
local function playable(player, spell) return cards.playable(player, spell) end
local function usable(player, item) return cards.usable(player, item) end
local function target_of(player, card) return cards.target_field(player, card) end
local function own_of(player, card) return cards.own_field(player, card) end

--- The offer reads no face until a card is named, so notes without draws need no guess here.
---@param player Player
---@param responding boolean
function cards.cast(player, responding)
  local spell = one_of(player.hand):where(rules.lightning, responding):where(rules.conditions, playable)
  return offer.cast(spell, target_of, own_of)
end

---@param player Player
---@param responding boolean
function cards.use(player, responding)
  local item = one_of(player.items):where(rules.lightning, responding):where(rules.ready_item)
  if responding then item:where(rules.item_vs_spell) end
  return offer.use(item:where(rules.conditions, usable), target_of, own_of)
end

--- Whether all that a played card named is still there.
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

--- A played card is done with.
---@param entry Piece
---@param to? Zone where a spell goes in place of the discards
function cards.put_away(entry, to)
  if entry.is_copy then return entry:destroy() end
  entry.played_by, entry.aimed_at, entry.given = nil, nil, nil
  entry:move_to(to or game.spell_discard)
end

return cards
