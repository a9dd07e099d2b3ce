-- The supply is one unordered zone, in which equal cards are a heap.
local list = require("lib.list")
local triggers = require("lib.triggers")

rules.townsfolk = must.be("townsfolk")
rules.cost = must.be_at_most("cost")
function rules.actions(player) return player.actions > 0 end

--- Rule `supply`.
---@param player Player
---@param card Piece
local function gain(player, card)
  card:move_to(player.discard)
  player.score = player.score + (card.points or 0)
end

---@type fun(victim: Player, card: Piece)
local attack = triggers.event("attacked", function(victim, card)
  effects[card.attack.effect](card.attack, victim, card)
end)

--- Rule `card-text`.
---@param player Player
---@param card Piece
local function play(player, card)
  local gives = card.gives or {}
  card:move_to(player.table)
  card.plays = card.plays + 1
  player.deck:deal(player.hand, gives.cards or 0)
  for _, track in ipairs({ "actions", "buys", "coins" }) do player[track] = player[track] + (gives[track] or 0) end
  if card.effect then effects[card.effect](card, player) end
  for _, victim in ipairs(card.attack and player.others or {}) do attack(victim, card) end
end

--- Asks for what a card allows. Returns what was chosen, or nil for a pass.
---@param player Player
---@return any
local function may(player, ...) return select(2, ask(player, { ... }, offer.pass():default())) end

-- An effect is given the card, or the ability or attack on it, and the player whom it is for.

function effects.nothing() end

function effects.get(ability, player)
  local card = game.supply:first(ability.gift)
  if not card then return end
  log("gains", player, card)
  gain(player, card)
end

function effects.take(card, player)
  local taken = may(player, prompt("ask-take", card.most), offer.take(one_of(game.supply):where(rules.cost, card.most)))
  if taken then gain(player, taken) end
end

function effects.scrap(card, player)
  local cards = may(player, prompt("ask-scrap", card.most), offer.scrap(some_of(player.hand, 1, card.most)))
  for _, scrapped in ipairs(cards or {}) do
    scrapped:move_to(game.scrap)
    player.score = player.score - (scrapped.points or 0)
  end
end

function effects.twice(_, player)
  local card = may(player, prompt("ask-twice"), offer.play(one_of(player.hand):where(rules.townsfolk)))
  if card then
    play(player, card)
    play(player, card)
  end
end

function effects.rob(robbery, victim, card)
  local excess = #victim.hand - robbery.keep
  if excess <= 0 then return end
  local _, cards = ask(victim, prompt("ask-discard", card, robbery.keep), offer.discard(some_of(victim.hand, excess)))
  for _, discarded in ipairs(cards) do discarded:move_to(victim.discard) end
end

function steps.setup()
  for _, player in ipairs(players) do
    for _, copper in ipairs(game.supply:top(constants.coppers, "copper")) do gain(player, copper) end
    for _, cottage in ipairs(game.supply:top(constants.cottages, "cottage")) do gain(player, cottage) end
    player.deck:deal(player.hand, constants.hand_size)
  end
  return "start_turn", players[1]
end

--- Rule `turn-start`.
function steps.start_turn(player)
  player.actions, player.buys = 1, 1
  return "act", player
end

--- Rules `actions` and `market`.
function steps.act(player)
  local _, card = ask(player, prompt("ask-turn"),
    offer.play(one_of(player.hand):where(rules.townsfolk)):only_if(rules.actions), offer.shop():default())
  if card then
    player.actions = player.actions - 1
    play(player, card)
    return "act", player
  end
  show(player.hand)
  for _, money in ipairs(player.hand:list("money")) do
    money:move_to(player.table)
    player.coins = player.coins + money.worth
  end
  return "market", player
end

--- Rule `cost`.
function steps.market(player)
  local _, card = ask(player, prompt("ask-buy", player.coins),
    offer.buy(one_of(game.supply):where(rules.cost, player.coins)), offer.done())
  if not card then return "end_turn", player end
  player.buys, player.coins = player.buys - 1, player.coins - card.cost
  gain(player, card)
  announce("buys", card)
  triggers.resolve_all(player)
  return player.buys > 0 and "market" or "end_turn", player
end

--- Rules `turn-end` and `game-end`.
function steps.end_turn(player)
  player.hand:move_all(player.discard)
  player.table:move_all(player.discard)
  player.deck:deal(player.hand, constants.hand_size)
  player.actions, player.buys, player.coins = 0, 0, 0
  if player.next.seat > 1 then return "start_turn", player.next end
  if game.round == options.rounds or not game.supply:has("manor") then
    return result(list.best(players, function(other) return other.resigned and -math.huge or other.score end), "best")
  end
  game.round = game.round + 1
  return "start_turn", player.next
end
