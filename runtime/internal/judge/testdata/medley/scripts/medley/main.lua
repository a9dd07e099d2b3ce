local function stir(n) game.sum = (game.sum * 7 + n + 1) % 101 end
local function stir_flag(flag) stir(flag and 1 or 0) end
local function worth(card) stir(card and card.value or 0) end
local function discard(card) if card then card:move_to(game.heap) end end
local function gold(card) stir_flag(card and card:is("gold")) end

function rules.gold(_, card) return card:is("gold") end
function rules.fresh(_, card) return not card.marked end
function rules.rising(_, _, cards) return cards[2].value > cards[1].value end
function rules.even() return game.sum % 2 == 0 end
rules.high = must.be_at_least("value")
function rules.gilded(player) return player.hand:has("gold") end
function rules.spares_gold(player, card)
  return suppose(function()
    card:move_to(game.heap)
    return player.hand:has("gold")
  end)
end
function rules.odd(_, card) return card.position % 2 == 1 end

-- An act has the zone that it wants dealt, a verb, what it does, and the verb's further fields.
local acts = {}
local function act(id, zone, verb, does, fields) acts[id] = { zone = zone, verb = verb, does = does, fields = fields } end
local function hand(player) return one_of(player.hand) end
local function two(player) return some_of(player.hand, 2) end

act("draw", "hand", "do", function(player) game.deck:deal(player.hand) end)
act("steal", "hand", "do", function(player) player.next.hand:deal(player.hand) end)
act("play", "hand", "name", function(_, card) worth(card) discard(card) end, hand)
act("play-gold", "hand", "name", function(_, card) discard(card) end, function(player) return hand(player):where(rules.gold) end)
act("reveal", "hand", "name", function(_, card) show(card) end, hand)
act("give", "hand", "hide", function(player, card) card:move_to(player.next.hand) end, hand)
act("give-gold", "hand", "hide", function(player, card) card:move_to(player.next.hand) end, function(player) return hand(player):where(rules.gold) end)
act("lay", "hand", "hide", function(_, card) card:move_to(game.row) end, hand)
act("stock", "hand", "hide", function(_, card) card:move_to(game.stock) end, hand)
act("return", "hand", "hide", function(_, card) card:move_to(game.deck) game.deck:shuffle() end, hand)
act("under", "hand", "hide", function(_, card) card:move_under(game.deck) end, hand)
act("burn", "hand", "hide", function(_, card) card:destroy() end, hand)
act("keep", "hand", "hide", function(_, card) game.kept = card end, hand)
act("keep-open", "hand", "name", function(_, card) game.kept = card end, hand)
act("mark", "hand", "hide", function(_, card) card.marked = true end, hand)
act("play-marked", "hand", "name", function(_, card) stir_flag(card.marked) discard(card) end, hand)
act("play-fresh", "hand", "name", function(_, card) discard(card) end, function(player) return hand(player):where(rules.fresh) end)
act("play-kept", "hand", "name", function(_, card) stir_flag(card == game.kept) discard(card) end, hand)
act("pair", "hand", "both", function(_, cards) worth(cards[1]) discard(cards[2]) end, two)
act("bury", "hand", "bury", function(_, cards) for _, card in ipairs(cards) do card:move_to(game.row) end end, two)
act("count", "hand", "do", function(player) stir(player.hand:count("gold")) end)
act("has", "hand", "do", function(player) stir_flag(player.hand:has("c")) end)
act("add", "hand", "do", function(player)
  local total = 0
  for _, card in ipairs(player.hand) do total = total + card.value end
  stir(total)
end)
act("lowest", "hand", "do", function(player) discard(player.hand[1]) end)
act("read-lowest", "hand", "do", function(player) worth(player.hand[1]) end)
act("list-lowest", "hand", "do", function(player) worth(player.hand:list()[1]) end)
act("first-a", "hand", "do", function(player) discard(player.hand:first("a")) end)
act("shed-gold", "hand", "do", function(player) player.hand:move_all(game.stock, "gold") end)
act("draw-and-play", "hand", "do", function(player)
  local drawn = game.deck:deal(player.hand)
  if not drawn then return end
  local _, _, card = ask(player, offer.name(one_of({ "wait" }), hand(player)))
  worth(drawn)
  discard(card)
end)
act("draw-and-carry", "hand", "do", function(player) return game.deck:deal(player.hand) end)
act("first-gold", "hand", "do", function(player) discard(player.hand:first("gold")) end)
act("spread", "hand", "do", function(player) player.hand:move_all(game.row) end)
act("fold", "hand", "do", function(player) player.hand:move_all(game.heap) end)
act("spy", "hand", "do", function(player) show(player.next.hand, player) end)
act("tip", "hand", "do", function(player) tell(player, "says", player.next.hand:count("gold")) end)
act("hint", "hand", "do", function(player) disclose("says", player.hand:has("a")) end)
act("unstock", "hand", "do", function(player) game.stock:deal(player.hand) end)
act("read-kept", "hand", "do", function() if game.kept then worth(game.kept) end end)
act("peek", "hand", "do", function(player) glimpse(game.deck:top(1), player) end)
act("mill", "hand", "do", function() worth(game.deck:deal(game.heap)) end)
act("count-deck", "hand", "do", function() stir(game.deck:count("gold")) end)
act("reshuffle", "hand", "do", function() game.heap:move_all(game.deck) game.deck:shuffle() end)
act("extra", "hand", "do", function(player) game.spare:deal(player.hand) end)
act("merge", "hand", "do", function() game.spare:move_all(game.deck) game.deck:shuffle() end)
act("forge", "hand", "do", function(player) player.hand:create("b") end)
act("bag", "hand", "hide", function(_, card) card:move_to(game.bag) end, hand)
act("unbag", "hand", "do", function(player) game.bag:deal(player.hand) end)
act("rack", "hand", "hide", function(player, card) card:move_to(player.rack) end, hand)
act("rack-all", "hand", "do", function(player) player.hand:move_all(player.rack) end)
act("unrack", "hand", "flash", function(_, card) worth(card) discard(card) end, function(player) return one_of(player.rack, player.hand) end)
act("swap", "hand", "do", function(player)
  local own = player.hand:list()
  player.next.hand:move_all(player.hand)
  for _, card in ipairs(own) do card:move_to(player.next.hand) end
end)
act("claim", "hand", "hide", function(player, card) card.owner = player end, hand)
act("play-owned", "hand", "name", function(_, card) stir_flag(card.owner) discard(card) end, hand)
act("play-high", "hand", "hide", function(_, card) card:move_to(game.stock) end, function(player) return hand(player):where(rules.high, 3) end)
act("maybe", "hand", "hide", function(_, card) discard(card) end, function(player) return hand(player):optional() end)
act("any-two", "hand", "bury", function(_, cards) for _, card in ipairs(cards) do card:move_to(game.stock) end end, function(player) return some_of(player.hand, 1, 2) end)
act("sort", "hand", "sort", function(_, cards) for _, card in ipairs(cards) do card:move_to(game.deck) end end, function(player) return order_of(player.hand, 2) end)
act("bid", "hand", "bid", function(_, n) stir(n) end, function(player) return number(0, player.hand:count("gold")) end)
act("roll", "hand", "do", function(player) stir(roll("die", player)) end)
act("can-gold", "hand", "do", function(player) stir_flag(can(player, offer.shed(hand(player):where(rules.gold)))) end)
act("gather", "hand", "do", function() worth(gather(players, "hand", "gold")[2]) end)
act("top-two", "hand", "do", function(player) worth(player.hand:top(2)[2]) end)
act("clear-gold", "hand", "do", function(player) player.hand:clear("gold") stir(#player.hand) end)
act("at-least", "hand", "do", function(player) stir_flag(at_least(2, { player.hand, player.next.hand }, "gold")) end)
act("point", "hand", "do", function(player) disclose("points", player.hand:list("gold")) end)
act("scry", "hand", "sort", function(_, cards) for _, card in ipairs(cards) do card:move_to(game.deck) end end, function() return order_of(game.stock, 2) end)

act("learn-hand", "hand", "do", function(player) learn(player, player.next.hand) end)
act("learn-gold", "hand", "do", function(player) learn(players, player.hand, "gold") end)
act("learn-values", "hand", "do", function(player) learn(player, { player.next.hand, game.stock }, "value") end)
act("learn-shown", "hand", "hide", function(player, card) learn(players, card, { "a", "c" }) learn(player.next, card) end, hand)
act("learn-top", "hand", "do", function(player) learn(player, game.deck:top(2), "gold") end)
act("learn-count", "hand", "do", function(player) learn_count(player, player.next.hand, { "b", "c" }) end)
act("learn-lowest", "hand", "do", function(player) learn(player, player.next.hand:top(1), "gold") end)
act("learn-row", "row", "do", function(player) learn(player, game.row, "gold") end)
act("learn-one", "row", "name", function(player, card) learn(player, card) end, function() return one_of(game.row) end)
act("learn-slots", "slots", "do", function() learn_at_least(players, 2, game.slots, "gold") end)
act("learn-always", "hand", "do", function() end)
for _, id in ipairs(options.acts) do
  if id == "learn-always" then
    function hooks.knows(player) if player.hand:has("c") then learn(player, player.next.hand, "gold") end end
  end
end

local function camp(player) game.deck:deal(player.camp) return player.camp[#player.camp] end
act("might", "hand", "do", function(player) camp(player) stir(player.might) end)
act("might-laid", "hand", "hide", function(player, card) card:move_to(player.camp) stir(player.might) end, hand)
act("power", "hand", "hide", function(player, card) card:move_to(player.camp) stir(player.camp[1].power) end, hand)
act("power-of-all", "hand", "do", function(player) camp(player) for _, card in ipairs(in_play()) do stir(card.power) end end)
act("attach", "hand", "hide", function(player, card)
  local host = camp(player)
  card:move_to(player.camp)
  card.host, card.worn = host, true
end, hand)
act("strike-camp", "hand", "do", function(player) player.camp:deal(player.hand) stir(#player.camp) end)

local function shed(player, ...)
  local _, card = ask(player, ...)
  if card then card:move_to(game.stock) end
end
act("shed-either", "hand", "do", function(player)
  game.deck:deal(player.sleeve)
  shed(player, offer.shed(hand(player)), offer.shed(one_of(player.sleeve)), offer.shout())
  stir(#player.sleeve)
end)
act("shed-by-kind", "hand", "do", function(player)
  shed(player, offer.shed(hand(player):where(rules.gold)), offer.shed(hand(player):where(rules.high, 4)), offer.shout())
end)
act("shed-drawn", "hand", "do", function(player)
  local drawn = game.deck:deal(player.hand)
  if drawn then shed(player, offer.shed(hand(player)):default(drawn)) end
end)
act("shed-next", "hand", "do", function(player)
  if #player.next.hand > 0 then shed(player.next, offer.shed(hand(player.next))) end
end)
act("shed-sealed", "hand", "do", function()
  for _, answer in ipairs(ask_sealed(players, function(player) return offer.shed(hand(player)), offer.pass():default() end)) do
    if answer.card then answer.card:move_to(answer.player.next.hand) end
  end
end)
act("shed-rising", "hand", "do", function(player)
  local _, _, cards = ask(player, offer.sort(one_of({ "wait" }), order_of(player.hand, 2)):check(rules.rising), offer.pass():default())
  if cards then discard(cards[1]) end
end)

for _, name in ipairs({ "row", "slots" }) do
  local function zone() return game[name] end
  local function any() return one_of(zone()) end
  local function on(id, ...) act(name .. "-" .. id, name, ...) end
  on("take", "flash", function(player, card) card:move_to(player.hand) end, any)
  on("drop", "flash", function(_, card) worth(card) discard(card) end, any)
  on("turn", "flash", function(_, card) if card.face_up then card:turn_down() else card:turn_up() end end, any)
  on("look", "name", function(player, card) show(card, player) end, any)
  on("position", "flash", function(_, card) stir(card.position) end, any)
  on("odd", "flash", function(_, card) discard(card) end, function() return any():where(rules.odd) end)
  on("gold", "flash", function(_, card) discard(card) end, function() return any():where(rules.gold) end)
  on("mark", "flash", function(_, card) stir_flag(card.marked) card.marked = true end, any)
  on("keep", "flash", function(_, card) stir_flag(card == game.kept) game.kept = card end, any)
  on("carry", "flash", function(_, card) return card end, any)
  on("pair", "both", function(_, cards) worth(cards[1]) end, function() return some_of(zone(), 2) end)
  on("aim", "aim", function(_, card) discard(card) end, function()
    return any(), function(_, _, card) return number(card.position, card.position) end
  end)
  on("second", "do", function() gold(zone()[2]) end)
  on("first-gold", "do", function() discard(zone():first("gold")) end)
  on("count", "do", function() stir(zone():count("gold")) end)
  on("random", "do", function(player) zone():deal(player.hand) end)
  on("deal", "do", function() game.deck:deal(zone()) end)
  on("stack", "do", function() zone():move_all(game.stock) worth(game.stock[1]) end)
  on("show", "do", function(player) show(zone(), player) end)
  on("secret", "hide", function(player, card) card:move_to(player.hand) end, any)
  on("secret-mark", "hide", function(_, card) card.marked = true end, any)
  on("fresh", "flash", function(_, card) discard(card) end, function() return any():where(rules.fresh) end)
  on("order", "both", function(_, cards) worth(cards[1]) discard(cards[2]) end, function() return order_of(zone(), 2) end)
  on("bottom", "flash", function(_, card) card:move_under(game.deck) end, any)
  on("list", "do", function() worth(zone():list("gold")[1]) end)
  on("point", "flash", function(_, card) disclose("points", card) end, any)
end
act("row-front", "row", "flash", function(_, card) card:move_to(game.row, 1) end, function() return one_of(game.row) end)
act("row-reverse", "row", "do", function()
  local cards = {}
  for _, card in ipairs(game.row) do table.insert(cards, 1, card) end
  game.row:arrange(cards)
end)
act("slots-fill", "slots", "do", function() game.deck:fill(game.slots) end)
act("slots-empty", "slots", "do", function() stir(tonumber((game.slots:empty_cells()[1] or game.slots:cell("1")).name)) end)
act("slots-name", "slots", "flash", function(_, card) stir(tonumber(card.cell.name)) end, function() return one_of(game.slots) end)
act("slots-spot", "slots", "flash", function(_, card) stir_flag(card.cell == game.spot) game.spot = card.cell end, function() return one_of(game.slots) end)
act("slots-swap", "slots", "flash", function(_, card)
  local cell = card.cell
  discard(card)
  game.deck:deal(cell)
end, function() return one_of(game.slots) end)
act("slots-near", "slots", "flash", function(_, card) stir(#card.cell.neighbours) end, function() return one_of(game.slots) end)
act("ring-drop", "ring", "flash", function(_, card) stir(#card.cell.neighbours) discard(card) end, function() return one_of(game.ring:list()) end)
act("ring-cell", "ring", "name", function(_, cell) gold(cell[1]) end, function() return one_of(game.ring) end)

local function tiles() return one_of(game.land:list()) end
local function frontier() return one_of(game.land:frontier()) end
act("land-lay", "land", "name", function(_, cell) game.deck:deal(cell) end, frontier)
act("land-lift", "land", "flash", function(_, card) stir(card.cell.column + 2 * card.cell.row) discard(card) end, tiles)
act("land-shift", "land", "flash", function(_, card) card:move_to(game.land:frontier()[2]) end, tiles)
act("land-turn", "land", "flash", function(_, card) card.rotation = card.rotation + 90 stir_flag(card:edge("east") == "road") end, tiles)
act("land-spin", "land", "name", function(_, rotation) game.land:list()[1].rotation = rotation end, function()
  return #game.land > 0 and rotation_of(game.land:list()[1]) or one_of({})
end)
act("land-fit", "land", "name", function(_, cell)
  local card = game.deck:deal(game.row)
  if card and card:fits(cell, 90) then card.rotation = 90 card:move_to(cell) end
  stir(#game.land)
end, frontier)
act("land-region", "land", "flash", function(_, card) stir(#card.cell:region()) end, tiles)
act("land-regions", "land", "do", function() stir(#game.land:regions("gold")) end)
act("land-reach", "land", "name", function(_, cell) stir(#cell:within(2, "gold") + #cell:line("east", "c")) end, frontier)
act("land-roads", "land", "do", function() for _, road in ipairs(game.land:features("road")) do stir(#road.cells + road.open) end end)

local function shouts() return offer.shout(), offer.pass():default() end
act("ask", "hand", "do", function(player) stir_flag(ask(player.next, shouts()) == "shout") end)
act("ask-gold", "hand", "do", function(player)
  for _, other in ipairs(player.next.clockwise) do
    if other.hand:has("gold") then stir_flag(ask(other, shouts()) == "shout") else pass_over(other) end
  end
end)
act("ask-sealed", "hand", "do", function()
  for _, answer in ipairs(ask_sealed(players, shouts)) do stir_flag(answer.verb == "shout") end
end)
act("ask-even", "hand", "do", function(player)
  for _, other in ipairs(player.clockwise) do
    local shout = offer.shout():only_if(rules.even)
    if can(other, shout) then stir_flag(ask(other, shout, offer.pass():default()) == "shout") end
  end
end)
act("ask-twice", "hand", "do", function(player)
  for _ = 1, 2 do stir_flag(ask(player, shouts()) == "shout") end
end)
act("ask-race", "hand", "do", function()
  local first, verb = ask_race(players, shouts)
  stir(first.seat)
  stir_flag(verb == "shout")
end)
act("ask-open", "hand", "do", function(player)
  local first, verb = ask_open(players, function(other)
    return offer.shout():only_if(rules.gilded), other == player and offer.pass():default()
  end)
  stir(first.seat)
  stir_flag(verb == "shout")
end)

local function pay(player, goods, from)
  for good, n in pairs(goods) do
    for _ = 1, n do (from or player.hand):first(good):move_to(game.stock) end
    stir(n * kinds[good].value)
  end
end
local function goods(player) return amounts_of(player.hand, 1, 2) end
act("pay", "hand", "both", pay, goods)
act("pay-unseen", "hand", "bury", pay, goods)
act("pay-from-rack", "hand", "both", function(player, paid) pay(player, paid, player.rack) end, function(player) return amounts_of(player.rack, 1, 2) end)
act("wish", "hand", "bury", function(player, wished) stir_flag(at_least(wished.a or 0, player.next.hand, "a")) end,
  function() return amounts_of({ "a", "c" }, 1, 2) end)
act("suppose-count", "hand", "do", function(player)
  stir(suppose(function()
    player.next.hand:move_all(player.hand)
    return player.hand:count("gold")
  end))
end)
act("suppose-rule", "hand", "hide", function(_, card) card:move_to(game.stock) end, function(player) return hand(player):where(rules.spares_gold) end)

function steps.setup()
  local wanted = {}
  for _, id in ipairs(options.acts) do wanted[acts[id].zone] = true end
  for _, name in ipairs({ "row", "slots", "ring", "land" }) do
    if wanted[name] then game.deck:deal(game[name], 3) end
  end
  for _, player in ipairs(wanted.hand and players or {}) do game.deck:deal(player.hand, 2) end
  return "turn", players[1]
end

local function no_fields() end

function steps.turn(player, carried)
  local offers = { offer["do"](one_of({ "wait" })) }
  for _, id in ipairs(options.acts) do
    offers[#offers + 1] = offer[acts[id].verb](one_of({ id }), (acts[id].fields or no_fields)(player))
  end
  local _, id, value = ask(player, offers)
  if carried then worth(carried) end
  return "turn", player.next, acts[id] and acts[id].does(player, value) or nil
end
