local acts = {
  sizes = function(player) learn(player, game.row, "size") end,
  face = function(player) learn(player, game.row:top(1)) end,
  hint = function(player) learn(players, player.next.hand, "gold") end,
  frisk = function(player) learn(player, { player.next.hand, game.row }, "size") end,
  tally = function(player) learn_count(player, game.row, "size", "small") end,
  hunch = function(player) learn_at_least(players, 1, player.next.hand, { "b", "c" }) end,
  luck = function(player) learn(player, player.next, "luck") end,
  take = function(player) if #game.row > 0 then game.row[1]:move_to(player.hand) end end,
  draw = function(player) game.deck:deal(player.hand) end,
  steal = function(player) player.next.hand:deal(player.hand) end,
  burn = function(player) for _, card in ipairs(game.row:top(1)) do learn(player, card, "gold") card:destroy() end end,
  sort = function()
    local cards = game.row:list()
    table.sort(cards, function(x, y) return x.id < y.id end)
    game.row:arrange(cards)
  end,
  bury = function()
    for _, card in ipairs(game.row:top(1)) do card:move_to(game.deck) end
    game.deck:shuffle()
  end,
  peek = function(player)
    local top = game.deck:top(1)
    if player.hand:has("a") then learn(player, top, "size") end
  end,
}
local ids = { "sizes", "face", "hint", "frisk", "tally", "hunch", "luck", "take", "draw" }
if options.mixing then
  for _, id in ipairs({ "steal", "burn", "sort", "bury", "peek" }) do ids[#ids + 1] = id end
end

-- Whoever holds the b knows which cards of the row are gold.
function hooks.knows(player)
  if player.hand:has("b") then learn(player, game.row, "gold") end
end

function steps.setup()
  for _, player in ipairs(players) do game.deck:deal(player.hand) end
  game.deck:deal(game.row, 2)
  return "turn", players[1]
end

function steps.turn(player)
  local verb, chosen = ask(player, offer["do"](one_of(ids)), offer.play(one_of(player.hand)), offer.lay(one_of(player.hand)))
  if verb == "do" then acts[chosen](player) else chosen:move_to(verb == "lay" and game.row or game.heap) end
  player.luck = player.hand:count("c")
  game.turns = game.turns + 1
  if game.turns == 12 then return result(nil) end
  return "turn", player.next
end
