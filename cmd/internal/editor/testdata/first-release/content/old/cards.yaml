# yaml-language-server: $schema=../../.grimoire/components.schema.json
- {id: coin, name: Coin, copies: 10, text: "Gain {amount}.", effect: gain, amount: 1}
- {id: gem, name: Gem, copies: 5, text: "Gain {amount}.", effect: gain, amount: 3}
- {id: thief, name: Thief, copies: 5, text: "Take up to {amount} from the next player.", effect: steal, amount: 2}
