# yaml-language-server: $schema=../../.grimoire/record.schema.json
# A record is a test: "grimoire check old" runs it.
game: "old"
options: {goal: 4}
moves:
  - chance: {deck: [gem, gem, coin, thief, coin, coin]} # red's three cards, then green's
  - refuse: {red: play card=thief, rule: own-card}
  - red: play card=gem
  - green: play card=thief
  - expect: {red.score: 1, green.score: 2}
  - red: play card=gem
result: {winners: [red]}
