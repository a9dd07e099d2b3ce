--[[@diagnostic disable]] --[[A copy for your editor. No game runs it.]] -- Cards in play that answer moments. A component has one ability, or a list, under either key:
--
--   when: {moment: dies, of: others, effect: drain, amount: 1}   waits in a queue, and resolves later
--   instead: {moment: dies, effect: to_hand}                     acts in place of the event
--
-- With `optional: yes` its player is asked first, which makes a card in a hand a reaction.
-- The moment's first value is its subject: the piece or the player that it is about.
-- The game lists this module under `uses`, for the declarations in triggers.yaml.
local list = require("lib.list")

local triggers = {} ---@class lib.triggers

---@class CardAbility an ability's keys, and whose it is
---@field moment string
---@field effect string
---@field of? string
---@field only? string
---@field condition? string
---@field from? string
---@field optional? boolean
---@field prompt? string
---@field card Piece
---@field player Player?
---@field serial integer its place in `catalogue`
---@field was_hidden boolean? its card was, when it heard the moment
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
---@return CardAbility[]
local function printed(card, key)
  local abilities = card[key]
  return abilities.moment and { abilities } or abilities
end

--- For each key and moment that a component names, the zones besides play from which they are heard.
---@type table<string, table<string, string[]>>
local heard = { when = {}, instead = {} }

--- For each key and moment, the optional abilities as they are printed.
---@type table<string, table<string, CardAbility[]>>
local optional = { when = {}, instead = {} }

--- Every ability as it is printed. The queue names one by its place here, since its card
--- may have been shuffled away by the time that it resolves.
---@type {kind: Kind, keys: CardAbility}[]
local catalogue = {}

---@type table<CardAbility, integer>
local serial_of = {}

---@param kind Kind
---@param key "when"|"instead"
local function note_abilities(kind, key)
  if type(kind[key]) ~= "table" or #printed(kind, key) == 0 then
    blame(kind, "needs a moment and an effect under " .. key .. ", as in {moment: dies, effect: drain}")
  end
  for _, ability in ipairs(printed(kind, key)) do
    if not ability.moment or not ability.effect then blame(kind, "needs a moment and an effect under " .. key) end
    if ability.of and not subjects[ability.of] then
      local known = table.concat(subject_words, ", ")
      blame(kind, 'has an unknown "of": ' .. tostring(ability.of) .. "; there are " .. known)
    end
    for _, name in ipairs({ "card", "player", "serial" }) do
      if ability[name] ~= nil then
        blame(kind, 'has the key "' .. name .. '" under ' .. key .. ", which every ability is given; rename it")
      end
    end
    table.insert(catalogue, { kind = kind, keys = ability })
    serial_of[ability] = #catalogue
    if ability.optional then optional[key][ability.moment] = list.with(optional[key][ability.moment] or {}, ability) end
    local zones = heard[key][ability.moment] or {}
    local is_new = ability.from and not list.contains(zones, ability.from)
    heard[key][ability.moment] = is_new and list.with(zones, ability.from) or zones
  end
end

---@param card Piece
---@param serial integer
---@param player Player?
---@return CardAbility
local function ability_of(card, serial, player)
  local ability = {}
  for name, value in pairs(catalogue[serial].keys) do ability[name] = value end
  ability.card, ability.serial, ability.player = card, serial, player
  return ability
end

---@param ability CardAbility as printed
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
---@return CardAbility[]
local function listening(key, moment, subject)
  local found = {}
  if not heard[key][moment] then return found end
  local function search(cards, zone)
    for _, card in ipairs(cards) do
      for _, ability in ipairs(printed(card, key)) do
        if ability.moment == moment and ability.from == zone and concerns(ability, card, subject) then
          found[#found + 1] = ability_of(card, serial_of[ability], controller(card))
          found[#found].was_hidden = is_hidden(card)
        end
      end
    end
  end
  search(in_play(key), nil)
  for _, zone in ipairs(heard[key][moment]) do search(lying_in(zone, key), zone) end
  return found
end

--- Keeps those whose condition holds, and sorts them by whether their player has a say.
---@param abilities CardAbility[]
---@return CardAbility[] forced, CardAbility[] offered
local function able(abilities, ...)
  local forced, offered = {}, {}
  for _, ability in ipairs(abilities) do
    if not ability.condition or conditions[ability.condition](ability, ability.player, ...) then
      table.insert(ability.optional and ability.player and offered or forced, ability)
    end
  end
  return forced, offered
end

--- A card that left play in the open is not shown again, as it may now lie in a shuffled pile.
---@param ability CardAbility
local function show_if_hidden(ability)
  if ability.was_hidden and is_hidden(ability.card) then show(ability.card) end
end

-- Reactions

--- Whether, for all that the others see, a player has a card with this ability that the moment concerns.
---@param ability CardAbility as printed
---@param player Player
---@param subject any
local function might_have(ability, player, subject)
  local zone = ability.from and ability.from:match("^PLAYER%.(.*)")
  local is_secret = zone and is_hidden(player[zone])
  if not ability.from then
    is_secret = is_hidden(list.filter(in_play(), function(card) return controller(card) == player end))
  end
  local whose, of = controller(subject), ability.of
  if of == "enemies" or of == "opponents" then return is_secret and whose ~= player end
  return is_secret and (whose == player or whose == nil or of == "host" or of == "others" or of == "all")
end

--- Asks a player for one of their optional abilities. Who is asked is public, so they are
--- asked whenever they might have one, and may then have only to decline.
---@param player Player
---@param printed_ones CardAbility[] all that the game has for this moment
---@param offered CardAbility[]
---@return CardAbility?
local function react(player, printed_ones, offered, subject, ...)
  ---@type Piece[], table<Piece, CardAbility>
  local cards, ability_on, message, is_asked = {}, {}, nil, false
  for _, ability in ipairs(offered) do
    if ability.player == player and not ability_on[ability.card] then
      cards[#cards + 1], ability_on[ability.card], is_asked = ability.card, ability, true
    end
  end
  for _, ability in ipairs(printed_ones) do
    message, is_asked = message or ability.prompt, is_asked or might_have(ability, player, subject)
  end
  if not is_asked then return nil end
  local _, card = ask(player, message and prompt(message, subject, ...) or prompt("ask-reaction"),
    offer.react(one_of(cards)), offer.decline():default())
  return card and ability_on[card]
end

--- The players in the order in which they may react: from the one whom the moment is about.
---@param subject any
---@return Player[]
local function in_turn(subject) return (controller(subject) or players[1]).clockwise end

-- The queue

-- An entry is a list, so that a field can hold it. Those of the latest batch go first.
local BATCH, CARD, SERIAL, PLAYER, VALUES = 1, 2, 3, 4, 5

---@param entry any[]
local function kind_of(entry) return catalogue[entry[SERIAL]].kind end

---@param moment string
---@param abilities CardAbility[]
local function enqueue(moment, abilities, ...)
  local acting, offered = able(abilities, ...)
  for _, ability in ipairs(acting) do show_if_hidden(ability) end
  for _, player in ipairs(optional.when[moment] and in_turn((...)) or {}) do
    repeat
      local chosen = react(player, optional.when[moment], offered, ...)
      if chosen then acting[#acting + 1], offered = chosen, list.without(offered, chosen) end
    until not chosen
  end
  for _, ability in ipairs(acting) do
    local entry = { game.triggers_resolved, ability.card, ability.serial, ability.player or false }
    for n = 1, select("#", ...) do entry[#entry + 1] = select(n, ...) or false end
    if #game.triggers_waiting + game.triggers_resolved >= constants.most_triggers then
      blame(kind_of(entry), "is part of a chain of triggers that has not ended after " .. constants.most_triggers)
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
    local id = kind_of(waiting[position]).id
    if not position_of[id] then ids[#ids + 1], position_of[id] = id, position end
  end
  if #ids == 1 or not owner then return positions[1] end
  local _, id = ask(owner, prompt("ask-trigger-order"), offer.resolve_first(one_of(ids)):default(ids[1]))
  return position_of[id]
end

--- Resolves one waiting trigger, and returns whether there was one. What a trigger sets off
--- goes before those that were waiting. Of triggers that arose together, each player's go
--- in turn, clockwise from the first.
---@param first? Player usually the one whose turn it is; the first seat if left out
---@return boolean
function triggers.resolve_next(first)
  local waiting = game.triggers_waiting
  if #waiting == 0 then
    game.triggers_resolved = 0
    return false
  end
  local entry = waiting[next_in(waiting, first or players[1])]
  game.triggers_waiting = list.without(waiting, entry)
  game.triggers_resolved = game.triggers_resolved + 1
  local ability = ability_of(entry[CARD], entry[SERIAL], entry[PLAYER] or nil)
  log("trigger-resolves", ability.player, kind_of(entry).id)
  effects[ability.effect](ability, ability.player, unpack(entry, VALUES))
  return true
end

--- Resolves triggers until none waits.
---@param first? Player
function triggers.resolve_all(first)
  repeat until not triggers.resolve_next(first)
end

-- Events

---@param ability CardAbility
local function is_idle(ability)
  for _, running in ipairs(game.replacements_running) do
    if running[1] == ability.card and running[2] == ability.serial then return false end
  end
  return true
end

--- The replacement that applies to an event, if any.
---@param moment string
---@param subject any
---@return CardAbility?
local function replacement(moment, subject, ...)
  local candidates, offered = able(list.filter(listening("instead", moment, subject), is_idle), subject, ...)
  for _, player in ipairs(optional.instead[moment] and in_turn(subject) or {}) do
    local chosen = react(player, optional.instead[moment], offered, subject, ...)
    if chosen then return chosen end
  end
  local cards, first_of = {}, {}
  for _, ability in ipairs(candidates) do
    local card, last = ability.card, cards[#cards]
    local is_copy_in_hand = last and last.zone == card.zone and not card.position and last.id == card.id
    if not first_of[card] and not is_copy_in_hand then
      cards[#cards + 1], first_of[card] = card, ability
      show_if_hidden(ability)
    end
  end
  local affected = controller(subject)
  if #cards < 2 or not affected then return candidates[1] end
  local _, card = ask(affected, prompt("ask-replacement", subject), offer.replace_with(one_of(cards)):default(cards[1]))
  return first_of[card]
end

---@param ability CardAbility
local function replace_with(ability, ...)
  local before = game.replacements_running
  game.replacements_running = list.with(before, { ability.card, ability.serial })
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
  on(moment, function() end) -- which refuses a misspelt moment now, and not at its first use
  return function(subject, ...)
    local instead = heard.instead[moment] and replacement(moment, subject, ...)
    if instead then
      replace_with(instead, subject, ...)
      return false
    end
    local before = heard.when[moment] and is_in_play(subject) and listening("when", moment, subject)
    happen(subject, ...)
    enqueue(moment, before and not is_in_play(subject) and before or listening("when", moment, subject), subject, ...)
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
    if replacer then
      blame(replacer, "would replace " .. moment .. ", which is only announced; make it with triggers.event")
    end
    enqueue(moment, listening("when", moment, subject), subject, ...)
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
