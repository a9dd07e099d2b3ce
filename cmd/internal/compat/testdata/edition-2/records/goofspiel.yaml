format: 1
game: goofspiel
players: [red, green]
seed: "74d8b89f49a16dd0a338f1dc90fe470f3137d7df12cf0b76c82b0b5f2fa9028b"
rules: "2aae13d10c3b9a80"
meta: {bots: [random, random]}
moves:
  - chance: {prizes: [4]}
  - red: bid card=5
  - green: bid card=8
  - chance: {prizes: [2]}
  - red: bid card=6
  - green: bid card=7
  - chance: {prizes: [12]}
  - red: bid card=1
  - green: bid card=2
  - chance: {prizes: [3]}
  - red: bid card=10
  - green: bid card=4
  - chance: {prizes: [8]}
  - red: bid card=7
  - green: bid card=1
  - chance: {prizes: [7]}
  - red: bid card=3
  - green: bid card=13
  - chance: {prizes: [10]}
  - red: bid card=12
  - green: bid card=9
  - chance: {prizes: [9]}
  - red: bid card=8
  - green: bid card=6
  - chance: {prizes: [1]}
  - red: bid card=9
  - green: bid card=5
  - chance: {prizes: [6]}
  - red: bid card=2
  - green: bid card=12
  - chance: {prizes: [11]}
  - red: bid card=11
  - green: bid card=3
  - chance: {prizes: [5]}
  - red: bid card=13
  - green: bid card=11
  - chance: {prizes: [13]}
result: {winners: [red]}
