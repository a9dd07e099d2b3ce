# Club night
format: 1
game: duel # the first box
variants: [draw-three]
options: {mana: 30}
# in seat order
players: [Équipe 2, "no"]
seed: 7
rules: ab12
meta: {table: 007, code: "12", day: 2024-05-01, tags: [a, null]}
start: {at: auction opener=no, set: {wall: 9}}
moves: # from memory
  # the deal
  - chance: {deck: [boost, _], die: "010"}
  - refuse: {"no": "play cards=a,b", rule: hand}
  - Équipe 2: play bid=1 cards=a,b # bold
    meta: {seconds: 1.50}
  - "no": play "oops
  - set: {lead: null}
  - expect: {hand: []}
result: {winners: ["no"]}
# the end
