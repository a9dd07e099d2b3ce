-- A turn: get ready, play a spell and an item, draw. Its steps are ready, end_lasting, act and draw.
-- Each card that is played leaves `act` for the steps respond and resolve (chain.lua), and comes back.
local asking = require("turnier.asking")
local cards = require("turnier.cards")
local chain = require("turnier.chain")
local items = require("turnier.items")
local list = require("lib.list")
local stack = require("lib.stack")

function rules.one_spell() return game.spells_left > 0 end
function rules.one_item() return game.items_left > 0 end

--- Rule `ready`.
function steps.ready(player)
  game.active = player
  game.spells_left, game.items_left = constants.spells_a_turn, constants.items_a_turn
  log("turn", player)
  items.ready(player)
  announce("turn-started", player)
  return #player.lasting > 0 and "end_lasting" or "act"
end

--- Rule `ready`: each lasting spell acts once more, and is discarded.
function steps.end_lasting()
  local player = game.active
  local spell = player.lasting[1]
  if not spell then return "act" end
  log("ends", player, spell)
  if cards.has_target(spell) then cards.perform(spell, player, spell.aimed_at, spell.given) end
  cards.put_away(spell)
  asking.settle()
  return "end_lasting"
end

--- By seat, the offers of a turn. They are built once, and read the table whenever they are asked.
local actions = list.map(players, function(player)
  return {
    offer.draw(one_of({ "spells", "items" })),
    cards.cast(player, false):only_if(rules.one_spell),
    cards.use(player, false):only_if(rules.one_item),
  }
end)

--- Rules `one-spell` and `one-item`.
function steps.act()
  local player = game.active
  local verb, choice, target, own = asking.ask(player, actions[player.seat], prompt("ask-action"))
  if verb == "draw" then return "draw", player, choice end
  if verb == "cast" then
    game.spells_left = game.spells_left - 1
  else
    game.items_left = game.items_left - 1
  end
  chain.play(choice, player, target, own)
  return stack.open()
end

--- Rule `draw`.
function steps.draw(player, deck)
  game.active = nil
  if deck == "spells" then
    game.spells:deal(player.hand, constants.spells_drawn)
  else
    items.draw(player, constants.items_drawn)
  end
  asking.settle()
  announce("turn-ended", player)
  return "ready", player.next
end
