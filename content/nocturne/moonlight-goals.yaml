# They score for everyone when the game ends. You control a cell with any token but a shadow token.
- {id: forest-edge, name: Forest Edge, effect: score_most, counts: cells, area: edge, points: 5,
   text: "{points} points for controlling the most cells on the edge."}
- {id: forest-heart, name: Forest Heart, effect: score_most, counts: cells, area: inside, points: 5,
   text: "{points} points for controlling the most cells away from the edge."}
- {id: canopy, name: Canopy, effect: score_most, counts: cells, area: top, points: 4,
   text: "{points} points for controlling the most cells in the top row."}
- {id: roots, name: Roots, effect: score_most, counts: cells, area: bottom, points: 4,
   text: "{points} points for controlling the most cells in the bottom row."}
- {id: four-winds, name: Four Winds, effect: score_each, counts: cells, area: corners, points: 2,
   text: "{points} points for each corner that you control."}
- {id: territory, name: Territory, effect: score_each, counts: largest_group, points: 1,
   text: "{points} point for each cell in the largest connected group that you control."}
- {id: wanderer, name: Wanderer, effect: score_each, counts: rows, points: 1,
   text: "{points} point for each row in which you control a cell."}
- {id: sprites-friend, name: Sprite's Friend, effect: score_each, counts: dedicated, points: 2,
   text: "{points} points for each of your tokens on the sprite board."}
- {id: collector, name: Collector, effect: score_each, counts: families, points: 1,
   text: "{points} point for each family among your tiles."}
- {id: curse-bearer, name: Curse Bearer, effect: score_each, counts: tiles, of: [chests], points: 2,
   text: "{points} points for each of your chests."}
- {id: mycologist, name: Mycologist, effect: score_most, counts: tiles, of: [duos, triptis], points: 4,
   text: "{points} points for the most mushrooms."}
- {id: herbalist, name: Herbalist, effect: score_most, counts: tiles, of: [herbs], points: 4,
   text: "{points} points for the most herbs."}
