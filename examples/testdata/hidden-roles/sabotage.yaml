# One spoiler is enough to fail a mission, and three failures end the game.
game: hidden-roles
players: [red, green, blue, yellow, purple]
moves:
  - chance: {roles: [seer, citizen, agent, chief, citizen]}
  - red: point at=green
  - green: point at=blue
  - blue: point at=yellow
  - yellow: point at=purple
  - purple: point at=red
  - red: propose team=red,blue
  - red: vote choice=yes
  - green: vote choice=yes
  - blue: vote choice=yes
  - yellow: vote choice=no
  - purple: vote choice=no
  - red: serve deed=help
  - blue: serve deed=spoil
  - told: {green: heard fails 1}
  - expect: {failed: 1, succeeded: 0, team: []}
  - red: point at=green
  - green: point at=blue
  - blue: point at=yellow
  - yellow: point at=purple
  - purple: point at=red
  - green: propose team=blue,yellow
  - red: vote choice=yes
  - green: vote choice=yes
  - blue: vote choice=yes
  - yellow: vote choice=no
  - purple: vote choice=no
  - blue: serve deed=spoil
  - yellow: serve deed=spoil
  - told: {green: "counted blue.role.1,yellow.role.1 side:spy 2 2"}
  - red: point at=green
  - green: point at=blue
  - blue: point at=yellow
  - yellow: point at=purple
  - purple: point at=red
  - blue: propose team=red,green,yellow
  - red: vote choice=yes
  - green: vote choice=yes
  - blue: vote choice=yes
  - yellow: vote choice=no
  - purple: vote choice=no
  - red: serve deed=help
  - green: serve deed=help
  - yellow: serve deed=spoil
result: {winners: [blue, yellow]}
