-- All three moves are always offered. only_if closes one, and names the rule that a refusal cites.

function rules.owing(player) return player.stake < player.opponent.stake end
function rules.raise_limit() return game.raises < constants.most_raises end

---@param winner Player
local function take_the_pot(winner)
  local loser = winner.opponent
  winner.score, loser.score = loser.stake, -loser.stake
end

--- A pair with the public card beats any single card.
---@param player Player
---@return integer
local function strength(player)
  local rank = player.shown[1].rank
  return rank == game.public[1].rank and rank + #components.cards or rank
end

--- Rule `the-deal`.
function steps.setup()
  for _, player in ipairs(players) do
    player.stake = constants.ante
    game.deck:deal(player.hand)
  end
  return "bet", players[1]
end

--- Rules `owing` and `raise-limit`.
---@param player Player
function steps.bet(player)
  local other = player.opponent
  local owed = other.stake - player.stake
  local verb = ask(player, owed > 0 and prompt("ask-answer", other, owed) or prompt("ask-open"),
    offer.fold():only_if(rules.owing), offer.call(), offer.raise():only_if(rules.raise_limit))
  if verb == "fold" then
    take_the_pot(other)
    return result(other, "folded", player)
  elseif verb == "raise" then
    player.stake = other.stake + constants.raises[game.round]
    game.raises = game.raises + 1
    return "bet", other
  end
  player.stake = other.stake
  if player == players[1] and game.raises == 0 then return "bet", other end
  return game.round == 1 and "public_card" or "showdown"
end

--- Rule `two-rounds`.
function steps.public_card()
  game.round, game.raises = 2, 0
  game.deck:deal(game.public)
  return "bet", players[1]
end

--- Rule `best-hand`.
function steps.showdown()
  for _, player in ipairs(players) do
    player.hand:move_all(player.shown)
    log("shows", player, player.shown[1])
  end
  local lead = strength(players[1]) - strength(players[2])
  if lead == 0 then return result(nil, "split") end
  local winner = lead > 0 and players[1] or players[2]
  take_the_pot(winner)
  return result(winner, "better-hand", winner.shown[1], winner.opponent.shown[1])
end
