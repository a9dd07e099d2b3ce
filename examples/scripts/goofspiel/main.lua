-- With hidden bids, the winner of a prize is news drawn from secrets, so it is told with disclose.
local list = require("lib.list")

--- The player whose bid in that round was the highest, unless there was a tie.
---@param round integer
---@return Player?
local function sole_highest(round)
  local highest = list.best(players, function(player) return player.bids[round].value end)
  return #highest == 1 and highest[1] or nil
end

---@param player Player
local function bids(player) return offer.bid(one_of(player.hand)) end

---@param player Player
local function points(player) return player.score end

---@param player Player
local function is_playing(player) return not player.resigned end

function steps.setup()
  if options.prizes == "random" then game.prizes:shuffle() end
  return "round", 1
end

--- Rules `highest-bid` and `most-points`. In the last round everyone has one card, and is not asked.
---@param round integer
function steps.round(round)
  local prize = options.prizes == "random" and game.prizes[1] or game.prizes[#game.prizes]
  prize:move_to(game.shown)
  log("prize", prize)
  if round < options.cards then
    for _, bid in ipairs(ask_sealed(players, prompt("ask-bid", prize), bids)) do
      bid.card:move_to(bid.player.bids)
    end
  else
    for _, player in ipairs(players) do player.hand:move_all(player.bids) end
  end
  if options.bids == "open" then
    for _, player in ipairs(players) do player.bids[round]:turn_up() end
  end

  local winner = sole_highest(round)
  if winner then
    disclose("won", winner, prize)
    prize.winner, winner.score = winner, winner.score + prize.value
  else
    disclose("tied", prize)
  end
  if round < options.cards then return "round", round + 1 end

  if #list.best(players, points) == #players then return result(nil, "level") end
  local leaders = list.best(list.filter(players, is_playing), points)
  return result(leaders, "points", leaders[1].score)
end

--- A bot's guess at the hidden bids must give each prize to the player who won it.
function hooks.plausible()
  for round = 1, #players[1].bids do
    if sole_highest(round) ~= game.shown[round].winner then return false end
  end
  return true
end
