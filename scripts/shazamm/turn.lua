-- A turn: the sealed bids, the spells, the push and the payment.
local waiting = require("shazamm.waiting")

local first, second = players[1], players[2]

---@param player Player
local function plays(player)
  return offer.play(number(1, player.mana), some_of(player.hand))
end

--- Rules `bid` and `hand`.
function steps.turn()
  announce("turn-started")
  for _, play in ipairs(ask_sealed(players, prompt("ask-bid"), plays)) do
    local player = play.player
    player.bid, player.attack, player.cost = play.bid, play.bid, play.bid
    player.resisting = false
    player.laid_before, player.laid = player.laid, {}
    for _, card in ipairs(play.cards) do
      if card:is("spells") then waiting.add(card, player) end
    end
  end
  game.push, game.loser_wins, game.pushed = constants.push, false, nil
  announce("spells-laid")
  return "spells"
end

--- Rules `cancel` and `order`.
function steps.spells()
  if game.silenced_by then waiting.lose_all(game.silenced_by) end
  waiting.cancel_twins()
  waiting.resolve(constants.push_order)
  return game.round_over and "end_turn" or "push"
end

--- The wall never passes a wizard.
---@param player Player
---@param tiles integer
local function move_wall_towards(player, tiles)
  local before = game.wall
  if player == first then
    game.wall = math.max(before - tiles, player.wizard)
  else
    game.wall = math.min(before + tiles, player.wizard)
  end
  if game.wall ~= before then log("pushed", player, game.wall) end
end

--- Rule `push`.
function steps.push()
  if first.attack == second.attack then
    log("tie", first.attack, game.wall)
    return "pay"
  end
  log("attacks", first, first.attack, second, second.attack)
  local loser = first.attack < second.attack and first or second
  if game.loser_wins then loser = loser.opponent end
  if loser.resisting then
    log("resisted", loser)
  elseif game.push > 0 then
    move_wall_towards(loser, game.push)
    game.pushed = loser
    announce("wall-pushed", loser)
  end
  return "pay"
end

--- Rule `push`: both pay, among the last spells.
function steps.pay()
  waiting.resolve(constants.pay_order)
  for _, player in ipairs(players) do player.mana = player.mana - player.cost end
  waiting.resolve()
  log("mana", first, first.mana, second, second.mana)
  return "end_turn"
end

--- Rule `round-end`.
function steps.end_turn()
  announce("turn-ended")
  if game.round_over then return "collapse" end
  for _, player in ipairs(players) do
    if game.wall == player.wizard then
      log("reached", player)
      return "collapse"
    end
  end
  for _, player in ipairs(players) do
    if player.mana == 0 then
      log("exhausted", player)
      move_wall_towards(player, player.opponent.mana)
      return "collapse"
    end
  end
  return "turn"
end
