# "number" is printed on the card. "order" says when it acts, and may be a fraction.
- {id: silence, number: 1, order: 1, name: Silence, effect: silence, look: {icon: 🤫},
   text: No other spell acts until the round ends.}
- {id: clone, number: 2, order: 2, name: Clone, effect: clone, look: {icon: 👥},
   text: You may copy a spell from your opponent's last turn.}
- {id: theft, number: 3, order: 3, name: Theft, effect: theft, look: {icon: 🫳},
   text: Choose which waiting spells act for you. The others are lost.}
- {id: end-round, number: 4, order: 4, name: End of Round, effect: end_round, look: {icon: ⌛},
   text: "The round ends at once, and the wall stays."}
- {id: middle, number: 5, order: 5, name: Middle, effect: centre_wall, look: {icon: 🎯},
   text: Put the wall midway between the wizards.}
- {id: recycle, number: 6, order: 6, name: Recycle, effect: adjust_bid, amount: 5, look: {icon: ♻️},
   text: "Raise or lower your bid by up to {amount}."}
- {id: boost, number: 7, order: 7, name: Attack Boost, effect: add_attack, amount: 7, look: {icon: ⚡},
   text: "Attack +{amount}."}
- {id: double, number: 8, order: 8, name: Double Attack, effect: multiply_attack, factor: 2, look: {icon: ⚔️},
   text: "Attack ×{factor}."}
- {id: loser-wins, number: 9, order: 9, name: Loser Wins, effect: reverse_push, look: {icon: 🔄},
   text: The weaker attack pushes the wall.}
- {id: blaze, number: 10, order: 10, name: Blaze, effect: set_push, tiles: 2, look: {icon: 🔥},
   text: "The push goes {tiles} tiles, whoever makes it."}
- {id: resist, number: 11, order: 11, name: Resistance, effect: resist, look: {icon: 🛡️},
   text: The wall cannot be pushed towards you.}
- {id: miser, number: 12, order: 12, name: Miser, effect: free_if_pushed, look: {icon: 💰},
   text: "If the wall was pushed towards you, your bid is free."}
- {id: reserve, number: 13, order: 13, name: Reserve, effect: gain_mana, amount: 13, look: {icon: 🧪},
   text: "Gain {amount} mana after paying."}
- {id: drain, number: 14, order: 14, name: Drain, effect: gain_opponents_bid, look: {icon: 🌀},
   text: "After paying, gain as much mana as your opponent bid."}
