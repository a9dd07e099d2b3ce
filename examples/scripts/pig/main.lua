-- Each roll is a step of its own, so a turn is `turn` again and again until a 1 or a hold.

function rules.roll_first() return game.at_stake > 0 end

function steps.setup()
  return "turn", players[1]
end

--- Rules `roll-first` and `the-roll`.
---@param player Player
function steps.turn(player)
  local question = game.at_stake > 0 and prompt("ask-roll", game.at_stake) or prompt("ask-first-roll")
  if ask(player, question, offer.roll(), offer.hold():only_if(rules.roll_first)) == "hold" then
    return "bank", player
  end
  local face = roll("die")
  if face == 1 then
    log("bust", player)
    game.at_stake = 0
    return "turn", player.next
  end
  game.at_stake = game.at_stake + face
  log("at-stake", game.at_stake)
  if player.score + game.at_stake >= options.goal then return "bank", player end
  return "turn", player
end

--- Rule `holding-on`.
---@param player Player
function steps.bank(player)
  player.score, game.at_stake = player.score + game.at_stake, 0
  if player.score >= options.goal and not player.resigned then return result(player, "goal", player.score) end
  log("banked", player, player.score)
  return "turn", player.next
end
