-- The hands are `seen-by: others`. What a hint tells its receiver is passed on with learn.
local marks = require("hints.marks")

function rules.hint_left() return game.hints > 0 end
function rules.fitting(_, clue, partner) return partner.hand:has(clue) end

---@param partner Player
local function clues_for(_, partner) return one_of(constants.clues):where(rules.fitting, partner) end

--- A hint also tells what the other cards are not.
---@param partner Player
---@param clue string
local function hint(partner, clue)
  game.hints = game.hints - 1
  disclose("hinted", clue, partner.hand:list(clue))
  learn(players, partner.hand, clue)
  marks.add(partner.hand, clue)
end

--- Rule `the-towers`.
---@param card Piece
local function play(card)
  local tower = game[card.colour]
  if card.number == #tower + 1 then return card:move_to(tower) end
  card:move_to(game.discard)
  game.lives = game.lives - 1
  log("misplayed", card, game.lives)
end

function steps.setup()
  for _, player in ipairs(players) do game.deck:deal(player.hand, options.hand_size) end
  return "turn", players[1]
end

--- Rules `your-turn` and `the-ending`.
---@param player Player
function steps.turn(player)
  if #player.hand == 0 then return result(nil, "no-cards", player) end
  local verb, chosen, clue = ask(player, prompt("ask-turn"),
    offer.play(one_of(player.hand)),
    offer.discard(one_of(player.hand)),
    offer.hint(one_of(player.others), clues_for):only_if(rules.hint_left))
  if verb == "hint" then
    hint(chosen, clue)
    return "turn", player.next
  elseif verb == "play" then
    play(chosen)
  else
    chosen:move_to(game.discard)
    game.hints = game.hints + 1
  end
  if game.lives == 0 then return result(nil, "no-lives") end
  if #game.gold + #game.violet == 2 * constants.height then return result(players, "built") end
  game.deck:deal(player.hand)
  return "turn", player.next
end
