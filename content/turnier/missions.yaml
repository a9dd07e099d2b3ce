- {id: light-1, name: Herald of Light, side: light, effect: search, deck: spells, amount: 4,
   look: {icon: ☀️, color: gold}, text: "Gather light. Reveal: look at the top {amount} spells, keep one and discard the rest."}
- {id: light-2, name: Keeper of Light, side: light, effect: discard_own, own: yes, also: {effect: draw_items, amount: 1},
   look: {icon: ☀️, color: gold}, text: "Gather light. Reveal: discard one of your items, and draw an item."}
- {id: shadow-1, name: Herald of Shadow, side: shadow, effect: steal_spells, amount: 1, target: player,
   look: {icon: 🌑, color: black}, text: "Gather shadow. Reveal: take {amount} spell at random from another player."}
- {id: shadow-2, name: Keeper of Shadow, side: shadow, effect: discard_items, amount: 1, target: player,
   look: {icon: 🌑, color: black}, text: "Gather shadow. Reveal: another player discards {amount} item of their choice."}
