-- A game is a chain of steps. Each ends by naming the next one, or with a result.

function steps.setup()
  for _, player in ipairs(players) do
    game.deck:deal(player.hand, options.hand_size)
  end
  return "turn", players[1]
end

---@param player Player
function steps.turn(player)
  local _, card = ask(player, offer.play(one_of(player.hand)))
  card:move_to(game.discard)
  effects[card.effect](card, player)
  log("points", player, player.score)
  if player.score >= options.goal then return result(player, "goal", player) end
  game.deck:deal(player.hand)
  return "turn", player.next
end

-- Cards name these effects in cards.yaml.

---@param card Piece
---@param player Player
function effects.gain(card, player)
  player.score = player.score + card.amount
end

---@param card Piece
---@param player Player
function effects.steal(card, player)
  local taken = math.min(card.amount, player.next.score)
  player.next.score = player.next.score - taken
  player.score = player.score + taken
end
