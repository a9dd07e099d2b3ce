# Of ten players four are spies, and every role is dealt.
game: hidden-roles
players: [red, green, blue, yellow, purple, orange, pink, brown, black, white]
moves:
  - chance: {roles: [chief, agent, agent, agent, seer, citizen, citizen, citizen, citizen, citizen]}
  - expect: {roles.count: 0}
  - red: point at=green
