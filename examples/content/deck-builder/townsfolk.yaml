# Under `gives` are cards to draw, actions, buys and coins. An `effect` comes after those.
- id: watchdog
  name: Watchdog
  cost: 2
  look: {icon: 🐕}
  text: Draw {gives.cards}. Show it from your hand to stop an attack on you.
  gives: {cards: 2}
  instead: {moment: attacked, from: PLAYER.hand, optional: yes, prompt: ask-watchdog, effect: nothing}
- id: tinker
  name: Tinker
  cost: 2
  look: {icon: 🔨}
  text: Scrap up to {most} cards from your hand.
  effect: scrap
  most: 3
- id: innkeeper
  name: Innkeeper
  cost: 3
  look: {icon: 🍺}
  text: Draw {gives.cards}. Actions {gives.actions.signed}.
  gives: {cards: 1, actions: 2}
- id: pedlar
  name: Pedlar
  cost: 3
  look: {icon: 🧺}
  text: Take a card that costs up to {most}.
  effect: take
  most: 4
- id: haggler
  name: Haggler
  cost: 4
  look: {icon: ⚖️}
  text: Actions {gives.actions.signed}, buys {gives.buys.signed}. All prices {modifies.add.signed} this turn.
  gives: {actions: 1, buys: 1}
  modifies: {value: cost, add: -1, per: plays, of: all}
- id: mimic
  name: Mimic
  cost: 4
  look: {icon: 🎭}
  text: Play one of your townsfolk twice.
  effect: twice
- id: surveyor
  name: Surveyor
  cost: 4
  look: {icon: 📐}
  text: Coins {gives.coins.signed}. When you buy land this turn, get a Silver.
  gives: {coins: 2}
  when: {moment: buys, of: allies, only: land, effect: get, gift: silver}
- id: robber
  name: Robber
  cost: 5
  look: {icon: 🗡️, color: firebrick}
  text: "Coins {gives.coins.signed}. Attack: the others discard down to {attack.keep}."
  gives: {coins: 2}
  attack: {effect: rob, keep: 3}
- id: crow
  name: Crow
  cost: 5
  look: {icon: 🐦, color: firebrick}
  text: "Draw {gives.cards}. Attack: the others get Weeds."
  gives: {cards: 2}
  attack: {effect: get, gift: weeds}
