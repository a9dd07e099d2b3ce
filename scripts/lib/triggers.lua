-- Cards in play that answer moments. A component has one ability, or a list, under either key:
--
--   when: {moment: dies, of: others, effect: drain, amount: 1}   waits in a queue, and resolves later
--   instead: {moment: dies, effect: to_hand}                     acts in place of the event
--
-- The moment's first value is its subject: the piece or the player that it is about.
-- The game lists this module under `uses`, for the declarations in triggers.yaml.
local list = require("lib.list")

local triggers = {}

---@class Ability an ability's keys, and whose it is
---@field moment string
---@field effect string
---@field of? string
---@field only? string
---@field condition? string
---@field from? string
---@field card Piece
---@field player Player?
---@field index integer which of the card's abilities under its key
---@field [string] any

--- The player who has a piece now. A player is their own.
---@param subject any
---@return Player?
local function controller(subject)
  if what(subject) == "piece" then return subject.holder or subject.owner end
  return what(subject) == "player" and subject or nil
end

---@param card Piece
---@param subject any
local function is_ally(card, subject) return controller(subject) == controller(card) end

---@param card Piece
---@param subject any
local function is_enemy(card, subject) return controller(subject) ~= nil and not is_ally(card, subject) end

--- Whose moments an ability hears, by its key `of`.
---@type table<string, fun(card: Piece, subject: any): boolean>
local subjects = {
  ["self"] = function(card, subject) return subject == card end,
  ["host"] = function(card, subject) return subject ~= nil and subject == host_of(card) end,
  ["allies"] = is_ally,
  ["other-allies"] = function(card, subject) return subject ~= card and is_ally(card, subject) end,
  ["enemies"] = is_enemy,
  ["others"] = function(card, subject) return subject ~= card end,
  ["you"] = function(card, subject) return subject == controller(card) end,
  ["opponents"] = function(card, subject) return what(subject) == "player" and is_enemy(card, subject) end,
  ["all"] = function() return true end,
}

local subject_words = {}
for word in pairs(subjects) do subject_words[#subject_words + 1] = word end

--- Without `of`, a card hears what is about itself or its player, or about neither a piece nor a player.
---@param card Piece
---@param subject any
local function is_own(card, subject)
  local sort = what(subject)
  return subject == card or subject == controller(card) or sort ~= "piece" and sort ~= "player"
end

--- The abilities that a component has under a key.
---@param card Piece|Kind
---@param key "when"|"instead"
---@return Ability[]
local function printed(card, key)
  local abilities = card[key]
  return abilities.moment and { abilities } or abilities
end

--- For each key and moment that a component names, the zones besides play from which they are heard.
---@type table<string, table<string, string[]>>
local heard = { when = {}, instead = {} }

---@param kind Kind
---@param key "when"|"instead"
local function note_abilities(kind, key)
  if type(kind[key]) ~= "table" or #printed(kind, key) == 0 then
    blame(kind, "needs a moment and an effect under " .. key .. ", as in {moment: dies, effect: drain}")
  end
  for _, ability in ipairs(printed(kind, key)) do
    if not ability.moment or not ability.effect then blame(kind, "needs a moment and an effect under " .. key) end
    if ability.of and not subjects[ability.of] then
      blame(kind, 'has an unknown "of": ' .. tostring(ability.of) .. "; there are " .. table.concat(subject_words, ", "))
    end
    local zones = heard[key][ability.moment] or {}
    local is_new = ability.from and not list.contains(zones, ability.from)
    heard[key][ability.moment] = is_new and list.with(zones, ability.from) or zones
  end
end

---@param card Piece
---@param key "when"|"instead"
---@param index integer
---@param player Player?
---@return Ability
local function ability_of(card, key, index, player)
  local ability = {}
  for name, value in pairs(printed(card, key)[index]) do ability[name] = value end
  ability.card, ability.index, ability.player = card, index, player
  return ability
end

---@param ability Ability as printed
---@param card Piece
---@param subject any
local function concerns(ability, card, subject)
  local is_meant = ability.of and subjects[ability.of] or is_own
  return is_meant(card, subject) and (not ability.only or what(subject) == "piece" and subject:is(ability.only))
end

---@param zone string
---@param key string
---@return Piece[]
local function lying_in(zone, key)
  local of_players = zone:match("^PLAYER%.(.*)")
  return of_players and gather(players, of_players, key) or game[zone]:list(key)
end

--- The abilities under a key that a moment about a subject concerns, as things lie now.
---@param key "when"|"instead"
---@param moment string
---@param subject any
---@return Ability[]
local function listening(key, moment, subject)
  local found = {}
  if not heard[key][moment] then return found end
  local function search(cards, zone)
    for _, card in ipairs(cards) do
      for index, ability in ipairs(printed(card, key)) do
        if ability.moment == moment and ability.from == zone and concerns(ability, card, subject) then
          found[#found + 1] = ability_of(card, key, index, controller(card))
        end
      end
    end
  end
  search(in_play(key), nil)
  for _, zone in ipairs(heard[key][moment]) do search(lying_in(zone, key), zone) end
  return found
end

--- Keeps those whose condition holds. A card that was hidden is shown, as it is about to act.
---@param abilities Ability[]
---@return Ability[]
local function acting(abilities, ...)
  local kept = {}
  for _, ability in ipairs(abilities) do
    if not ability.condition or conditions[ability.condition](ability, ability.player, ...) then
      kept[#kept + 1] = ability
      if is_hidden(ability.card) then show(ability.card) end
    end
  end
  return kept
end

-- The queue

-- An entry is a list, so that a field can hold it. Those of the latest batch go first.
local BATCH, CARD, INDEX, PLAYER, VALUES = 1, 2, 3, 4, 5

---@param abilities Ability[]
local function enqueue(abilities, ...)
  for _, ability in ipairs(acting(abilities, ...)) do
    local entry = { game.triggers_resolved, ability.card, ability.index, ability.player or false }
    for n = 1, select("#", ...) do entry[#entry + 1] = select(n, ...) or false end
    if #game.triggers_waiting + game.triggers_resolved >= constants.most_triggers then
      blame(ability.card, "is part of a chain of triggers that has not ended after " .. constants.most_triggers)
    end
    game.triggers_waiting = list.with(game.triggers_waiting, entry)
  end
end

--- Where in the queue the entries are that one player may resolve now.
---@param waiting any[][]
---@param first Player
---@return integer[] positions, Player? owner
local function due(waiting, first)
  local batch, by_player = waiting[#waiting][BATCH], {}
  for position = #waiting, 1, -1 do
    local entry = waiting[position]
    if entry[BATCH] ~= batch then break end
    local seat = entry[PLAYER] and entry[PLAYER].seat or 0
    by_player[seat] = by_player[seat] or {}
    table.insert(by_player[seat], 1, position)
  end
  for _, player in ipairs(first.clockwise) do
    if by_player[player.seat] then return by_player[player.seat], player end
  end
  return by_player[0], nil
end

--- Copies of one card go in the order in which they triggered, so only unlike cards are asked about.
---@param waiting any[][]
---@param first Player
---@return integer position
local function next_in(waiting, first)
  local positions, owner = due(waiting, first)
  local ids, position_of = {}, {}
  for _, position in ipairs(positions) do
    local id = waiting[position][CARD].id
    if not position_of[id] then ids[#ids + 1], position_of[id] = id, position end
  end
  if #ids == 1 or not owner then return positions[1] end
  local _, id = ask(owner, prompt("ask-trigger-order"), offer.resolve_first(one_of(ids)):default(ids[1]))
  return position_of[id]
end

--- Resolves one waiting trigger, and returns whether there was one. What a trigger sets off
--- goes before those that were waiting. Of triggers that arose together, each player's go
--- in turn, clockwise from the first.
---@param first Player usually the one whose turn it is
---@return boolean
function triggers.resolve_next(first)
  local waiting = game.triggers_waiting
  if #waiting == 0 then
    game.triggers_resolved = 0
    return false
  end
  local entry = waiting[next_in(waiting, first)]
  game.triggers_waiting = list.without(waiting, entry)
  game.triggers_resolved = game.triggers_resolved + 1
  local ability = ability_of(entry[CARD], "when", entry[INDEX], entry[PLAYER] or nil)
  log("trigger-resolves", ability.player, ability.card.id)
  effects[ability.effect](ability, ability.player, unpack(entry, VALUES))
  return true
end

--- Resolves triggers until none waits.
---@param first Player
function triggers.resolve_all(first)
  repeat until not triggers.resolve_next(first)
end

-- Events

---@param ability Ability
local function is_idle(ability)
  for _, running in ipairs(game.replacements_running) do
    if running[1] == ability.card and running[2] == ability.index then return false end
  end
  return true
end

--- The replacement that applies to an event, if any.
---@param moment string
---@param subject any
---@return Ability?
local function replacement(moment, subject, ...)
  local candidates = acting(list.filter(listening("instead", moment, subject), is_idle), subject, ...)
  local cards, first_of = {}, {}
  for _, ability in ipairs(candidates) do
    if not first_of[ability.card] then cards[#cards + 1], first_of[ability.card] = ability.card, ability end
  end
  local affected = controller(subject)
  if #cards < 2 or not affected then return candidates[1] end
  local _, card = ask(affected, prompt("ask-replacement", subject), offer.replace_with(one_of(cards)):default(cards[1]))
  return first_of[card]
end

---@param ability Ability
local function replace_with(ability, ...)
  local before = game.replacements_running
  game.replacements_running = list.with(before, { ability.card, ability.index })
  log("replacement-applies", ability.card.id)
  effects[ability.effect](ability, ability.player, ...)
  game.replacements_running = before
end

---@param subject any
local function is_in_play(subject)
  return what(subject) == "piece" and list.contains(in_play(), subject)
end

---@type table<string, true>
local events = {}

--- Makes the function by which something happens that cards can replace. That function
--- returns whether it happened, and announces the moment if so.
---
--- A replacement does not apply to what its own effect does, so the effect may call the
--- function again with other values: "takes 1 damage less".
--- When a piece leaves play, the cards hear of it as they lay just before.
---@param moment string
---@param happen function does it, given the moment's values
---@return fun(...): boolean
function triggers.event(moment, happen)
  events[moment] = true
  return function(subject, ...)
    local instead = heard.instead[moment] and replacement(moment, subject, ...)
    if instead then
      replace_with(instead, subject, ...)
      return false
    end
    local before = heard.when[moment] and is_in_play(subject) and listening("when", moment, subject)
    happen(subject, ...)
    enqueue(before and not is_in_play(subject) and before or listening("when", moment, subject), subject, ...)
    announce(moment, subject, ...)
    return true
  end
end

-- Loading

---@param moment string
---@param replacer Kind? one that has a replacement for it
local function listen(moment, replacer)
  on(moment, function(subject, ...)
    if events[moment] then return end
    if replacer then blame(replacer, "would replace " .. moment .. ", which is only announced; make it with triggers.event") end
    enqueue(listening("when", moment, subject), subject, ...)
  end)
end

local replacers = {}
for _, kind in pairs(kinds) do
  if kind.when ~= nil then note_abilities(kind, "when") end
  if kind.instead ~= nil then
    note_abilities(kind, "instead")
    for _, ability in ipairs(printed(kind, "instead")) do replacers[ability.moment] = kind end
  end
end
for moment in pairs(heard.when) do listen(moment, replacers[moment]) end
for moment, replacer in pairs(replacers) do
  if not heard.when[moment] then listen(moment, replacer) end
end

return triggers
