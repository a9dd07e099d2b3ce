-- No line here hides a card. The zones in game.yaml say who sees what.
local list = require("lib.list")

---@param player Player
local function pay_a_chip(player)
  player.score = player.score - 1
  game.pot = game.pot + 1
end

--- Asks a player to bet or pass, and returns whether they bet.
---@param player Player
---@return boolean
local function bets(player)
  local question = game.pot > #players and "ask-call" or "ask-open"
  player.betting = ask(player, prompt(question), offer.pass(), offer.bet()) == "bet"
  if player.betting then pay_a_chip(player) end
  return player.betting
end

---@param winner Player
local function take_the_pot(winner)
  winner.score = winner.score + game.pot
  game.pot = 0
end

---@param player Player
local function is_playing(player) return not player.resigned end

--- Rule `the-deal`.
function steps.setup()
  for _, player in ipairs(players) do
    pay_a_chip(player)
    game.deck:deal(player.hand)
  end
  return "betting"
end

--- Rule `one-bet`.
function steps.betting()
  for _, opener in ipairs(players) do
    if bets(opener) then
      local callers = list.filter(opener.others, bets)
      if #callers > 0 or opener.resigned then return "showdown", list.with(callers, opener) end
      take_the_pot(opener)
      return result(opener, "folded")
    end
  end
  return "showdown", players
end

--- Rule `the-pot`. Whoever has resigned cannot win. If all the rivals have, the others show for the pot.
---@param rivals Player[]
function steps.showdown(rivals)
  if #list.filter(rivals, is_playing) == 0 then rivals = list.filter(players, is_playing) end
  for _, player in ipairs(rivals) do
    player.hand:move_all(player.shown)
    log("shows", player, player.shown[1])
  end
  local winner = list.best(list.filter(rivals, is_playing), function(player) return player.shown[1].value end)[1]
  take_the_pot(winner)
  return result(winner, "best-card", winner.shown[1])
end
