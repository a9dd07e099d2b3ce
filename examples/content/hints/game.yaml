title: Hints
about: Build two towers together, from 1 to 4. You see every hand but your own.
players: 2-4
payoffs: shared

options:
  hand-size: {default: 3, min: 1, max: 4, text: The cards in each hand.}
  hints: {default: 4, max: 20, text: The hints at the start. The team never has more.}
  lives: {default: 3, min: 1, max: 20, text: The misplays that lose the game.}

constants:
  height: 4 # of a finished tower
  clues: [gold, violet, one, two, three, four] # the cards' tags

zones:
  deck: {type: pile, shuffled: true, label: Deck, look: {color: dimgray}}
  gold: {type: row, label: Gold tower, look: {color: goldenrod, shape: card}}
  violet: {type: row, label: Violet tower, look: {color: darkviolet, shape: card}}
  discard: {type: pile, label: Discards}
  PLAYER.hand: {type: row, seen-by: others, label: Hand, look: {color: dimgray}}

tracks:
  hints: {min: 0, max: hints, start: hints, label: Hints, look: {icon: 💡}}
  lives: {min: 0, max: lives, start: lives, label: Lives, look: {icon: ❤️}}

fields:
  PIECE.known-as: {type: id, list: true, label: Is, look: {hidden: true}}
  PIECE.ruled-out: {type: id, list: true, label: Is not, look: {hidden: true}}

components:
  gold-cards:
    into: deck
    label: Gold cards
    defaults: {colour: gold, look: {color: goldenrod, corner: number}}
    list:
      - {id: gold-1, name: Gold 1, number: 1, tags: [gold, one], copies: 3}
      - {id: gold-2, name: Gold 2, number: 2, tags: [gold, two], copies: 2}
      - {id: gold-3, name: Gold 3, number: 3, tags: [gold, three], copies: 2}
      - {id: gold-4, name: Gold 4, number: 4, tags: [gold, four]}
  violet-cards:
    into: deck
    label: Violet cards
    defaults: {colour: violet, look: {color: darkviolet, corner: number}}
    list:
      - {id: violet-1, name: Violet 1, number: 1, tags: [violet, one], copies: 3}
      - {id: violet-2, name: Violet 2, number: 2, tags: [violet, two], copies: 2}
      - {id: violet-3, name: Violet 3, number: 3, tags: [violet, three], copies: 2}
      - {id: violet-4, name: Violet 4, number: 4, tags: [violet, four]}

verbs:
  play:
    label: Play
    text: Add a card to its tower. If it is not the next number, the team loses a life.
    log: "{player} plays {card}"
    fields: {card: {rule: hand, shows: true}}
  discard:
    label: Discard
    text: Give up a card to win back a hint.
    log: "{player} discards {card}"
    fields: {card: {rule: hand, shows: true}}
  hint:
    label: Hint
    text: Point out all of a partner's cards that have one colour or one number.
    log: "{player} gives {to} a hint"
    fields: {to: {rule: partner, label: Partner}, clue: {rule: clue, label: Colour or number}}

rules:
  the-towers: A tower takes the cards of its colour in order, from 1 to 4. Each colour has three 1s, two 2s, two 3s and one 4.
  your-turn: On your turn you play a card, discard one to win back a hint, or give a hint. After a play or a discard you draw.
  the-ending: All win when both towers stand. A card that does not fit costs a life, and all lose with the last life, or if a player has no card left.
  hand: You play and discard your own cards.
  partner: A hint goes to another player.
  clue: A clue is a colour or a number.
  fitting: {text: A hint points out at least one card., why: "{partner} holds nothing that is {value}"}
  hint-left: {text: Giving a hint uses one up., why: no hints are left}

messages:
  ask-turn: Play one of your cards unseen, discard one to win back a hint, or give a partner a hint.
  hinted: "the clue {clue} fits only {cards.place}"
  misplayed: "{card} does not fit, and the lives fall to {lives}"
  built: both towers stand
  no-lives: the last life is lost
  no-cards: "{player} has no cards left"
