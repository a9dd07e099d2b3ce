- {id: scorch, name: Scorch, effect: discard_item, target: item, text: Discard another player's item.}
- {id: kindle, name: Kindle, effect: extra_plays, spells: 1, also: {effect: draw_spells, amount: 1},
   text: "Draw a spell. You may cast {spells} more this turn."}
- {id: numb, name: Numb, effect: discard_spells, amount: 3, target: player,
   text: "Another player discards {amount} spells of their choice."}
- {id: thaw, name: Thaw, effect: extra_plays, items: 2, also: {effect: ready_items},
   text: "Turn your items face down. You may use {items} more this turn."}
- {id: gust, name: Gust, effect: exchange_items, target: item, own: yes, text: Exchange one of your items with another player's.}
- {id: whirl, name: Whirl, effect: swap_hands, target: player, text: Exchange hands with another player.}
- {id: forage, name: Forage, effect: draw_items, amount: 1, text: "Draw {amount} item."}
- {id: regrow, name: Regrow, effect: recover, deck: spells, text: Take a spell from the discards.}
- {id: filch, name: Filch, effect: steal_spells, amount: 2, target: player,
   text: "Take {amount} spells at random from another player."}
- {id: pry, name: Pry, effect: end_lasting, target: player, also: {effect: look, at: items},
   text: "Discard another player's lasting spells, and look at their items."}
- {id: inspire, name: Inspire, effect: draw_spells, amount: 3, text: "Draw {amount} spells."}
- {id: renew, name: Renew, effect: discard_own, own: yes, also: {effect: search, deck: items, amount: 3},
   text: "Discard one of your items. Look at the top 3 items, keep one and discard the rest."}
