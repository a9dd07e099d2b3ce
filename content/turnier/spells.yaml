# Two copies of each unless it says otherwise. docs/games/turnier.md explains the keys.

# Missiles
- {id: fireball, name: Fireball, copies: 3, tags: [missile], effect: discard_item, target: item,
   look: {icon: 🔥, color: firebrick}, text: Discard another player's item.}
- {id: forget, name: Forget, tags: [missile], effect: discard_spells, amount: 2, target: player,
   look: {icon: 💫, color: firebrick}, text: "Another player discards {amount} spells of their choice."}
- {id: meteor, name: Meteor, tags: [missile], effect: discard_item, target: item, condition: behind,
   also: {effect: draw_items, amount: 1},
   look: {icon: ☄️, color: firebrick}, text: "Only while someone has more items than you. Discard another player's item, and draw an item."}
- {id: spark, name: Spark, tags: [missile, lightning], effect: discard_item, target: item, condition: owns, needs: wand,
   look: {icon: ⚡, color: firebrick}, text: "Lightning. Only while you own a {needs}. Discard another player's item."}
- {id: tremor, name: Tremor, tags: [missile], effect: discard_items, amount: 1,
   look: {icon: 🌋, color: firebrick}, text: "Each other player discards {amount} item of their choice, warded or not."}
- {id: unravel, name: Unravel, tags: [missile, lightning], effect: end_lasting, target: player,
   also: {effect: draw_spells, amount: 1},
   look: {icon: ✂️, color: firebrick}, text: "Lightning. Discard another player's lasting spells, and draw a spell."}

# Mind spells
- {id: pickpocket, name: Pickpocket, copies: 3, tags: [mind], effect: take_item, target: item,
   look: {icon: 🫳, color: royalblue}, text: Take another player's item.}
- {id: switch, name: Switch, copies: 3, tags: [mind], effect: exchange_items, target: item, own: yes,
   look: {icon: 🔀, color: royalblue}, text: Exchange one of your items with another player's.}
- {id: mind-read, name: Mind Read, tags: [mind], effect: look, at: hand, target: player,
   look: {icon: 👁️, color: royalblue}, text: Look at another player's hand.}
- {id: scry, name: Scry, tags: [mind], effect: look, at: items, target: player, also: {effect: draw_spells, amount: 1},
   look: {icon: 🔍, color: royalblue}, text: "Look at another player's items, and draw a spell."}
- {id: unmask, name: Unmask, copies: 1, tags: [mind], effect: look, at: mission, target: player,
   also: {effect: draw_spells, amount: 2},
   look: {icon: 🎭, color: royalblue}, text: "Look at another player's mission, and draw 2 spells."}
- {id: conjure, name: Conjure, tags: [mind], effect: draw_items, amount: 1, condition: owns, needs: hat,
   look: {icon: 🐇, color: royalblue}, text: "Only while you own a {needs}. Draw {amount} item."}
- {id: dowse, name: Dowse, tags: [mind], effect: search, deck: items, amount: 3, condition: behind,
   look: {icon: 🧭, color: royalblue}, text: "Only while someone has more items than you. Look at the top {amount} items, keep one and discard the rest."}
- {id: recall, name: Recall, tags: [mind], effect: recover, deck: spells,
   look: {icon: 💭, color: royalblue}, text: Take a spell from the discards.}
- {id: salvage, name: Salvage, tags: [mind], effect: discard_own, own: yes, also: {effect: recover, deck: items},
   look: {icon: ♻️, color: royalblue}, text: "Discard one of your items, then take an item from the discards."}
- {id: siphon, name: Siphon, tags: [mind], effect: steal_spells, amount: 1, target: player,
   also: {effect: look, at: hand},
   look: {icon: 🌀, color: royalblue}, text: "Take {amount} spell at random from another player, and look at the rest."}
- {id: mind-swap, name: Mind Swap, copies: 1, tags: [mind], effect: swap_hands, target: player,
   look: {icon: 🔄, color: royalblue}, text: Exchange hands with another player.}
- {id: gift, name: Gift, tags: [mind], effect: give_item, target: player, own: yes, also: {effect: draw_spells, amount: 3},
   look: {icon: 🎁, color: royalblue}, text: "Give one of your items to another player, and draw 3 spells."}
- {id: haste, name: Haste, tags: [mind], effect: extra_plays, spells: 2,
   look: {icon: ⏩, color: royalblue}, text: "You may cast {spells} more spells this turn."}

# Counters
- {id: dispel, name: Dispel, copies: 4, tags: [mind, lightning], effect: cancel, answers: any,
   look: {icon: 🚫, color: royalblue}, text: Lightning. Cancel the spell or item effect that this answers.}
- {id: deflect, name: Deflect, copies: 3, tags: [mind, lightning], effect: redirect, answers: aimed-spell, target: new,
   look: {icon: ↩️, color: royalblue}, text: "Lightning. Aim the spell that this answers at a different player or item. Not against a counter."}
- {id: absorb, name: Absorb, tags: [mind, lightning], effect: capture, answers: spell, condition: owns, needs: hat,
   look: {icon: 🧽, color: royalblue}, text: "Lightning. Only while you own a {needs}. Cancel the spell that this answers, and take it in hand."}

# Lasting spells
- {id: study, name: Study, tags: [lasting], effect: draw_spells, amount: 1,
   look: {icon: 📖, color: seagreen}, text: "Draw {amount} spell now, and again when this ends."}
- {id: ward, name: Ward, tags: [lasting], wards: yes,
   look: {icon: 🛡️, color: seagreen}, text: Nobody else may name your items as a target.}
- {id: prospect, name: Prospect, tags: [lasting], effect: draw_items, amount: 1, delayed: yes,
   look: {icon: ⛏️, color: seagreen}, text: "Draw {amount} item when this ends."}
- {id: haunt, name: Haunt, tags: [lasting], effect: steal_spells, amount: 1, target: player,
   look: {icon: 👻, color: seagreen}, text: "Take {amount} spell at random from another player now, and again when this ends."}
