# Each family that has an effect gets a line on the score sheet.
- {id: skulls, name: Skulls, effect: score_printed, text: Each scores its printed points.}
- {id: feathers, name: Feathers, effect: score_sets, sets: [1, 3, 6, 10, 15, 21, 28], origin: house,
   text: "By their number: {sets}. Then a new set starts."}
- {id: duos, name: Duo mushrooms, effect: score_sets, sets: [0, 9], text: "For one and for two: {sets}. Then a new set starts."}
- {id: triptis, name: Tripti mushrooms, effect: score_sets, sets: [3, 0, 13],
   text: "For one, two and three: {sets}. Then a new set starts."}
- {id: herbs, name: Herbs, effect: score_different, sets: [0, 0, 5, 8, 12],
   text: "Printed points, and for each set of 1 to 5 different ones: {sets}."}
- {id: eggs, name: Eggs, effect: score_by_place, places: [4, 3, 2, 1], alone: [1, 1, 2, 3, 4],
   text: "Each scores by your place in their number: {places}. In a solo game, by your own number: {alone}."}
- {id: chests, name: Chests, effect: score_printed, text: Each costs its printed points.}
- {id: runestones, name: Runestones, text: They bring concoctions and score nothing.}
- {id: mirrors, name: Mirrors, text: Each scores in the family that it copies.}
