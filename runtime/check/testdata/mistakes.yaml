# Ordinary mistakes, each planted alone in a game that ships. They are model-written, and were
# listed without regard to what `check` finds: do not drop one because it is missed.
# In each, the text `old` must stand exactly once in the file, and is replaced by `new`.

a key of a rare card:
  - {game: turnier, slip: Unmask looks at a zone that no player has, file: content/turnier/spells.yaml,
     old: 'effect: look, at: mission,', new: 'effect: look, at: missions,'}
  - {game: turnier, slip: Renew searches a deck that is not there, file: content/turnier/abilities.yaml,
     old: 'effect: search, deck: items,', new: 'effect: search, deck: item,'}
  - {game: turnier, slip: extra plays always have spells, file: scripts/turnier/effects.lua,
     old: '(card.spells or 0)', new: 'card.spells'}
  - {game: shazamm, slip: Double Attack reads another card's key, file: scripts/shazamm/spells.lua,
     old: 'spell.factor', new: 'spell.amount'}
  - {game: deck-builder, slip: every scrapped card has points, file: examples/scripts/deck-builder/main.lua,
     old: '(scrapped.points or 0)', new: 'scrapped.points'}
  - {game: creature-duel, slip: the shield's amount is read from the card, file: examples/scripts/creature-duel/main.lua,
     old: 'if amount > ability.amount', new: 'if amount > ability.card.amount'}

off by one:
  - {game: hidden-roles, slip: failures must pass the end of their track, file: examples/scripts/hidden-roles/main.lua,
     old: 'game.failed == constants.goal', new: 'game.failed > constants.goal'}
  - {game: hints, slip: lives must fall below their track, file: examples/scripts/hints/main.lua,
     old: 'game.lives == 0', new: 'game.lives < 0'}
  - {game: schatten, slip: the winner must pass the end of the path, file: scripts/schatten/main.lua,
     old: 'player.path == options.path', new: 'player.path > options.path'}
  - {game: leduc-poker, slip: the raise of the next round, file: examples/scripts/leduc-poker/main.lua,
     old: 'constants.raises[game.round]', new: 'constants.raises[game.round + 1]'}
  - {game: goofspiel, slip: one round too many, file: examples/scripts/goofspiel/main.lua,
     old: 'if round < options.cards then return', new: 'if round <= options.cards then return'}
  - {game: nocturne, slip: the compass counts from 0, file: scripts/nocturne/solo.lua,
     old: '(heading + turn - 1) % 4 + 1', new: '(heading + turn) % 4'}
  - {game: nocturne, slip: more tiles than the table of points has, file: scripts/nocturne/scoring.lua,
     old: 'math.min(number_held, #family.alone)', new: 'number_held'}

an empty pile:
  - {game: tile-map, slip: the stack never runs out, file: examples/scripts/tile-map/main.lua,
     old: 'if not tile then return "count_up" end', new: 'if game.map:is_full() then return "count_up" end'}
  - {game: deck-builder, slip: the supply always has the gift, file: examples/scripts/deck-builder/main.lua,
     old: 'if not card then return end', new: ''}
  - {game: creature-duel, slip: the deck always has a card, file: examples/scripts/creature-duel/main.lua,
     old: 'if not player.deck:deal(player.hand) then hurt(player, constants.fatigue) end', new: 'player.deck:first():move_to(player.hand)'}
  - {game: hints, slip: the new card is cleared of marks, file: examples/scripts/hints/main.lua,
     old: "  game.deck:deal(player.hand)\n", new: "  game.deck:deal(player.hand).known_as = {}\n"}
  - {game: turnier, slip: the victim always has a spell, file: scripts/turnier/effects.lua,
     old: 'other.hand:deal(player.hand, card.amount)', new: 'other.hand:deal(player.hand).played_by = nil'}

no end:
  - {game: pig, slip: banking forgets the old score, file: examples/scripts/pig/main.lua,
     old: '= player.score + game.at_stake, 0', new: '= game.at_stake, 0'}
  - {game: creature-duel, slip: the phoenix returns to the field with its wounds, file: examples/scripts/creature-duel/main.lua,
     old: 'creature:move_to(player.hand)', new: 'creature:move_to(player.field)'}
  - {game: turnier, slip: a lasting spell is never put away, file: scripts/turnier/turn.lua,
     old: '  cards.put_away(spell)', new: ''}
  - {game: trading, slip: the day is never counted, file: examples/scripts/trading/main.lua,
     old: '  game.day = game.day + 1', new: ''}
  - {game: nocturne, slip: the mirrors go round for ever, file: scripts/nocturne/tiles.lua,
     old: 'player.seat < #players', new: 'player.seat <= #players'}
  - {game: schatten, slip: passes are not counted, file: scripts/schatten/risky-mambo.lua,
     old: 'passes + 1', new: 'passes'}

a secret in a log line:
  - {game: kuhn-poker, slip: the card that made all fold is named, file: examples/scripts/kuhn-poker/main.lua,
     old: 'take_the_pot(opener)', new: 'take_the_pot(opener) log("shows", opener, opener.hand[1].name)'}
  - {game: turnier, slip: an item that changes hands is named, file: scripts/turnier/effects.lua,
     old: 'log("gets", player, item)', new: 'log("gets", player, item.name)'}
  - {game: turnier, slip: the card kept from a search is named, file: scripts/turnier/effects.lua,
     old: '  for _, other in ipairs(found) do', new: "  if kept then log(\"gets\", player, kept.name) end\n  for _, other in ipairs(found) do"}
  - {game: nocturne, slip: the kept concoction is named, file: scripts/nocturne/tiles.lua,
     old: 'kept:move_to(player.concoctions)', new: 'kept:move_to(player.concoctions) log("goal", player, kept.name)'}
  - {game: goofspiel, slip: the winner of hidden bids is logged and not disclosed, file: examples/scripts/goofspiel/main.lua,
     old: "disclose(\"won\", winner, prize)\n    prize.winner, winner.score = winner, winner.score + prize.value\n  else\n    disclose(",
     new: "log(\"won\", winner, prize)\n    prize.winner, winner.score = winner, winner.score + prize.value\n  else\n    log("}
  - {game: hidden-roles, slip: the seer's choice is logged, file: examples/scripts/hidden-roles/main.lua,
     old: 'learn(seer, target.role, "side")', new: 'learn(seer, target.role, "side") log("seer-safe", target)'}

a secret in who is asked:
  - {game: turnier, slip: only those who can respond are asked, file: scripts/turnier/chain.lua,
     old: '  local question = prompt("ask-response"', new: "  if not can(player, responses[player.seat][2], responses[player.seat][3]) then return end\n  local question = prompt(\"ask-response\""}
  - {game: deck-builder, slip: a victim with no money is not robbed, file: examples/scripts/deck-builder/main.lua,
     old: 'if excess <= 0 then', new: 'if excess <= 0 or not victim.hand:has("money") then'}
  - {game: hidden-roles, slip: only the one with the role wakes, file: examples/scripts/hidden-roles/main.lua,
     old: 'local answers = ask_sealed(players,', new: 'local answers = ask_sealed(list.filter(players, function(player) return player.role:has(role) end),'}
  - {game: trading, slip: only those who can fill an order are asked, file: examples/scripts/trading/main.lua,
     old: "local verb, order = ask(player, prompt(\"ask-fill\"),\n    offer.fill(one_of(game.orders):where(rules.needs)), offer.pass():default())",
     new: "local fill, verb, order = offer.fill(one_of(game.orders):where(rules.needs)), nil, nil\n  if can(player, fill) then verb, order = ask(player, prompt(\"ask-fill\"), fill, offer.pass():default()) end"}

a secret on the table or in an offer:
  - {game: creature-duel, slip: spells in hand give mana, file: examples/scripts/creature-duel/main.lua,
     old: 'player.mana = player.crystals', new: 'player.mana = player.crystals + player.hand:count("spells")'}
  - {game: hints, slip: only cards that are no four may be discarded, file: examples/scripts/hints/main.lua,
     old: 'offer.discard(one_of(player.hand))', new: 'offer.discard(one_of(player.hand:list({ "one", "two", "three" })))'}
  - {game: leduc-poker, slip: the prompt has the other's card, file: examples/scripts/leduc-poker/main.lua,
     old: 'prompt("ask-answer", other, owed)', new: 'prompt("ask-answer", other, other.hand[1].rank)'}
  - {game: shazamm, slip: a bid is capped by the other's spells, file: scripts/shazamm/turn.lua,
     old: 'number(1, player.mana)', new: 'number(1, player.opponent.hand:has("drain") and 1 or player.mana)'}

a card that is shown because of another:
  - {game: leduc-poker, slip: a fold with the better card is shown, file: examples/scripts/leduc-poker/main.lua,
     old: '    take_the_pot(other)', new: "    if player.hand[1].rank > other.hand[1].rank then show(player.hand) end\n    take_the_pot(other)"}
  - {game: turnier, slip: a counter in hand keeps the items from being seen, file: scripts/turnier/effects.lua,
     old: 'if other ~= player then show(', new: 'if other ~= player and not (card.at == "items" and other.hand:has("lightning")) then show('}
  - {game: hidden-roles, slip: the leader is unmasked if the seer points at them, file: examples/scripts/hidden-roles/main.lua,
     old: 'learn(seer, target.role, "side")', new: 'learn(seer, target.role, "side") if target == leader then show(leader.role) end'}

a secret in a local:
  - {game: hidden-roles, slip: the seer is found before the last night, file: examples/scripts/hidden-roles/main.lua,
     old: "  local _, target = night(\"chief\", \"accuse\")\n  if target.role:has(\"seer\") then",
     new: "  local seer = list.filter(players, function(player) return player.role:has(\"seer\") end)[1]\n  local _, target = night(\"chief\", \"accuse\")\n  if target == seer then"}
  - {game: kuhn-poker, slip: the best hand is found before the betting, file: examples/scripts/kuhn-poker/main.lua,
     old: "function steps.betting()\n  for _, opener in ipairs(players) do\n    if bets(opener) then",
     new: "function steps.betting()\n  local best = list.best(players, function(player) return player.hand[1].value end)[1]\n  for _, opener in ipairs(players) do\n    if bets(opener) then\n      if opener.seat == #players then return result(best) end"}

a question with no legal move:
  - {game: shazamm, slip: a wizard with no mana plays on, file: scripts/shazamm/turn.lua,
     old: 'if player.mana == 0 then', new: 'if player.mana == 0 and player.opponent.mana == 0 then'}
  - {game: tile-map, slip: every tile fits somewhere, file: examples/scripts/tile-map/main.lua,
     old: 'if not can(player, placing) then', new: 'if #game.map:frontier() == 0 then'}
  - {game: nocturne, slip: a mirror always has a tile to copy, file: scripts/nocturne/tiles.lua,
     old: 'if can(player, copy) then', new: 'if #player.collection > 0 then'}
  - {game: hints, slip: an empty hand plays on, file: examples/scripts/hints/main.lua,
     old: 'if #player.hand == 0 then return result(nil, "no-cards", player) end', new: ''}
  - {game: turnier, slip: more is discarded than is held, file: scripts/turnier/asking.lua,
     old: 'math.min(amount(), #zone)', new: 'amount()'}

an option's extreme:
  - {game: oshi-zumo, slip: the lowest bid may be more than the purse, file: examples/scripts/oshi-zumo/main.lua,
     old: 'math.min(MIN_BID, purse)', new: 'MIN_BID'}
  - {game: schatten, slip: fewer figures than dancers are allowed, file: content/schatten/game.yaml,
     old: 'min: 8, max: 13', new: 'min: 6, max: 13'}
  - {game: shazamm, slip: a game without mana is allowed, file: content/shazamm/game.yaml,
     old: 'default: 50, min: 1', new: 'default: 50, min: 0'}
  - {game: goofspiel, slip: descending prizes are counted from a full pile, file: examples/scripts/goofspiel/main.lua,
     old: 'game.prizes[#game.prizes]', new: 'game.prizes[options.cards]'}
  - {game: schatten, slip: the slots are shuffled in place of the pile, file: scripts/schatten/main.lua,
     old: 'game.card_pile:shuffle()', new: 'game.cards:shuffle()'}
  - {game: tile-map, slip: wardens never run out, file: examples/scripts/tile-map/main.lua,
     old: ':only_if(rules.supply)', new: ''}
  - {game: deck-builder, slip: the last round is looked for after counting on, file: examples/scripts/deck-builder/main.lua,
     old: 'game.round == options.rounds or not game.supply:has("manor")', new: 'game.round + 1 == options.rounds'}

a number of players:
  - {game: pig, slip: a bust passes to the opponent, file: examples/scripts/pig/main.lua,
     old: "    game.at_stake = 0\n    return \"turn\", player.next", new: "    game.at_stake = 0\n    return \"turn\", player.opponent"}
  - {game: hidden-roles, slip: large tables lack a fifth team, file: examples/content/hidden-roles/game.yaml,
     old: '[3, 3, 4, 4, 5]', new: '[3, 3, 4, 4]'}
  - {game: hidden-roles, slip: eight players have seven roles, file: examples/content/hidden-roles/game.yaml,
     old: '6-7: 3, 8: 4,', new: '6-8: 3,'}
  - {game: nocturne, slip: the second player opens the moonlight, file: scripts/nocturne/phases.lua,
     old: 'or players[1]', new: 'or players[2]'}
  - {game: nocturne, slip: the last of four places has no points, file: scripts/nocturne/scoring.lua,
     old: '(family.places[bidders.place(player, held)] or 0)', new: 'family.places[bidders.place(player, held) + 1]'}

a tie that nobody handles:
  - {game: goofspiel, slip: every prize has a winner, file: examples/scripts/goofspiel/main.lua,
     old: '  if winner then', new: '  if prize then'}
  - {game: tic-tac-toe, slip: a full board plays on, file: examples/scripts/tic-tac-toe/main.lua,
     old: 'if board:is_full() then return result(nil, "full") end', new: ''}
  - {game: leduc-poker, slip: equal hands have a winner, file: examples/scripts/leduc-poker/main.lua,
     old: "  if lead == 0 then return result(nil, \"split\") end\n  local winner = lead > 0 and players[1] or players[2]",
     new: '  local winner = lead > 0 and players[1] or lead < 0 and players[2]'}
  - {game: tile-map, slip: one player leads, file: examples/scripts/tile-map/main.lua,
     old: 'return result(leaders, "points", leaders[1].score)', new: 'if #leaders == 1 then return result(leaders, "points", leaders[1].score) end'}

a player who resigns:
  - {game: kuhn-poker, slip: some rival is always left, file: examples/scripts/kuhn-poker/main.lua,
     old: 'if #list.filter(rivals, is_playing) == 0 then rivals = list.filter(players, is_playing) end', new: ''}
  - {game: leduc-poker, slip: the public card is named before it is dealt, file: examples/scripts/leduc-poker/main.lua,
     old: 'function steps.setup()', new: "function hooks.resign(player) return result(player.opponent, \"folded\", game.public[1].name) end\nfunction steps.setup()"}
  - {game: trading, slip: the goods of one who has left are counted aloud, file: examples/scripts/trading/main.lua,
     old: '    player.proposals, player.done = constants.proposals, false',
     new: "    player.proposals, player.done = constants.proposals, false\n    if player.resigned then log(\"points\", player.hand:count(\"wool\")) end"}

a piece that has gone:
  - {game: turnier, slip: a card keeps aiming at a discarded item, file: scripts/turnier/items.lua,
     old: '  lose_aim(game.stack, item)', new: ''}
  - {game: shazamm, slip: a copy is discarded after it is destroyed, file: scripts/shazamm/waiting.lua,
     old: 'spell:destroy() else spell:move_to(spell.owner.discard) end', new: 'spell:destroy() end spell:move_to(spell.owner.discard)'}

in a variant:
  - {game: shazamm, slip: the cap itself may not be bid, file: examples/scripts/shazamm/shackles.lua,
     old: 'bid <= player.cap', new: 'bid < player.cap'}
  - {game: turnier, slip: the base game is given an id for a card, file: examples/scripts/turnier/echo.lua,
     old: 'stack.under(echo)', new: 'stack.under(echo).id'}
  - {game: nocturne, slip: a lantern always finds a spent token, file: examples/scripts/nocturne/lanterns.lua,
     old: 'if spent[1] then auction.lowest(spent):move_to(player.supply) end', new: 'auction.lowest(spent):move_to(player.supply)'}
  - {game: turnier, slip: a typed card has the wrong sort of target, file: examples/content/turnier/variants/my-box.yaml,
     old: 'tags: [lasting], target: item,', new: 'tags: [lasting], target: player,'}
