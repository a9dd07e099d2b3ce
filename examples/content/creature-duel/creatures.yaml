- {id: wolf, name: Wolf, cost: 1, power: 2, health: 1, copies: 3, look: {icon: 🐺}}
- {id: ogre, name: Ogre, cost: 4, power: 4, health: 4, guard: yes, text: Guard., look: {icon: 👹}}
- id: captain
  name: Captain
  look: {icon: 🎖️}
  cost: 3
  power: 2
  health: 2
  text: Your other creatures get +{modifies.add} power and health.
  modifies: {value: [power, health], add: 1, of: other-allies}
- id: smith
  name: Smith
  look: {icon: 🔨}
  cost: 2
  power: 1
  health: 3
  copies: 1
  text: Your gear costs 1 less.
  modifies: {value: cost, add: -1, of: allies, only: gear}
- id: scholar
  name: Scholar
  look: {icon: 📚}
  cost: 2
  power: 1
  health: 1
  text: When it enters, draw a card.
  when: {moment: enters, effect: draw}
- id: leech
  name: Leech
  look: {icon: 🪱}
  cost: 2
  power: 1
  health: 2
  text: When another creature dies, deal {when.amount} damage to your opponent.
  when: {moment: dies, of: others, effect: drain, amount: 1}
- id: firebug
  name: Firebug
  look: {icon: 🐞}
  cost: 2
  power: 1
  health: 1
  text: When it dies, deal {when.amount} damage to each enemy creature.
  when: {moment: dies, effect: blast, amount: 1}
- id: phoenix
  name: Phoenix
  look: {icon: 🦅}
  cost: 4
  power: 3
  health: 2
  copies: 1
  text: If it would die, it returns to your hand instead.
  instead: {moment: dies, effect: to_hand}
