# A tile scores as its family says, in families.yaml. Its effect happens when it is gained.
- {id: skull-2, name: Skull 2, family: skulls, copies: 4, points: 2, symbols: [skull, skull], look: {icon: 💀, color: gainsboro}}
- {id: skull-3, name: Skull 3, family: skulls, copies: 4, points: 3, symbols: [skull], look: {icon: 💀, color: gainsboro}}
- {id: skull-4, name: Skull 4, family: skulls, copies: 4, points: 4, symbols: [skull], look: {icon: 💀, color: gainsboro}}
- {id: feather, name: Feather, family: feathers, copies: 9, symbols: [feather], look: {icon: 🪶, color: coral}}
- {id: feather-twin, name: Twin Feather, family: feathers, copies: 3, symbols: [feather, feather], look: {icon: 🪶🪶, color: coral}}
- {id: duo, name: Duo Mushroom, family: duos, copies: 6, symbols: [mushroom], look: {icon: 🍄, color: burlywood}}
- {id: tripti, name: Tripti Mushroom, family: triptis, copies: 6, symbols: [mushroom], look: {icon: 🍄, color: orchid}}
- {id: herb-a, name: Herb A, family: herbs, copies: 2, points: 1, symbols: [herb], look: {icon: 🌿, color: lightgreen}}
- {id: herb-b, name: Herb B, family: herbs, copies: 2, points: 1, symbols: [herb], look: {icon: 🌿, color: lightgreen}}
- {id: herb-c, name: Herb C, family: herbs, copies: 2, points: 1, symbols: [herb], look: {icon: 🌿, color: lightgreen}}
- {id: herb-d, name: Herb D, family: herbs, copies: 2, points: 1, symbols: [herb], look: {icon: 🌿, color: lightgreen}}
- {id: herb-e, name: Herb E, family: herbs, copies: 2, points: 1, symbols: [herb], look: {icon: 🌿, color: lightgreen}}
- {id: herb-j, name: Joker Herb, family: herbs, copies: 2, points: 0, joker: yes, symbols: [herb], look: {icon: 🍀, color: lightgreen}}
- {id: egg, name: Egg, family: eggs, copies: 9, symbols: [egg], look: {icon: 🥚, color: skyblue}}
- {id: egg-twin, name: Twin Egg, family: eggs, copies: 3, symbols: [egg, egg], look: {icon: 🥚🥚, color: skyblue}}
- {id: rune-skull, name: Skull Runestone, family: runestones, copies: 2, symbols: [skull], effect: draw_concoctions, draw: 3,
   text: "Draw {draw} concoctions and keep one.", look: {icon: 🪨, color: darkgray}}
- {id: rune-feather, name: Feather Runestone, family: runestones, copies: 2, symbols: [feather], effect: draw_concoctions, draw: 3,
   text: "Draw {draw} concoctions and keep one.", look: {icon: 🪨, color: darkgray}}
- {id: rune-mushroom, name: Mushroom Runestone, family: runestones, copies: 2, symbols: [mushroom], effect: draw_concoctions, draw: 3,
   text: "Draw {draw} concoctions and keep one.", look: {icon: 🪨, color: darkgray}}
- {id: rune-herb, name: Herb Runestone, family: runestones, copies: 2, symbols: [herb], effect: draw_concoctions, draw: 3,
   text: "Draw {draw} concoctions and keep one.", look: {icon: 🪨, color: darkgray}}
- {id: rune-egg, name: Egg Runestone, family: runestones, copies: 2, symbols: [egg], effect: draw_concoctions, draw: 3,
   text: "Draw {draw} concoctions and keep one.", look: {icon: 🪨, color: darkgray}}
- {id: chest, name: Cursed Chest, family: chests, copies: 5, points: -1, effect: draw_tiles, draw: 3,
   text: "Draw {draw} tiles and keep one. Scores {points}.", look: {icon: 🧰, color: goldenrod}}
- {id: mirror, name: Mirror, family: mirrors, copies: 5,
   text: "Scores as a copy of another of your tiles.", look: {icon: 🪞, color: lavender}}
