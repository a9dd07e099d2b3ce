# A team needs more than half of the votes. These notes do not say who had which role.
game: hidden-roles
players: [red, green, blue, yellow, purple, orange]
moves:
  - red: point at=_
  - green: point at=_
  - blue: point at=_
  - yellow: point at=_
  - purple: point at=_
  - orange: point at=_
  - red: propose team=red,green
  - red: vote choice=yes
  - green: vote choice=yes
  - blue: vote choice=yes
  - yellow: vote choice=no
  - purple: vote choice=no
  - orange: vote choice=no
  - expect: {rejected: 1}
