title: Tile map
about: >-
  Lay tiles edge to edge to draw a land of forests and rivers, and post your wardens on them.
  When a forest or a river is complete, it scores for whoever has the most wardens there.
players: 2-5

options:
  sets: {default: 1, min: 1, max: 50, text: How many sets of 71 tiles are shuffled together.}
  wardens: {default: 5, min: 1, max: 20, text: How many wardens each player has.}

constants:
  points: {forest: 2, river: 1} # for each tile, when it is complete
  unfinished: 1 # for each tile, at the end

zones:
  map: {type: board, grows: true, label: Map}
  stack: {type: pile, shuffled: true, noun: tile, label: Stack, look: {shape: tile}}
  drawn: {type: row, label: Tile to lay, look: {area: side}}
  discard: {type: pile, label: Set aside}
  PLAYER.supply: {type: hand, seen-by: all, label: Wardens}

tracks:
  PLAYER.score: {min: 0, label: Score}

components:
  tiles:
    label: Tiles
    into: stack
    look: {shape: tile}
    rotations: 4
    terrains:
      meadow: "#c9d78c"
      forest: "#2c6b3f"
      river: {color: "#3f8fdc", line: true}
    # Edges go north, east, south, west. Those that are written alike are joined.
    list:
      - {id: start, name: Start, into: map, edges: [forest, river, meadow, river]}
      - {id: reach, name: Reach, copies: 8 * sets, edges: [river, meadow, river, meadow]}
      - {id: bend, name: Bend, copies: 9 * sets, edges: [river, river, meadow, meadow]}
      - {id: spring, name: Spring, copies: 6 * sets, edges: [river, meadow, meadow, meadow]}
      - {id: pool, name: Pool, copies: 4 * sets, edges: [river 1, river 2, meadow, river 3]}
      - {id: lake, name: Lake, copies: 2 * sets, edges: [river 1, river 2, river 3, river 4]}
      - {id: fringe, name: Fringe, copies: 8 * sets, edges: [forest, meadow, meadow, meadow]}
      - {id: glade, name: Glade, copies: 4 * sets, edges: [forest 1, meadow, forest 2, meadow]}
      - {id: copses, name: Copses, copies: 3 * sets, edges: [forest 1, forest 2, meadow, meadow]}
      - {id: corner, name: Corner, copies: 5 * sets, edges: [forest, forest, meadow, meadow]}
      - {id: belt, name: Belt, copies: 3 * sets, edges: [forest, meadow, forest, meadow]}
      - {id: thicket, name: Thicket, copies: 3 * sets, edges: [forest, forest, meadow, forest]}
      - {id: heart, name: Heart, copies: sets, edges: [forest, forest, forest, forest]}
      - {id: bank, name: Bank, copies: 4 * sets, edges: [forest, river, meadow, river]}
      - {id: source, name: Source, copies: 4 * sets, edges: [forest, meadow, river, meadow]}
      - {id: oxbow, name: Oxbow, copies: 4 * sets, edges: [forest, forest, river, river]}
      - {id: falls, name: Falls, copies: 3 * sets, edges: [forest, forest, river, forest]}
  wardens:
    label: Wardens
    into: PLAYER.supply
    rotations: 4 # a warden stands on the edge that it faces
    list:
      - {id: warden, name: Warden, copies: wardens, look: {shape: token, icon: ♟}}

verbs:
  place:
    label: Place
    text: Add the drawn tile to the map.
    log: "{player} lays it on {at}, turned {rotation}°"
    fields: {at: frontier, rotation: {rule: quarter, label: Rotation}}
  post:
    label: Post a warden
    text: Put a warden on a forest or a river of the tile that you have just laid.
    log: "{player} posts a warden to the {side}"
    fields: {side: {rule: feature, label: Side}}
  pass: {label: Pass, text: Post no warden., quiet: true}

rules:
  frontier: {text: A tile goes on an empty cell beside another tile., why: "{value} is no empty cell beside the map"}
  quarter: A tile is turned clockwise by 0, 90, 180 or 270 degrees.
  edges:
    text: Where two tiles meet, both show the same terrain. A tile that fits nowhere is set aside, and the player draws again.
    why: "{tile} does not match its neighbours there"
    args: [tile]
  feature: A warden goes on a forest or a river of the tile that was just laid.
  unclaimed: {text: A warden goes only where there is none yet., why: "a warden already watches over that"}
  supply: A player who has no warden left cannot post one.
  scoring: >-
    A forest or a river is complete when none of its edges is open. Those with the most wardens on it
    get 2 points for each tile of a forest, or 1 for a river, and its wardens go home.
    When the stack is empty, each unfinished one gives 1 point for each tile.

entries:
  lay: {text: A player draws a tile., args: {player: player}}

messages:
  lay: "Lay the {tile} beside the map, so that its edges match."
  may-post: {text: "Post a warden on the tile that you have laid, or pass.", args: [cell]}
  no-room: "{tile} fits nowhere, and is set aside"
  scores: "{player} scores {points} for a {terrain} of size {tiles}"
  points: "{points} points"
  level: all are level
