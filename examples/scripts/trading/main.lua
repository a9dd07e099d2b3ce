-- A day is a morning, a market and an evening. At the market ask_open lets anyone move next.
local amounts = require("lib.amounts")
local list = require("lib.list")

function rules.proposals(player) return player.proposals > 0 and #player.stall == 0 end
function rules.on_offer(_, seller) return #seller.stall > 0 end
function rules.payment(player, seller) return amounts.within(seller.wants, player.hand) end
function rules.needs(player, order) return amounts.within(order.needs, player.hand) end

--- Ends a player's offer, whose goods go to a hand.
---@param seller Player
---@param taker Player
local function clear_stall(seller, taker)
  seller.stall:move_all(taker.hand)
  seller.wants = {}
end

--- Everyone is asked, so nobody learns who could not pay. A player who is done has no move.
---@param player Player
local function deals(player)
  if player.done then return end
  local most = constants.largest_lot
  return
    offer.propose {
      give = amounts_of(player.hand, 1, most),
      want = amounts_of(components.goods, 1, most),
    }:only_if(rules.proposals),
    offer.accept(one_of(player.others):where(rules.on_offer):where(rules.payment)),
    #player.stall > 0 and offer.withdraw(),
    offer.done():default()
end

function steps.setup()
  return "morning", players[1]
end

--- Rule `market-day`.
---@param first Player
function steps.morning(first)
  game.day = game.day + 1
  log("day", game.day)
  game.order_book:fill(game.orders)
  for _, order in ipairs(game.orders) do log("order", order) end
  for _, player in ipairs(first.clockwise) do
    game.fields:deal(player.hand, constants.harvest)
    player.proposals, player.done = constants.proposals, false
  end
  return "market", first
end

--- Rules `lot`, `proposals` and `payment`: one move at the market, by whoever is first.
---@param first Player
function steps.market(first)
  local move = by_name(ask_open(players, prompt("ask-market"), deals))
  local player = move.player
  if move.verb == "propose" then
    amounts.move(move.give, player.hand, player.stall)
    player.wants, player.proposals = move.want, player.proposals - 1
    for _, other in ipairs(player.others) do other.done = false end
  elseif move.verb == "accept" then
    amounts.move(move.from.wants, player.hand, move.from.hand)
    clear_stall(move.from, player)
  elseif move.verb == "withdraw" then
    clear_stall(player, player)
  else
    player.done = true
  end
  if #list.filter(players, function(each) return each.done end) < #players then return "market", first end
  for _, each in ipairs(players) do clear_stall(each, each) end
  return "evening", first, first
end

--- Rules `needs` and `most-points`.
---@param first Player
---@param player Player
function steps.evening(first, player)
  local verb, order = ask(player, prompt("ask-fill"),
    offer.fill(one_of(game.orders):where(rules.needs)), offer.pass():default())
  if verb == "fill" then
    amounts.move(order.needs, player.hand, game.sold)
    order:move_to(player.filled)
    player.score = player.score + order.points
    return "evening", first, player
  end
  if player.next ~= first then return "evening", first, player.next end
  if game.day < options.days then return "morning", first.next end
  local playing = list.filter(players, function(each) return not each.resigned end)
  local winners = list.best(playing, function(each) return each.score end)
  return result(winners, "points", winners[1].score)
end
