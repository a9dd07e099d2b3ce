title: ShaZamm!
about: Two wizards on a crumbling bridge bid mana in secret to push a wall of fire at each other.
players: 2
scripts: [turn.lua, round.lua, spells.lua, bots.lua]

options:
  bridge: {default: 19, min: 7, max: 999, step: 2, text: The number of tiles in the bridge.}
  mana: {default: 50, min: 1, max: 10000, text: The mana at the start of a round. Nobody can hold more.}
  opening-draw: {default: 5, min: 0, max: 1000, text: The spells that each player draws at the start.}
  round-draw: {default: 5, min: 0, max: 1000, text: The spells that each player draws for a new round.}

constants:
  distance: 3      # from the wall to each wizard when a round begins
  push: 1          # tiles that the stronger attack moves the wall
  push-order: 11.5 # where the push comes among the spells
  pay-order: 12.5  # where paying comes among them

zones:
  PLAYER.deck: {type: pile, shuffled: true, label: Deck}
  PLAYER.hand: {type: hand, label: Hand}
  PLAYER.discard: {type: pile, label: Discards}
  waiting: {type: row, label: Waiting spells}

tracks:
  round: {min: 1, start: 1, label: Round}
  wall: {min: 1, max: bridge, start: (bridge + 1) / 2, label: Wall, look: {lane: bridge, icon: 🔥}}
  fallen: {min: 0, max: bridge, label: Tiles fallen at each end, look: {lane: bridge, shape: gaps}}
  # A wizard can be placed beyond the bridge's ends.
  PLAYER.wizard: {min: 1 - distance, max: bridge + distance, label: Wizard, look: {lane: bridge, icon: 🧙}}
  PLAYER.mana: {min: 0, max: mana, start: mana, label: Mana, look: {icon: 💧, color: deepskyblue}}

fields:
  silenced-by: {type: id, label: Spells are silenced by}
  round-over: {type: flag, look: {hidden: true}}
  loser-wins: {type: flag, look: {hidden: true}}
  push: {type: number, look: {hidden: true}}
  pushed: {type: player, look: {hidden: true}}
  PLAYER.bid: {type: number, label: Last bid}
  PLAYER.attack: {type: number, look: {hidden: true}}
  PLAYER.cost: {type: number, look: {hidden: true}}
  PLAYER.resisting: {type: flag, look: {hidden: true}}
  PLAYER.laid: {type: id, list: true, label: Last spells}
  PLAYER.laid-before: {type: id, list: true, look: {hidden: true}}
  PIECE.caster: {type: player, label: Cast by}
  PIECE.is-copy: {type: flag, label: Copy}

components:
  spells: {file: spells.yaml, into: PLAYER.deck, label: Spells, look: {corner: number}}
  bluffs:
    into: PLAYER.hand
    label: Bluff
    list:
      - {id: false-spell, name: False Spell, text: Does nothing and stays in your hand., look: {icon: 🎭, color: slategray}}

verbs:
  play:
    label: Play
    text: Bid mana in secret, with any number of cards.
    log: "{player} bids {bid}[ and lays {cards}]"
    fields: {bid: bid, cards: hand}
  copy:
    label: Copy
    text: Choose the spell that your Clone copies.
    log: "{player} copies {card}"
    fields: {card: clone-target}
  keep:
    label: Keep
    text: Choose which of the spells that your Theft took will act for you.
    log: "{player} chooses what to keep[: {cards}]"
    fields: {cards: theft-target}
  adjust:
    label: Adjust the bid
    text: Raise or lower your bid when your Recycle acts.
    log: "{player} adjusts the bid by {by.signed}"
    fields: {by: {rule: recycle-range, label: Change}}
  pass:
    label: Copy nothing
    text: Let your Clone go without effect.
    log: "{player} copies nothing"

rules:
  setup: >-
    The wall starts in the middle, 3 tiles from each wizard. Both players start with full mana,
    the False Spell, and cards from a shuffled deck of their own.
  bid:
    text: You bid 1 or more, up to the mana that you have.
    ruling: The published rules do not say that your mana is the limit.
  hand:
    text: With your bid you may lay as many cards from your hand as you like.
  cancel: When both players lay the same spell, neither copy acts.
  order: Spells act one at a time, from the lowest number up.
  push:
    text: >-
      Your attack is your bid after spells. The stronger attack drives the wall one tile towards the
      other wizard, a tie moves nothing, and both players pay what they bid.
    ruling: The wall stops at a wizard.
  discard: A laid spell ends in its owner's discards, whether or not it acted. The False Spell is no spell, and stays in hand.
  round-end: >-
    A round ends when the wall reaches a wizard, or when a player runs out of mana. In that case the
    wall first moves towards them, a tile for each mana that the opponent has left.
  collapse:
    text: >-
      After a round the wizards stand 3 tiles from the wall again, and one tile falls from each end
      of the bridge. A wizard with no tile to stand on loses.
    ruling: If both fall, nobody wins. A game that ends draws no more cards.
  new-round:
    text: A new round restores all mana, and each player adds new cards to the hand.
    ruling: Discards are never reshuffled.
  clone-target:
    text: Clone copies a spell that your opponent laid or copied in the turn before.
    ruling: It cannot copy Clone or the False Spell. The turn before may belong to the last round.
  theft-target: Theft picks from the spells that are still waiting.
  recycle-range:
    text: Recycle moves your bid up or down by 5 at most.
    ruling: The new bid is still from 1 to your mana.

messages:
  ask-bid: Bid mana in secret, and lay any spells with it.
  ask-clone: "Your {spell} may copy a spell that {opponent} laid last turn. Choose one, or copy nothing."
  ask-theft: "Your {spell} takes the waiting spells. Choose those that act for you. The rest are lost."
  ask-recycle: "Your {spell} lets you raise or lower your bid of {bid}. By how much?"
  cancelled: "The two {spell} spells cancel"
  lost: "{cause}: {player}'s {spell} is lost"
  acts: "{player}'s {spell} acts"
  stolen: "{cause}: {spell} now acts for {player}"
  centred: "The wall goes to {tile}, midway between the wizards"
  tie: "Both attack with {attack}, and the wall stays on {tile}"
  attacks: "{first} attacks with {first-attack}, {second} with {second-attack}"
  resisted: "{player} resists the push"
  pushed: "The wall moves towards {player}, to {tile}"
  spared: "{cause}: {player} pays nothing"
  mana: "Mana: {first} {first-mana}, {second} {second-mana}"
  reached: "The wall has reached {player}"
  exhausted: "{player} has no mana left"
  collapse: "Round {round} ends. The bridge now runs from {low} to {high}, with {first} on {first-tile} and {second} on {second-tile}"
  fell: "{player} falls from the bridge"
  both-fell: both wizards fall from the bridge

entries:
  turn: {text: Both players are about to bid.}

moments:
  turn-started: {text: Before the players bid.}
  spells-laid: {text: "The bids are open and the spells are waiting, but none has cancelled or acted."}
  spell-acted: {text: After a spell's effect., args: [spell, caster]}
  wall-pushed: {text: A push has moved the wall towards a player., args: [player]}
  turn-ended: {text: "After the last spell of a turn, before the round can end."}
  round-started: {text: "After the draw, in every round."}

effects:
  silence: {text: "Loses the other waiting spells, and all later ones this round."}
  clone: {text: Copies a spell from the opponent's last turn.}
  theft: {text: Takes over or discards each waiting spell.}
  end_round: {text: Ends the round at once.}
  centre_wall: {text: Puts the wall midway between the wizards.}
  adjust_bid: {text: Lets the caster change the bid., parameters: {amount: number}}
  add_attack: {text: Adds to the caster's attack., parameters: {amount: number}}
  multiply_attack: {text: Multiplies the caster's attack., parameters: {factor: number}}
  reverse_push: {text: Sends the push towards the stronger attack.}
  set_push: {text: Sets how far the push goes., parameters: {tiles: number}}
  resist: {text: Stops a push towards the caster.}
  free_if_pushed: {text: Spares the caster's bid if the push moved the wall towards them.}
  gain_mana: {text: Gives the caster mana., parameters: {amount: number}}
  gain_opponents_bid: {text: Gives the caster as much mana as the opponent bid.}
