local list = require("lib.list")

local function ids(kinds) return one_of(list.map(kinds, function(kind) return kind.id end)) end

function rules.named(_, card) return card:is(game.asked) end
function rules.honest(player) return not player.hand:has(game.asked) end

function steps.setup()
  for _, pile in ipairs({ game.guests, game.tools, game.rooms }) do
    pile:deal(game.envelope)
    pile:deal(game.deck, #pile)
  end
  game.deck:shuffle()
  for n = 1, #game.deck do game.deck:deal(players[n % #players + 1].hand) end
  return "turn", players[1]
end

function steps.turn(player)
  game.turns = game.turns + 1
  if game.turns > 40 then return result(nil) end
  local _, guest, tool, room = ask(player, offer.suggest(ids(components.guest), ids(components.tool), ids(components.room)))
  game.asked = { guest, tool, room }
  for _, other in ipairs(player.others) do
    local _, card = ask(other, offer.show(one_of(other.hand):where(rules.named)), offer.pass():only_if(rules.honest))
    learn(players, card or other.hand, game.asked)
    if card then
      learn(player, card)
      break
    end
  end
  return "turn", player.next
end
