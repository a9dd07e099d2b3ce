# Two copies of each unless it says otherwise. An item without an effect cannot be used.

# Artefacts
- {id: light-star, name: Light Star, copies: 6, tags: [artefact], marker: light,
   look: {icon: ☀️, color: goldenrod}, text: A marker of light.}
- {id: shadow-star, name: Shadow Star, copies: 6, tags: [artefact], marker: shadow,
   look: {icon: 🌑, color: goldenrod}, text: A marker of shadow.}
- {id: crystal-ball, name: Crystal Ball, tags: [artefact], effect: look, at: hand, target: player,
   also: {effect: look, at: mission},
   look: {icon: 🔮, color: goldenrod}, text: Look at another player's hand and mission.}
- {id: cauldron, name: Cauldron, copies: 3, tags: [artefact], effect: discard_own, own: yes, also: {effect: draw_items, amount: 1},
   look: {icon: ⚗️, color: goldenrod}, text: "Discard one of your items, and draw an item."}
- {id: lodestone, name: Lodestone, tags: [artefact], effect: draw_items, amount: 1, condition: behind,
   look: {icon: 🧲, color: goldenrod}, text: "Only while someone has more items than you. Draw {amount} item."}
- {id: old-tome, name: Old Tome, copies: 1, tags: [artefact], effect: recover, deck: spells, condition: owns, needs: hat,
   look: {icon: 📕, color: goldenrod}, text: "Only while you own a {needs}. Take a spell from the discards."}

# Wands
- {id: oak-wand, name: Oak Wand, tags: [wand], effect: discard_item, target: item,
   look: {icon: 🌳, color: firebrick}, text: Discard another player's item.}
- {id: null-wand, name: Null Wand, copies: 3, tags: [wand, lightning], effect: cancel, answers: item,
   look: {icon: ⛔, color: firebrick}, text: Lightning. Cancel the item effect that this answers.}
- {id: mirror-wand, name: Mirror Wand, tags: [wand, lightning], effect: redirect, answers: aimed-item, target: new,
   look: {icon: 🪞, color: firebrick}, text: "Lightning. Aim the item effect that this answers at a different player or item. Not against a counter."}
- {id: hazel-wand, name: Hazel Wand, tags: [wand], effect: exchange_items, target: item, own: yes,
   look: {icon: 🌰, color: firebrick}, text: Exchange one of your items with another player's.}
- {id: ash-wand, name: Ash Wand, copies: 3, tags: [wand], effect: discard_spells, amount: 1,
   look: {icon: 🍂, color: firebrick}, text: "Each other player discards {amount} spell of their choice."}
- {id: willow-wand, name: Willow Wand, tags: [wand], effect: steal_spells, amount: 1, target: player,
   look: {icon: 🌿, color: firebrick}, text: "Take {amount} spell at random from another player."}

# Hats
- {id: thinking-cap, name: Thinking Cap, copies: 3, tags: [hat], effect: draw_spells, amount: 1,
   look: {icon: 🎓, color: royalblue}, text: "Draw {amount} spell."}
- {id: top-hat, name: Top Hat, tags: [hat], effect: search, deck: spells, amount: 3, condition: few_spells, most: 3,
   look: {icon: 🎩, color: royalblue}, text: "Only while you hold {most} spells or fewer. Look at the top {amount} spells, keep one and discard the rest."}
- {id: seer-hood, name: Seer's Hood, copies: 3, tags: [hat], effect: look, at: items, target: player,
   look: {icon: 🧿, color: royalblue}, text: Look at another player's items.}
- {id: jester-cap, name: Jester's Cap, tags: [hat], effect: extra_plays, spells: 1,
   look: {icon: 🃏, color: royalblue}, text: "You may cast {spells} more spell this turn."}
