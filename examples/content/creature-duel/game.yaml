title: Creature Duel
about: Summon creatures, arm them and attack, until one player has no life left.
players: 2
uses: lib.triggers

constants:
  opening-hand: 4
  fatigue: 2

zones:
  PLAYER.field: {type: row, in-play: yes, noun: creature, label: Creatures}
  PLAYER.gear: {type: row, in-play: yes, label: Gear}
  PLAYER.hand: {type: hand, noun: card, label: Hand}
  PLAYER.deck: {type: pile, shuffled: true, label: Deck}
  PLAYER.grave: {type: pile, label: Grave}

tracks:
  PLAYER.life: {min: 0, max: 15, start: 15, label: Life, look: {icon: ❤️, color: crimson}}
  PLAYER.crystals: {min: 0, max: 6, label: Crystals, look: {icon: 💎}}
  PLAYER.mana: {min: 0, label: Mana, look: {icon: 💧}}

fields:
  PIECE.damage: {type: number, only-in-play: yes, label: Damage}
  PIECE.ready: {type: flag, only-in-play: yes, label: Ready}
  PIECE.host: {type: piece, when-host-leaves: PLAYER.grave}

computed:
  PIECE.cost: {min: 0, in: PLAYER.hand, label: Cost}
  PIECE.power: {min: 0, label: Power}
  PIECE.health: {label: Health}
  PIECE.guard: {label: Guard}

icons: {power: ⚔️, health: ❤️}

components:
  creatures: {file: creatures.yaml, into: PLAYER.deck, label: Creatures, look: {corner: cost, shows: [power, health], color: seagreen}, defaults: {copies: 2}}
  gear:
    into: PLAYER.deck
    label: Gear
    look: {corner: cost, color: saddlebrown}
    list:
      - id: sword
        name: Sword
        look: {icon: 🗡️}
        cost: 1
        copies: 2
        text: Its bearer gets +{modifies.add} power.
        modifies: {value: power, add: 2, of: host}
      - id: shield
        name: Shield
        look: {icon: 🛡️}
        cost: 1
        text: Its bearer has guard, and takes {instead.amount} damage less.
        modifies: {value: guard, set: yes, of: host}
        instead: {moment: hurt, of: host, effect: soften, amount: 1}
      - id: totem
        name: Totem
        look: {icon: 🗿}
        cost: 2
        text: If its bearer would die, it is healed and this breaks instead.
        instead: {moment: dies, of: host, effect: shatter}
  spells:
    into: PLAYER.deck
    label: Spells
    look: {corner: cost, color: firebrick}
    list:
      - {id: bolt, name: Bolt, cost: 2, copies: 2, text: "Deal {amount} damage.", effect: strike, amount: 3, look: {icon: ⚡}}

verbs:
  play:
    label: Play a card
    log: "{player} plays {card}[ on {target}]"
    fields: {card: mana, target: {rule: target, label: Target, played: false}}
  attack:
    label: Attack
    log: "{player}'s {with} attacks {target}"
    fields: {with: {rule: ready, label: Attacker, played: false}, target: {rule: target, label: Target, played: false}}
  done: {label: End the turn, log: "{player} ends the turn"}

rules:
  turn-start: >-
    As your turn starts you gain a crystal, your mana fills up to your crystals, your creatures get ready,
    and you draw. If your deck is empty you take damage instead.
  mana: {text: You pay a card's cost in mana., why: "{value} costs more mana than {player} has"}
  ready:
    text: A creature attacks once a turn, and not in the turn that it enters.
    why: "{value} is not ready"
  target: Gear goes on one of your creatures. Attacks and spells go at your opponent or one of their creatures.
  guard:
    text: While your opponent has a creature with guard, you can attack only such creatures.
    why: a creature with guard stands in the way
  combat: A creature deals its power as damage, and one that is attacked strikes back. Damage stays.
  death: A creature dies when its damage reaches its health, and its gear goes to the grave with it.
  win: You win when your opponent has no life left.

messages:
  ask-action: "You have {mana} mana. Play a card, attack, or end your turn."
  hurt: "{target} takes {amount} damage"
  dies: "{creature} dies"
  beaten: "{player} has no life left"

moments:
  enters: {text: A creature has come into play., args: [creature]}
  hurt: {text: A creature or a player takes damage., args: [target, amount]}
  dies: {text: A creature goes to the grave., args: [creature]}
