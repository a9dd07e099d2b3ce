-- Each line that ends in a comment must draw that warning, and no other line any.
local waiting = require("shazamm.waiting")

function steps.slips(player)
  player.score = player.scroe + 1 -- undefined-field
  player.scroe2 = 1 -- inject-field
  local _, card = ask(player, offer.play_card(one_of(game.deck)))
  print(card.wroth) -- undefined-field
  print(game.deck:first().playedby) -- undefined-field
  print(game.deck[1].also.gian) -- undefined-field
  print(kinds["nil"].wroth) -- undefined-field
  game.dekc2 = 1 -- inject-field
  print(game.dekc) -- undefined-field
  print(players[1].smuggled) -- undefined-field
  print(game.smuggled) -- undefined-field
  print(options.handsize) -- undefined-field
  print(constants.prices.hihg) -- undefined-field
  print(components.crads) -- undefined-field
  print(offer.play_crad()) -- undefined-field
  print(offer.pass(number(1, 2))) -- redundant-parameter
  print(by_name(ask(player)).crad) -- undefined-field
  print(one_of(game.deck):where(rules.own_crad)) -- undefined-field
  player.next.tired = 3 -- assign-type-mismatch
  card.private = 3 -- assign-type-mismatch
  log("plaid") -- param-type-mismatch
  log("smuggled") -- param-type-mismatch
  roll("d7") -- param-type-mismatch
  announce("card-plaid") -- param-type-mismatch
  gather(players, "hnad") -- param-type-mismatch
  require("lib.list").bset() -- undefined-field
  waiting.cancel_twin() -- undefined-field
  print(os.time()) -- undefined-global
end

function rules.onw_card() end -- inject-field
function hooks.scoer() end -- inject-field
function computed.hand_limt() end -- inject-field
function rules.own_card(player) return player.hnad end -- undefined-field
function computed.hand_limit(player) return player.hnad end -- undefined-field
function hooks.policy(_, move) return move.crad end -- undefined-field
constrain("play-crad", rules.own_card) -- param-type-mismatch
constrain("play-card", "crad", rules.own_card) -- param-type-mismatch
modify("hand-limt", "played", function() end) -- param-type-mismatch
