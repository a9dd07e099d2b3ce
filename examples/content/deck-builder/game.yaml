title: Market Town
about: Buy cards from the supply to improve your deck, and turn it into land before the last round ends.
players: 2-4
uses: lib.triggers
scripts: [main.lua, bots.lua]

options:
  rounds: {default: 15, min: 1, max: 40, text: The game ends after this round at the latest.}

constants:
  hand-size: 5
  coppers: 7 # in each starting deck
  cottages: 3

zones:
  supply: {type: hand, label: Supply}
  scrap: {type: pile, label: Scrap}
  PLAYER.hand: {type: hand, label: Hand}
  PLAYER.table: {type: hand, seen-by: all, in-play: yes, label: In play}
  PLAYER.deck: {type: pile, shuffled: true, refill: PLAYER.discard, label: Deck}
  PLAYER.discard: {type: pile, label: Discards}

tracks:
  round: {min: 1, max: rounds, label: Round}
  PLAYER.score: {label: Points, look: {icon: 🏆}}
  PLAYER.actions: {min: 0, label: Actions}
  PLAYER.buys: {min: 0, label: Buys}
  PLAYER.coins: {min: 0, label: Coins, look: {icon: 🪙}}

fields:
  PIECE.plays: {type: number, only-in-play: yes, look: {hidden: true}}

computed:
  PIECE.cost: {min: 0, in: supply, label: Cost}

components:
  money:
    into: supply
    label: Money
    look: {corner: cost}
    defaults: {text: "Pays {worth}."}
    list:
      - {id: copper, name: Copper, cost: 0, worth: 1, copies: 32 + coppers * players, look: {icon: 🟠, color: chocolate}}
      - {id: silver, name: Silver, cost: 3, worth: 2, copies: 30, look: {icon: ⚪, color: slategray}}
      - {id: gold, name: Gold, cost: 6, worth: 3, copies: 20, look: {icon: 🟡, color: goldenrod}}
  land:
    into: supply
    label: Land
    look: {corner: cost, color: seagreen}
    defaults: {text: "Points {points.signed}."}
    list:
      - {id: weeds, name: Weeds, cost: 0, points: -1, copies: 10, look: {icon: 🌿, color: darkolivegreen}}
      - {id: cottage, name: Cottage, cost: 2, points: 1, copies: 8 + cottages * players, look: {icon: 🛖}}
      - {id: farm, name: Farm, cost: 5, points: 3, copies: 8, look: {icon: 🏡}}
      - {id: manor, name: Manor, cost: 8, points: 7, copies: 3 * players, look: {icon: 🏰}}
  townsfolk: {file: townsfolk.yaml, into: supply, label: Townsfolk, look: {corner: cost, color: steelblue}, defaults: {copies: 8}}

verbs:
  play: {label: Play, log: "{player} plays {card}", fields: {card: townsfolk}}
  shop: {label: Go to market, quiet: true}
  buy: {label: Buy, log: "{player} buys {card}", fields: {card: supply}}
  done: {label: End the turn, log: "{player} ends the turn"}
  take: {label: Take, log: "{player} takes {card}", fields: {card: supply}}
  scrap: {label: Scrap, log: "{player} scraps {cards}", fields: {cards: {rule: card-text, played: false}}}
  discard: {label: Discard, log: "{player} discards {cards}", fields: {cards: {rule: card-text, played: false}}}
  pass: {label: Pass, quiet: true}

rules:
  turn-start: You have one action and one buy a turn. Cards may give you more.
  townsfolk: {text: You play townsfolk from your hand., why: "{value} is not one of the townsfolk"}
  actions: {text: Each card that you play takes an action., why: "{player} has no action left"}
  supply: New cards come from the supply, and go to your discards.
  market: When you go to market, show your hand and lay down its money for coins. You play no more cards that turn.
  cost: {text: Each card that you buy takes a buy and its cost in coins., why: "{value} costs more than {most}"}
  card-text: Do what the card says.
  turn-end: When you have used your buys or end your turn, discard your hand and what you played, and draw five cards.
  game-end: The game ends with the round in which the last Manor is taken, or with the last round. Most points win.

messages:
  ask-turn: Play one of your townsfolk, or take your money to market.
  ask-buy: "You have {coins} to spend. Buy a card, or end your turn."
  ask-twice: Choose one of your townsfolk to play twice.
  ask-take: "Take a card that costs up to {most}."
  ask-scrap: "Choose up to {most} cards from your hand to scrap for good."
  ask-discard: "{card.owner}'s {card} robs you. Discard down to {keep} cards."
  ask-watchdog: {text: "{card.owner}'s {card} attacks you. Show a Watchdog, or decline.", args: [victim, card]}
  gains: "{player} gets {card}"
  best: the most points

moments:
  buys: {text: A player has bought a card., args: [card]}
  attacked: {text: An attack reaches a player., args: [victim, card]}
