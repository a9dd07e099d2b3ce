about: One card of each list is hidden. Ask after three, and the first who holds one shows it to you alone.
players: 3-6
zones:
  guests: {type: pile, shuffled: true}
  tools: {type: pile, shuffled: true}
  rooms: {type: pile, shuffled: true}
  deck: {type: pile, shuffled: true}
  envelope: {type: row, seen-by: nobody}
  PLAYER.hand: hand
tracks:
  turns: {min: 0}
fields:
  asked: {type: id, list: true}
components:
  guest: {into: guests, list: [abbot, baron, cook, doctor, earl, fiddler]}
  tool: {into: tools, list: [axe, bell, chain, dart, flask, hook]}
  room: {into: rooms, list: [attic, barn, cellar, dairy, forge, garden, hall, kiln, loft]}
verbs:
  suggest: {log: "{player} asks after {guest}, {tool} and {room}", fields: [guest, tool, room]}
  show: {log: "{player} shows a card", fields: {card: {rule: named, secret: true}}}
  pass: {log: "{player} has none of them"}
rules:
  named: You show a card that was asked after.
  honest: You pass only if you hold none of the three.
