title: Pig
about: Roll a die as often as you dare. A 1 loses the turn's points.
players: 2-4

options:
  goal: {default: 100, min: 1, max: 10000, text: The points that win.}

dice:
  die: 6

tracks:
  at-stake: {min: 0, label: Points this turn, look: {icon: 🎲}}
  PLAYER.score: {min: 0, label: Points, look: {icon: 🐷}}

computed:
  points-to-win: {start: goal, label: Points to win, look: {icon: 🏁}}

verbs:
  roll: {label: Roll, text: Risk this turn's points for more., log: "{player} rolls"}
  hold: {label: Hold, text: Bank this turn's points and pass the die., log: "{player} holds"}

rules:
  roll-first: {text: A turn begins with a roll., why: "{player} has not rolled yet"}
  the-roll: A roll adds its number to this turn's points. A 1 loses them all, and ends your turn.
  holding-on: When you hold, this turn's points are yours for good. The first to reach the points to win does so at once.

messages:
  ask-first-roll: Roll the die to begin your turn.
  ask-roll: "Roll again, or hold to bank {points} points. A 1 loses them."
  at-stake: "{points} points are at stake"
  bust: "{player} scores nothing this turn"
  banked: "{player} has {points} points"
  goal: "{points} points"
