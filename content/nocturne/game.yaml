title: Nocturne
about: Foxes cast numbered spells on a grid of magical finds, each bid next to the last, and collect sets over two phases.
players: 1-4
house: >-
  All cards, the scenarios and challenges, the second 5 token, the feather table, and each family's
  split into tiles with their points and symbols.
scripts: [setup.lua, auction.lua, sprite.lua, phases.lua, tiles.lua, goals.lua, scoring.lua, running-score.lua, scenarios.lua, solo.lua, bots.lua]

options:
  scenario: {of: scenarios, max: 1, origin: house, text: "Fixes the goals and the character, and sets a score and tasks to reach."}

constants:
  raise: 1        # the least by which a bid beats the one before
  sprite-spaces: {by-players: {1-2: 4, 3: 5, 4: 6}}
  goals: 3        # for each phase
  concoctions: yes
  token-points: 2 # for each token left at the end
  ratings:        # of a solo game, best first
    - {from: 110, title: Voice of the Forest}
    - {from: 100, title: Moon Sage}
    - {from: 90, title: Spellweaver}
    - {from: 80, title: Night Walker}
    - {from: 70, title: Apprentice}
    - {from: 60, title: Cub}

zones:
  grid:
    type: board
    columns: {by-players: {1-2: 4, 3-4: 5}}
    rows: {by-players: {1-3: 4, 4: 5}}
    label: Grid
    noun: tile
  stack: {type: pile, shuffled: true, refill: removed, label: Stack, noun: tile, look: {hidden: true}}
  removed: {type: pile, label: Out of the game, noun: tile, look: {hidden: true}}
  drawn: {type: hand, label: In the chest, noun: tile, look: {hidden: true}}
  sprite-tiles: {type: hand, label: The sprite's tiles, noun: tile, look: {area: side, shape: tile}}
  sprite-board: {type: row, label: Sprite board, noun: token, look: {area: side, shape: token}}
  shadows: {type: row, label: Shadow tokens, noun: token, look: {area: side}}
  goals: {type: row, seen-by: nobody, label: Goals, look: {area: side, icon: 🌙}}
  concoctions: {type: pile, shuffled: true, label: Concoctions, noun: concoction, look: {hidden: true}}
  start-concoctions: {type: pile, shuffled: true, label: Starting concoctions, noun: concoction, look: {hidden: true}}
  characters: {type: pile, shuffled: true, label: Characters, noun: character, look: {hidden: true}}
  twilight-goals: {type: pile, shuffled: true, label: Twilight goals, noun: goal, look: {hidden: true}}
  moonlight-goals: {type: pile, shuffled: true, label: Moonlight goals, noun: goal, look: {hidden: true}}
  solo-deck: {type: pile, shuffled: true, refill: solo-played, label: Solo cards}
  solo-played: {type: pile, label: Solo cards played}
  rival-supply: {type: hand, label: The rival's tokens, noun: token}
  rival-collection: {type: hand, label: The rival's tiles, noun: tile}
  rival-goals: {type: hand, label: The rival's goals, noun: goal}
  PLAYER.supply: {type: hand, seen-by: all, label: Tokens, noun: token}
  PLAYER.collection: {type: hand, seen-by: all, label: Collection, noun: tile}
  PLAYER.reflections: {type: hand, seen-by: all, label: Copied by mirrors, noun: tile}
  PLAYER.character: {type: row, label: Character, noun: character}
  PLAYER.concoctions: {type: hand, label: Concoctions, noun: concoction, look: {icon: 🧪}}
  PLAYER.offered: {type: hand, label: Concoctions to choose from, noun: concoction}
  PLAYER.goals: {type: hand, seen-by: all, label: Goals taken, noun: goal}

tracks:
  PLAYER.score: {min: -999, label: Score, look: {icon: ⭐}}

fields:
  phase: {type: id, values: [twilight, moonlight], start: twilight, label: Phase}
  highest: {type: piece, label: Highest token}
  first-cast: {type: flag, look: {hidden: true}}
  rival-passed: {type: flag, look: {hidden: true}}
  PLAYER.passed: {type: flag, label: Passed}
  PLAYER.achieved: {type: id, list: true, label: Achieved}

computed:
  PLAYER.running-score: {seen-by: owner, label: Points so far}

icons: {skull: 💀, feather: 🪶, mushroom: 🍄, herb: 🌿, egg: 🥚, twilight: 🌆, moonlight: 🌙}

components:
  tokens:
    into: PLAYER.supply
    label: Spell tokens
    look: {shape: token, corner: value}
    list:
      - {id: 1, value: 1}
      - {id: 2, value: 2}
      - {id: 3, value: 3, copies: {by-players: {1-2: 2, 3-4: 1}}}
      - {id: 4, value: 4, copies: {by-players: {1-3: 2, 4: 1}}}
      - {id: 5, value: 5, copies: 2}
      - {id: 6, value: 6}
      - {id: 7, value: 7}
      - {id: star, name: Star, value: 99, text: Beats every number and wins at once., look: {icon: ★}}
      - {id: shadow-10, name: Shadow 10, value: 10, tags: [shadow], into: shadows, look: {color: dimgray}}
      - {id: shadow-9, name: Shadow 9, value: 9, tags: [shadow], into: shadows, look: {color: dimgray}}
      - {id: shadow-8, name: Shadow 8, value: 8, tags: [shadow], into: shadows, look: {color: dimgray}}
      - {id: shadow-7, name: Shadow 7, value: 7, tags: [shadow], into: shadows, look: {color: dimgray}}
      - {id: shadow-6, name: Shadow 6, value: 6, tags: [shadow], into: shadows, look: {color: dimgray}}
      - {id: shadow-5, name: Shadow 5, value: 5, tags: [shadow], into: shadows, look: {color: dimgray}}
  tiles: {file: tiles.yaml, into: stack, label: Tiles, look: {shape: tile, corner: points, shows: symbols}, defaults: {origin: house}}
  families: {file: families.yaml, label: Families of tiles}
  characters: {file: characters.yaml, into: characters, role: true, label: Characters, look: {shows: symbols}, defaults: {origin: house}}
  start-concoctions:
    file: start-concoctions.yaml
    into: start-concoctions
    label: Starting concoctions
    look: {icon: 🧪, color: plum, corner: points, shows: needs}
    defaults: {origin: house, text: "{points} points for {needs}."}
  concoctions:
    file: concoctions.yaml
    into: concoctions
    label: Concoctions
    look: {icon: 🧪, color: silver, corner: points, shows: needs}
    defaults: {origin: house, text: "{points} points for {needs}."}
  twilight-goals:
    file: twilight-goals.yaml
    into: twilight-goals
    label: Twilight goals
    look: {icon: 🌆, color: lightsalmon, corner: points}
    defaults: {origin: house, points: 3}
  moonlight-goals:
    file: moonlight-goals.yaml
    into: moonlight-goals
    label: Moonlight goals
    look: {icon: 🌙, color: lightsteelblue, corner: points}
    defaults: {origin: house}
  solo-cards:
    file: solo-cards.yaml
    into: solo-deck
    label: Solo cards
    look: {icon: 🦉, shows: sprite}
    defaults:
      origin: house
      copies: {by-players: {1: 1, 2-4: 0}}
      text: "Opens with up to {opening}, outbids with up to {strength}, and looks {direction} first."
  scenarios: {file: scenarios.yaml, label: Scenarios, defaults: {origin: house}}
  challenges: {file: challenges.yaml, label: Challenges, defaults: {origin: house}}

verbs:
  cast:
    label: Cast
    text: Bid a token for the tile on a cell.
    log: "{player} casts {token} on {at}"
    fields: {token: own-token, at: {rule: free-tile, label: Cell}}
  pass:
    label: Pass
    text: Drop out of this auction, or take your losing tokens back.
    log: "{player} passes"
  keep:
    label: Keep
    text: Choose one of the tiles from a chest, or one of the concoctions from a runestone.
    log: "{player} keeps [{tile}][a concoction: {card}]"
    fields: {tile: chest, card: {rule: rune, secret: true}}
  dedicate:
    label: Dedicate
    text: Put a losing token on the sprite board, to pick a tile when the phase ends.
    log: "{player} dedicates {token} to the sprite"
    fields: {token: dedicate}
  pick:
    label: Pick
    text: Take one of the sprite's tiles when a phase ends.
    log: "{player} picks {tile}"
    fields: {tile: phase-end}
  mirror:
    label: Mirror
    text: Choose the tile that a mirror copies.
    log: "{player}'s mirror copies {tile}"
    fields: {tile: {rule: mirror, played: false}}

rules:
  setup:
    text: >-
      Three players go without one 3, and four players without one 3 and one 4. Tiles fill the grid
      from the top left, and the sprite gets two more tiles than there are players. Everyone takes a
      character and a secret concoction. Each phase has three goals; moonlight's start face down.
    ruling: Characters are dealt at random.
  own-token: {text: You cast a token that is in your supply., why: "{player} has no {value} to cast"}
  free-tile: {text: You cast on a tile with no token on it., why: "{value} has no free tile"}
  lowest-first:
    text: Whoever casts first in a phase uses their lowest token, on any tile.
    why: "{player}'s lowest token is {lowest}, not {value}"
  open-adjacent:
    text: After winning you open with any token, beside the cell that you won. Diagonal cells are not beside it.
    why: "{value} is not next to {won}"
  open-pass:
    text: You may pass instead of opening. Your left neighbour may then open on any tile.
    ruling: Once you pass you are out of that auction. With no token you pass without being asked.
  higher:
    text: In turn, you beat the highest token or drop out. If you cannot beat it, you are not asked. No number beats the star.
    why: "the bid must be {least} or more, not {value}"
  adjacent: {text: You outbid on a tile beside the highest token., why: "{value} is not next to {highest}"}
  win-tile: >-
    The highest token takes its tile when everyone else has passed. It does so at once if it is the
    star, or if no free tile is beside it. It then stays on the cell, and its owner's other bids return.
  isolated: If you open on a tile with no tile beside it, you win it, and your left neighbour opens on any tile.
  chest:
    text: When you gain a chest, draw 3 tiles and keep one. The other two leave the game.
    ruling: You gain the tile that you keep, so a chest or a runestone acts in its turn.
  rune: When you gain a runestone, draw 3 concoctions and keep one. The other two go under the deck.
  dedicate:
    text: >-
      After an auction the losers, from the highest bid down, may each move one of the tokens that they
      just cast to the sprite board, but never a shadow token. The rest return.
    why: "{player} cannot dedicate {value}"
  sprite-order:
    text: >-
      The sprite board has two more spaces than there are players, and its tokens are sorted from high to
      low. A token that no longer fits goes back to its owner.
    ruling: Among equal tokens the newest is on the right.
  phase-end:
    text: >-
      A phase is over when no tile is left or nobody opens. Each token on the sprite board, from the
      left, picks one of the sprite's tiles. Tiles that nobody took leave the game.
    ruling: If the stack runs out, the tiles that left the game are shuffled to replace it.
  twilight-goal: >-
    A twilight goal is worth 3 points to the first player who meets it. One that asks for the most or
    the fewest waits until twilight is over.
  shadow:
    text: >-
      Tokens unspent after twilight, from the highest down, each earn a shadow token until none is left.
      Each shadow token replaces its owner's lowest token. All other tokens return.
    ruling: The best shadow token goes first. Equal tokens are ordered as ties are, then by seat. The lowest token is lost wherever it lies.
  moonlight:
    text: >-
      Moonlight starts with new tiles and its goals face up. The player who picked last opens.
      A shadow token controls no cell.
    ruling: If nobody picked, the first player opens.
  mirror:
    text: Before the scoring each mirror copies another of your tiles. The copy scores, but has no symbols.
    ruling: Mirrors cannot copy mirrors, but several may copy one tile.
    why: "{player}'s mirror cannot copy {value}"
  tie:
    text: The highest score wins. A tie for a goal, for eggs or for the win goes to the leftmost token on the sprite board.
    ruling: >-
      Tied players who have no token there share the better place, and the place after it is skipped.
      A player who has resigned cannot win, and the best of the rest does.
  solo:
    text: >-
      Alone, you bid against a rival that follows the solo cards and scores nothing. Your score earns
      a rating from 60 points up.
    ruling: The table is set for two. You win by earning a rating, or in a scenario by completing it.
    origin: house
  rival-bids:
    text: >-
      The rival has a set of tokens, and turns up a solo card whenever it may cast. It opens with its highest
      token within the card's limit, or else its lowest, and always begins a phase with its lowest. It outbids
      with the lowest token that will do, and passes if that is above the card's limit. A limit of 99 allows the
      star.
    origin: house
  rival-tiles:
    text: >-
      The rival casts on the free tile in its card's direction, or on the next one clockwise. If it may open
      anywhere, it goes furthest that way, and first in reading order. When it loses, it dedicates its highest
      losing token if its last card shows the sprite. Of the sprite's tiles it picks the first in the list of
      tiles. Its tiles have no effects and it gets no shadow tokens, but it competes for goals.
    origin: house

messages:
  ask-first-cast: Open the phase with your lowest token on any tile, or pass.
  ask-open: Open an auction with a token on any free tile, or pass.
  ask-open-beside: "Open the next auction with a token on a tile next to {cell}, or pass."
  ask-outbid: "The highest token is the {token} on {token.cell}. Beat it on a tile next to it, or pass."
  ask-dedicate: You were outbid. Put a losing token on the sprite board to pick a tile later, or pass to take it back.
  ask-sprite-tile: Your token on the sprite board earns a pick. Take one of the sprite's tiles.
  ask-chest-tile: Keep one of the tiles in the chest. The rest leave the game.
  ask-rune-concoction: Keep one of these concoctions, in secret. The rest go under the deck.
  ask-mirror-tile: Choose one of your tiles for a mirror to copy.
  phase: "The {phase} phase begins[, with the goals {goals}]"
  wins: "{player} wins {tile} with {token}"
  pushed-off: "{player}'s {token} falls off the sprite board"
  goal: "{player} takes the goal {goal}"
  shadow: "{player} trades {token} for {shadow}"
  achieved: "{player} completes {task}"
  highest-score: the highest score
  rated: "{score} points earn the rating {title}"
  unrated: "{score} points earn no rating"
  scenario-won: "{scenario} is completed with {score} points"
  scenario-lost: "{scenario} is not completed"
  rival-casts: "The rival casts {token} on {cell}"
  rival-passes: The rival passes
  rival-dedicates: "The rival dedicates {token} to the sprite"
  rival-picks: "The rival picks {tile}"

entries:
  phase: {text: "The tiles are laid, and a player is about to make the phase's first cast.", args: {opener: player}}
  auction: {text: "A player is about to open, next to a cell if one is given.", args: {opener: player, beside: "place?"}}
  phase-end: {text: The tokens on the sprite board are about to pick.}
  mirrors: {text: "Moonlight's picks are over, and mirrors and scoring follow."}

moments:
  phase-started: {text: "The tiles are laid, and nobody has cast.", args: [phase]}
  token-cast: {text: "A token has been put on a tile. The solo rival's tokens have no owner.", args: [token, cell]}
  auction-won: {text: "A token has won, and its tile is still on the cell.", args: [token, tile]}
  tile-gained: {text: "A player has gained a tile in any way, and its effect is over.", args: [player, tile]}
  token-dedicated: {text: A token has found a space on the sprite board., args: [token]}
  phase-ended: {text: "The picks are over, and all tokens still lie where they were.", args: [phase]}
  scoring: {text: "The game's own lines are on the score sheet, and no winner is named yet."}

effects:
  # Of tiles, when gained: effect(tile, player)
  draw_tiles: {text: Draws tiles and gains one of them., parameters: {draw: number}}
  draw_concoctions: {text: Draws concoctions and keeps one of them., parameters: {draw: number}}
  # Of families and moonlight goals, which give points: effect(card, player)
  score_printed: {text: Scores the points on each tile.}
  score_sets: {text: "Scores full sets and the rest, by a table of points for 1, 2, 3... tiles.", parameters: {sets: list}}
  score_different: {text: "Scores printed points, and the best split into sets of different tiles.", parameters: {sets: list}}
  score_by_place: {text: Scores each tile by the player's place in their number., parameters: {places: list, alone: list}}
  score_each: {text: Scores for each thing counted., parameters: {counts: id, points: number}}
  score_most: {text: Scores for the player who has the most., parameters: {counts: id, points: number}}

conditions:
  # Of twilight goals and tasks: condition(card, player). "counts" names a function in counts.lua.
  reach: {text: The player has at least so many., parameters: {counts: id, amount: number}}
  stay_within: {text: The player has at most so many., parameters: {counts: id, amount: number}}
  most: {text: "The player has the most, and at least one.", parameters: {counts: id}}
  fewest: {text: The player has the fewest., parameters: {counts: id}}
