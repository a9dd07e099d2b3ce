-- Both players bid at once: ask_sealed shows neither answer until both are in.
local first, second = players[1], players[2]

-- What never changes can be read once, while the script loads. Studies then run a little faster.
local MIN_BID, HORIZON = options.min_bid, options.horizon
local MIDDLE = options.size + 1
local ASK_BID = prompt("ask-bid")

--- Rule `purse`.
---@param player Player
local function bids(player)
  local purse = player.coins
  return offer.bid(number(math.min(MIN_BID, purse), purse))
end

---@param player Player
function computed.pushes_towards(player) return player == first and 2 * MIDDLE or 0 end

function steps.setup()
  return "round"
end

--- Rule `the-push`.
function steps.round()
  if first.coins == 0 and second.coins == 0 then return "judge" end
  local answers = ask_sealed(players, ASK_BID, bids)
  local up, down = answers[1].coins, answers[2].coins
  first.coins, second.coins = first.coins - up, second.coins - down

  if up ~= down then
    local pusher = up > down and first or second
    local cell = game.marker + (up > down and 1 or -1)
    game.marker = cell
    if cell == 0 or cell == 2 * MIDDLE then return result(pusher, "pushed-off") end
    log("pushed", pusher, cell)
  end

  local round = game.round
  if round == HORIZON then return "judge" end
  game.round = round + 1
  return "round"
end

--- Rule `the-ending`.
function steps.judge()
  if game.marker == MIDDLE then return result(nil, "middle") end
  local loser = game.marker < MIDDLE and first or second
  return result(loser.opponent, "half", loser)
end
