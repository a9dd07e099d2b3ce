# Each colour has three 1s, two 2s, two 3s and a 4. When all are gone, the team has lost.
game: hints
options: {hand-size: 1}
players: [red, green]
moves:
  - red: discard card=gold-1
  - green: discard card=violet-1
  - red: discard card=gold-1
  - green: discard card=violet-1
  - red: discard card=gold-1
  - green: discard card=violet-1
  - red: discard card=gold-2
  - green: discard card=violet-2
  - red: discard card=gold-2
  - green: discard card=violet-2
  - red: discard card=gold-3
  - green: discard card=violet-3
  - red: discard card=gold-3
  - green: discard card=violet-3
  - red: discard card=gold-4
  - green: discard card=violet-4
result: {winners: []}
