format: 1
game: hidden-roles
players: [red, green, blue, yellow, purple]
seed: "74d8b89f49a16dd0a338f1dc90fe470f3137d7df12cf0b76c82b0b5f2fa9028b"
rules: "4c12e4b5a040b89b"
meta: {bots: [random, random, random, random, random]}
moves:
  - chance: {roles: [citizen, agent, chief, seer, citizen]}
  - red: point at=yellow
  - green: point at=purple
  - blue: point at=red
  - yellow: point at=blue
  - purple: point at=yellow
  - red: propose team=red,purple
  - red: vote choice=no
  - green: vote choice=yes
  - blue: vote choice=yes
  - yellow: vote choice=yes
  - purple: vote choice=no
  - red: serve deed=help
  - purple: serve deed=help
  - red: point at=yellow
  - green: point at=blue
  - blue: point at=yellow
  - yellow: point at=red
  - purple: point at=yellow
  - green: propose team=red,yellow
  - red: vote choice=no
  - green: vote choice=yes
  - blue: vote choice=no
  - yellow: vote choice=no
  - purple: vote choice=yes
  - blue: propose team=yellow,purple
  - red: vote choice=yes
  - green: vote choice=no
  - blue: vote choice=no
  - yellow: vote choice=no
  - purple: vote choice=no
  - yellow: propose team=red,purple
  - red: vote choice=no
  - green: vote choice=yes
  - blue: vote choice=no
  - yellow: vote choice=no
  - purple: vote choice=yes
  - purple: propose team=yellow,purple
  - red: vote choice=no
  - green: vote choice=yes
  - blue: vote choice=yes
  - yellow: vote choice=yes
  - purple: vote choice=no
  - yellow: serve deed=help
  - purple: serve deed=help
  - red: point at=green
  - green: point at=red
  - blue: point at=green
  - yellow: point at=purple
  - purple: point at=yellow
  - red: propose team=red,yellow,purple
  - red: vote choice=no
  - green: vote choice=no
  - blue: vote choice=yes
  - yellow: vote choice=yes
  - purple: vote choice=yes
  - red: serve deed=help
  - yellow: serve deed=help
  - purple: serve deed=help
  - red: point at=yellow
  - green: point at=blue
  - blue: point at=green
  - yellow: point at=blue
  - purple: point at=yellow
result: {winners: [red, yellow, purple]}
