- {id: ember, name: Ember, abilities: [scorch, kindle], look: {icon: 🔥, color: orangered},
   text: "Scorch: discard another player's item. Kindle: draw a spell, and cast one more this turn."}
- {id: frost, name: Frost, abilities: [numb, thaw], look: {icon: ❄️, color: steelblue},
   text: "Numb: another player discards 3 spells. Thaw: ready your items, and use 2 more this turn."}
- {id: gale, name: Gale, abilities: [gust, whirl], look: {icon: 🌪️, color: slategray},
   text: "Gust: exchange an item with another player. Whirl: exchange hands with another player."}
- {id: moss, name: Moss, abilities: [forage, regrow], look: {icon: 🌱, color: olivedrab},
   text: "Forage: draw an item. Regrow: take a spell from the discards."}
- {id: dusk, name: Dusk, abilities: [filch, pry], look: {icon: 🌆, color: rebeccapurple},
   text: "Filch: take 2 spells at random from another player. Pry: end another player's lasting spells, and look at their items."}
- {id: dawn, name: Dawn, abilities: [inspire, renew], look: {icon: 🌅, color: darkorange},
   text: "Inspire: draw 3 spells. Renew: discard one of your items, and keep one of the top 3."}
