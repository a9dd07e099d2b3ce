title: Turnier der Magier
about: Wizards with secret missions gather three markers of light or shadow, through chains of spells and counterspells.
house: No card text is published, so every spell, item, wizard ability and mission ability is our own.
players: 2-4
scripts: [setup.lua, turn.lua, effects.lua, bots.lua]

options:
  first: {type: player, text: "Who starts, such as a loser of the last game. Left out, chance decides."}

constants:
  opening-spells: 4
  opening-items: 2
  spells-a-turn: 1
  items-a-turn: 1
  spells-drawn: 2
  items-drawn: 1
  spell-limit: 8
  item-limit: 8
  markers: 3   # to win
  team-game: 4 # the number of players who play as two teams
  sides: [light, shadow]

zones:
  spells: {type: pile, shuffled: true, refill: spell-discard, noun: spell, label: Spells, look: {icon: 📜}}
  spell-discard: {type: pile, noun: spell, label: Spell discards}
  items: {type: pile, shuffled: true, refill: item-discard, noun: item, label: Items, look: {icon: 🎒, color: saddlebrown}}
  item-discard: {type: pile, noun: item, label: Item discards}
  missions: {type: pile, shuffled: true, noun: mission, label: Unused missions, look: {hidden: true}}
  wizards: {type: row, noun: wizard, label: Free wizards, look: {hidden: true}}
  stack: {type: row, label: Stack, look: {icon: ⚡, shape: stack}}
  PLAYER.wizard: {type: row, in-play: yes, noun: wizard, label: Wizard}
  PLAYER.mission: {type: row, seen-by: owner, noun: mission, label: Mission, look: {icon: "?", color: darkslategray}}
  PLAYER.hand: {type: hand, noun: spell, label: Hand, look: {icon: 📜}}
  PLAYER.items: {type: row, in-play: yes, seen-by: owner, noun: item, label: Items, look: {icon: 🎒, color: saddlebrown}}
  PLAYER.lasting: {type: row, in-play: yes, noun: spell, label: Lasting spells}
  PLAYER.choices: {type: hand, label: Looking at}

fields:
  active: {type: player, label: Turn}
  spells-left: {type: number, label: Spells left this turn}
  items-left: {type: number, label: Items left this turn}
  unchecked: {type: flag, look: {hidden: true}} # an item has arrived since the last win check
  PLAYER.wizard-used: {type: flag, label: Wizard turned over}
  PIECE.played-by: {type: player, label: Played by}
  PIECE.aimed-at: {type: any, label: Target}
  PIECE.given: {type: piece, label: Own item}
  PIECE.is-copy: {type: flag, look: {hidden: true}}

computed:
  PLAYER.markers: {seen-by: owner, label: Markers held}
  PLAYER.spell-limit: {start: constants.spell-limit, min: 0, label: Spell limit}
  PLAYER.item-limit: {start: constants.item-limit, min: 0, label: Item limit}

dice:
  first: {faces: players, label: First turn}

components:
  spells: {file: spells.yaml, into: spells, label: Spells, defaults: {origin: house, copies: 2}, keys: [wards, delayed]}
  items: {file: items.yaml, into: items, label: Items, defaults: {origin: house, copies: 2}, keys: [marker]}
  wizards: {file: wizards.yaml, into: wizards, role: true, label: Wizards, defaults: {origin: house}}
  abilities: {file: abilities.yaml, label: Wizard abilities, defaults: {origin: house}}
  missions:
    file: missions.yaml
    into: missions
    role: true
    label: Missions
    defaults: {origin: house}
    keys: [target, own, answers, also, condition]

verbs:
  choose:
    label: Choose a wizard
    text: Take a free wizard before the first turn.
    log: "{player} chooses {wizard}"
    fields: {wizard: {rule: setup, label: Wizard}}
  cast:
    label: Cast a spell
    text: Put a spell from your hand on the stack, and name its target.
    log: "{player} casts {spell}[ at {target.place}][, giving up {own}]"
    fields:
      spell: {rule: conditions, label: Spell}
      target: {rule: conditions, label: Target, played: false}
      own: {rule: conditions, label: Your item, played: false}
  use:
    label: Use an item
    text: Turn one of your face-down items up, and name its target.
    log: "{player} uses {item}[ on {target.place}][, giving up {own}]"
    fields:
      item: {rule: conditions, label: Item, shows: true}
      target: {rule: conditions, label: Target, played: false}
      own: {rule: conditions, label: Your item, played: false}
  ability:
    label: Use your wizard
    text: Turn your wizard over for one of its abilities.
    log: "{player} turns the wizard over for {name}[ at {target.place}][, giving up {own}]"
    fields:
      name: {rule: wizard, label: Ability}
      target: {rule: conditions, label: Target, played: false}
      own: {rule: conditions, label: Your item, played: false}
  reveal:
    label: Reveal your mission
    text: Show your mission to everyone, and use its ability.
    log: "{player} reveals the mission[, aiming at {target.place}][, giving up {own}]"
    fields:
      target: {rule: conditions, label: Target, played: false}
      own: {rule: conditions, label: Your item, played: false}
  pass:
    label: Pass
    text: Leave the top of the stack unanswered.
    log: "{player} passes"
    quiet: true
  draw:
    label: Draw and end the turn
    text: Draw from the spells or from the items. Then the next player begins.
    log: "{player} ends the turn and draws from the {deck}"
    fields: {deck: {rule: draw, label: Deck}}
  discard:
    label: Discard
    text: Choose the cards that a limit or an effect makes you give up.
    log: "{player} discards {cards}"
    fields:
      cards: {rule: limits, shows: true, played: false}
  keep:
    label: Keep
    text: Choose one of the cards that an effect lets you look at.
    log: "{player} picks a card to keep"
    fields:
      card: {rule: conditions, secret: true, played: false}
  take:
    label: Take from the discards
    text: Choose the discarded card that an effect gives you.
    log: "{player} takes {card} from the discards"
    fields:
      card: {rule: conditions, played: false}

rules:
  setup:
    text: >-
      Everyone takes a wizard that is still free, and is dealt a secret mission, 4 spells and 2 face-down
      items. Play goes clockwise from a random player.
    ruling: You may look at your own items.
  ready: As your turn starts, your face-up items turn down, and your lasting spells act once more and are discarded.
  one-spell:
    text: You may cast one spell in your turn.
    ruling: A response is not counted.
    why: "{player} has already cast a spell this turn"
  one-item:
    text: You may use one item in your turn.
    ruling: A response is not counted.
    why: "{player} has already used an item this turn"
  ready-item:
    text: An item turns face up when it is used, and cannot be used while it lies so.
    why: "{value} is face up"
  conditions:
    text: You play only cards that you have, when their conditions hold, at a target that they allow.
    origin: house
  respond:
    text: A spell or an item waits on the stack, where the others may answer it.
    ruling: >-
      Each of them is asked, clockwise, and again after every response. Once all have passed the stack
      resolves from the top down, and an effect that has lost its target does nothing.
  lightning:
    text: A response needs the lightning symbol. It answers the top of the stack, and may be answered in turn.
    ruling: Items may have the symbol too. A counter needs something to answer.
  item-vs-spell:
    text: Spells can cancel items, and so can items, but no item can cancel a spell.
    ruling: An item that is cancelled stays where it is, face up.
    why: "{value} is an item, and cannot counter a spell"
  wizard:
    text: During your turn you may turn your wizard over for one of its two abilities.
    ruling: It can be done once a game, and never in another's turn.
  mission:
    text: You may reveal your mission for its ability.
    ruling: >-
      It can be done once, at any question that you are asked, which is then put again.
      Nobody can respond to an ability.
    why: "{player} has no hidden mission left"
  draw:
    text: You end your turn by drawing two spells or one item.
    ruling: When a deck runs out, its discards are shuffled to make a new one.
  limits:
    text: You may hold 8 spells and 8 items, and discard any beyond that.
    ruling: This happens at once, in seat order, and spells go before items.
  win:
    text: >-
      Three markers of your mission's side win the game. Among four players, the two of a side add
      up their markers and share the win.
    ruling: >-
      Face-down markers count. The check comes before the first turn and after every effect and draw,
      ahead of any discard, and everyone who qualifies wins.

messages:
  ask-wizard: Choose your wizard. Each has two abilities, and you may use one of them once.
  ask-action: It is your turn. Cast a spell, use an item, or draw to end it.
  ask-response: "{player} plays {card}[ at {target}]. Answer it with a lightning card, or pass."
  ask-discard-to-limit: "You have too many {cards}. Discard down to your limit."
  ask-forced-discard: "A card makes you discard {cards}. Choose which."
  ask-keep: "Keep one of these {deck}. The rest are discarded."
  ask-take: "Take one of the discarded {deck}."
  turn: "It is {player}'s turn"
  answers: "Stack {depth}: {player}'s {card} answers {other}'s {answered}"
  resolves: "Stack {depth}: {player}'s {card} resolves"
  fizzles: "Stack {depth}: {player}'s {card} has lost its target, and does nothing"
  cancelled: "Stack {depth}: {player}'s {card} is cancelled"
  redirected: "Stack {depth}: {player}'s {card} is now aimed at {target.place}"
  gets: "{player} gets {item}"
  loses: "{player} loses {item}"
  ends: "{player}'s {spell} ends"
  won: "The markers are complete for {winners}"
  marker-drawn: the last marker is drawn
  marker-by-card: a card or an ability brings the last marker
  not-won: Nobody has won yet
  no-lightning: "{card} has no lightning symbol"
  nothing-to-answer: "{card} is a counter, and the stack is empty"
  cannot-answer: "{card} cannot answer {top}"
  condition-unmet: "the condition of {card} is not met"
  no-use: "{item} cannot be used"
  warded: "{player}'s items are warded"
  same-target: that is its target already
  not-own-turn: "it is not {player}'s turn"
  wizard-used: "{player} has no wizard left to turn over"

entries:
  turn:
    text: A player's turn starts, after the wizards are chosen and the cards dealt.
    step: begin
    after: deal
    args: {player: player}
  empty-table:
    text: A player's turn starts. Nothing has been chosen or dealt, so all hold only what is set.
    step: begin
    args: {player: "player?"}

moments:
  turn-started: {text: "The player's items are ready, and their lasting spells are about to end.", args: [player]}
  card-played: {text: "A spell, or the copy that stands for an item, has gone on the stack.", args: [entry, player]}
  card-cancelled: {text: An entry is about to leave the stack without acting., args: [entry, player]}
  card-resolved: {text: "An entry has had its turn, and is still on the stack.", args: [entry, player]}
  ability-used: {text: After the effect of a wizard's ability or a mission., args: [id, player]}
  item-gained: {text: An item has joined a player's row after the deal., args: [item, player]}
  item-discarded: {text: An item has gone from a player's row to the discards., args: [item, player]}
  turn-ended: {text: After the draw and any discards., args: [player]}

effects:
  discard_item: {text: Discards the target item., parameters: {target: id}}
  take_item: {text: Takes the target item., parameters: {target: id}}
  exchange_items: {text: Exchanges the own item with the target item., parameters: {target: id, own: flag}}
  give_item: {text: Gives the own item to the target player., parameters: {target: id, own: flag}}
  discard_own: {text: Discards the own item., parameters: {own: flag}}
  ready_items: {text: Turns the player's items face down.}
  draw_spells: {text: Draws spells., parameters: {amount: number}}
  draw_items: {text: Draws items., parameters: {amount: number}}
  search: {text: "Looks at the top of a deck, keeps one card and discards the rest.", parameters: {deck: id, amount: number}}
  recover: {text: Takes a card from a deck's discards., parameters: {deck: id}}
  discard_spells: {text: "The target player, or else each other player, discards spells.", parameters: {amount: number}}
  discard_items: {text: "The target player, or else each other player, discards items.", parameters: {amount: number}}
  steal_spells: {text: Takes spells at random from the target player., parameters: {target: id, amount: number}}
  swap_hands: {text: Exchanges hands with the target player., parameters: {target: id}}
  end_lasting: {text: Discards the target player's lasting spells before they act again., parameters: {target: id}}
  look: {text: "Looks at the target player's hand, items or mission.", parameters: {at: id}}
  extra_plays: {text: Allows more plays in this turn., parameters: {spells: "number?", items: "number?"}}
  cancel: {text: Cancels what it answers., parameters: {answers: id}}
  capture: {text: "Cancels the spell that it answers, and takes it in hand.", parameters: {answers: id}}
  redirect: {text: Gives what it answers a new target., parameters: {answers: id, target: id}}

conditions:
  owns: {text: The player has an item with this tag or id., parameters: {needs: id}}
  behind: {text: Another player has more items.}
  few_spells: {text: The player holds no more than so many spells., parameters: {most: number}}
