-- A round is four steps: dance, guess, score and tidy_up. The variants replace `guess`,
-- or change the constants that say how far each card moves a player.
local list = require("lib.list")

--- In the order of the component list, however the option lists them.
---@return Kind[]
local function figures_in_play()
  local chosen = {}
  for number, figure in ipairs(components.figures) do
    local wanted = number <= constants.figures
    if options.figures then wanted = list.contains(options.figures, figure.id) end
    if wanted then chosen[#chosen + 1] = figure end
  end
  return chosen
end

--- Rule `setup`.
function steps.setup()
  for _, figure in ipairs(figures_in_play()) do
    game.figures:create(figure)
    game.card_pile:create(figure)
  end
  if options.shuffle then game.card_pile:shuffle() end
  for _, card in ipairs(game.card_pile:fill(game.cards)) do card.slot = card.cell end
  announce("cards-laid")
  return "dance", players[1]
end

--- Rules `seven-dancers` and `glimpse`.
---@param dancer Player
function steps.dance(dancer)
  game.dancer = dancer
  game.figures:move_all(dancer.box)
  local dancers = constants.dancers
  local _, figures = ask(dancer, prompt("ask-dancers", dancers), offer.dance(order_of(dancer.box, dancers)))
  for _, figure in ipairs(figures) do figure:move_under(dancer.dance) end
  glimpse(figures, dancer.others)
  return "guess"
end

--- Rule `guess`.
function steps.guess()
  for _, guesser in ipairs(game.dancer.others) do
    local verb, card = ask(guesser, prompt("ask-guess"), offer.take(one_of(game.cards)), offer.pass())
    if verb == "take" then card:move_to(guesser.taken) end
  end
  return "score"
end

---@param card Piece
---@return boolean
local function stayed_away(card)
  return game.dancer.box:has(card.id)
end

---@param player Player
---@param squares integer
local function advance(player, squares)
  if squares == 0 then return end
  player.path = player.path + squares
  log("moves", player, squares, player.path)
end

--- Moves a guesser, and returns how many of their cards were wrong.
---@param guesser Player
---@return integer
local function judge(guesser)
  local right, wrong = 0, 0
  for _, card in ipairs(guesser.taken) do
    card:turn_up()
    if stayed_away(card) then
      right = right + 1
      log("right", guesser, card)
    else
      wrong = wrong + 1
      log("wrong", guesser, card)
    end
  end
  advance(guesser, right * constants.right + wrong * constants.wrong)
  return wrong
end

--- Rules `score` and `win`.
function steps.score()
  local dancer = game.dancer
  show(dancer.box)
  local untaken, fooled = #dancer.box, 0
  for _, guesser in ipairs(dancer.others) do
    local wrong = judge(guesser)
    fooled = fooled + wrong
    untaken = untaken - (#guesser.taken - wrong)
  end
  advance(dancer, fooled * constants.fooled + untaken * constants.unclaimed)

  local winners = list.filter(players, function(player) return player.path == options.path and not player.resigned end)
  if #winners > 0 then return result(winners, "target") end
  announce("scored")
  return "tidy_up"
end

--- Rule `score`: the cards go back, and the next player dances.
function steps.tidy_up()
  local dancer = game.dancer
  for _, card in ipairs(gather(dancer.others, "taken")) do
    card:move_to(card.slot)
    card:turn_down()
  end
  dancer.box:move_all(game.figures)
  dancer.dance:move_all(game.figures)
  return "dance", dancer.next
end

---@param player Player
function hooks.score(player)
  return player.path
end
