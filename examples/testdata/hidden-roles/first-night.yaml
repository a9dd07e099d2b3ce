# The spies learn every side and the seer one. Only a spy may spoil a mission.
game: hidden-roles
players: [red, green, blue, yellow, purple]
moves:
  - chance: {roles: [seer, citizen, agent, chief, citizen]}
  - expect: {roles.count: 0}
  - told: {blue: "learnt red.role.1,green.role.1,blue.role.1,yellow.role.1,purple.role.1 side town,town,spy,spy,town"}
  - refuse: {red: point at=red, rule: another}
  - red: point at=yellow
  - green: point at=blue
  - blue: point at=yellow
  - yellow: point at=purple
  - purple: point at=red
  - told: {red: learnt yellow.role.1 side spy}
  - refuse: {red: "propose team=red,green,blue", rule: team-size}
  - red: propose team=green,blue
  - expect: {team: [green, blue]}
  - red: vote choice=yes
  - green: vote choice=yes
  - blue: vote choice=yes
  - yellow: vote choice=no
  - purple: vote choice=no
  - refuse: {green: serve deed=spoil, rule: loyal}
  - blue: serve deed=spoil
