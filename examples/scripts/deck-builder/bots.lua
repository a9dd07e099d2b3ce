-- How the bots `script` and `script:big-money` play. No rule rests on them.

--- Land is dead weight in a deck, so it is worth more as the end comes near.
---@param player Player
---@param card Piece
local function worth_getting(player, card)
  local is_late = game.round > options.rounds - 3 or game.supply:count("manor") <= 2
  if card:is("land") then return (is_late or card:is("manor")) and 3 * card.points or -1 end
  if card:is("money") then return 3 * card.worth - 4 end
  return game.round <= 2 + player.seat % 2 and kinds[card.id].cost - 1.5 or 1
end

---@param player Player
---@param move table
function hooks.policy(player, move)
  if move.verb == "play" then return 100 + (move.card.gives and move.card.gives.actions or 0) end
  if move.verb == "buy" or move.verb == "take" then return worth_getting(player, move.card) end
  if move.verb == "react" then return 1 end
  local rating = 0
  for _, card in ipairs(move.cards or {}) do
    if move.verb == "scrap" then
      rating = rating + (card:is("weeds") and 2 or card:is("cottage") and game.round < 6 and 1 or -1)
    else
      rating = rating - (card.worth or card:is("land") and 0 or 2)
    end
  end
  return rating
end

--- The same rules of thumb, but it buys only money and land.
---@param player Player
---@param move table
function strategies.big_money(player, move)
  if move.verb == "buy" and move.card:is("townsfolk") then return -1 end
  return hooks.policy(player, move)
end
