title: Nacht der magischen Schatten
about: Seven shadows dance past the fire. Who can tell which figures stayed away?
house: The figures' names and the length of the path are ours.
players: 2-4

options:
  path: {default: 10, min: 1, max: 1000, origin: house, text: The squares from the start to the target.}
  figures: {type: list, of: figures, min: 8, max: 13, text: "The figures in play. If not set, the first few."}
  shuffle: {default: no, text: Whether the cards go into their slots in random order.}

constants:
  figures: {by-players: {2: 8, 3: 9, 4: 10}}
  dancers: 7
  # Squares moved for each card.
  right: 1     # by its taker, for a figure that stayed away
  wrong: 0     # by its taker, for a figure that danced
  fooled: 1    # by the dancer, for a wrong card
  unclaimed: 0 # by the dancer, for a right card that nobody took

zones:
  cards: {type: slots, size: figures or 8, label: Cards, look: {shape: card}}
  figures: {type: hand, label: Figures, noun: figure, look: {hidden: true}}
  card-pile: {type: pile, seen-by: nobody, look: {hidden: true}}
  PLAYER.box: {type: hand, label: Behind the box, noun: figure}
  PLAYER.dance: {type: pile, seen-by: owner, label: Dancing, noun: figure, look: {silhouette: true}}
  PLAYER.taken: {type: row, label: Taken}

tracks:
  PLAYER.path: {min: 0, max: path, label: Path, look: {lane: path}}

fields:
  dancer: {type: player, label: Dancer}
  PIECE.slot: {type: place, look: {hidden: true}}

components:
  figures:
    label: Figures
    defaults: {origin: house}
    list:
      - {id: witch, name: Witch, look: {icon: 🧹}}
      - {id: troll, name: Troll, look: {icon: 🧌}}
      - {id: elf, name: Elf, look: {icon: 🧝}}
      - {id: cat, name: Cat, look: {icon: 🐈}}
      - {id: dragon, name: Dragon, look: {icon: 🐉}}
      - {id: sorcerer, name: Sorcerer, look: {icon: 🧙}}
      - {id: fairy, name: Fairy, look: {icon: 🧚}}
      - {id: gnome, name: Gnome, look: {icon: 🍄}}
      - {id: owl, name: Owl, look: {icon: 🦉}}
      - {id: bat, name: Bat, look: {icon: 🦇}}
      - {id: ghost, name: Ghost, look: {icon: 👻}}
      - {id: unicorn, name: Unicorn, look: {icon: 🦄}}
      - {id: toad, name: Toad, look: {icon: 🐸}}

verbs:
  dance:
    label: Start the dance
    text: Choose the figures that dance, in the order that they pass.
    log: "{player} starts the dance"
    fields:
      figures: {rule: seven-dancers, secret: true}
  take:
    label: Take a card
    text: Take the card of a figure that did not dance.
    log: "{player} takes {card}"
    fields: {card: guess}
  pass:
    label: Pass
    text: Leave the remaining cards in the centre.
    log: "{player} passes"

rules:
  setup:
    text: Two players use 8 figures, three use 9 and four use 10. Each figure's card lies in the centre.
    ruling: The first seat is the first dancer.
  seven-dancers: The dancer secretly chooses 7 different figures of those in play, and hides the rest.
  glimpse: The others watch the seven pass a single time, and must then rely on memory.
  guess:
    text: Starting on the dancer's left, each of the others either takes one card that is still in the centre or passes.
    why: "the card {value} is not in the centre; somebody may have taken it first"
  score: >-
    The card of a figure that stayed hidden takes its holder one square on. Any other card takes the
    dancer one square on. Then the cards go back, and the next player dances.
  win:
    text: Whoever reaches the target wins, and several can do so in one scoring.
    ruling: A player who has resigned cannot win, and the others play on.
    origin: house

messages:
  ask-dancers: "Choose the {number} figures that dance, in the order that they pass the fire."
  ask-guess: Which figure stayed away? Take its card, or pass.
  right: "{player} was right about {card}"
  wrong: "{player} was wrong: {card} danced"
  moves: "{player} moves {squares.signed}, to square {square}"
  target: the end of the path is reached

entries:
  dance: {text: A player is about to choose the dancers., args: {dancer: player}}

moments:
  cards-laid: {text: "The cards are in their slots, before the first dance."}
  scored: {text: "The players have moved, and nobody has won yet."}
