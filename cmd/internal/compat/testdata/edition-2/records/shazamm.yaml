format: 1
game: shazamm
players: [red, green]
display-names: {red: "@alice:example.org"}
seed: "74d8b89f49a16dd0a338f1dc90fe470f3137d7df12cf0b76c82b0b5f2fa9028b"
rules: "8cefb7efa466c886"
meta: {bots: [random, random]}
moves:
  - chance: {red.deck: [blaze, boost, reserve, loser-wins, end-round]}
  - chance: {green.deck: [resist, clone, middle, drain, blaze]}
  - red: play bid=18 cards=end-round,boost,loser-wins,blaze,reserve
  - green: play bid=31 cards=clone,middle,blaze,drain
  - chance: {red.deck: [drain, miser, clone, middle, resist]}
  - chance: {green.deck: [end-round, loser-wins, double, silence, theft]}
  - red: play bid=20 cards=clone,drain,false-spell
  - green: play bid=27 cards=theft,resist,false-spell
  - red: pass
  - green: keep
  - red: play bid=20 cards=resist
  - green: play bid=6 cards=silence,loser-wins
  - red: play bid=5
  - green: play bid=1 cards=end-round,double,false-spell
  - red: play bid=4 cards=miser
  - green: play bid=16 cards=false-spell
  - chance: {red.deck: [recycle, theft, silence, double]}
  - chance: {green.deck: [recycle, miser, boost, reserve]}
  - red: play bid=42 cards=silence,double,false-spell
  - green: play bid=23 cards=false-spell
  - red: play bid=6 cards=theft
  - green: play bid=14 cards=miser
  - red: play bid=2 cards=middle,false-spell
  - green: play bid=4 cards=recycle,reserve
  - red: play bid=32 cards=recycle
  - green: play bid=12 cards=false-spell
  - red: adjust by=1
  - red: play bid=16
  - green: play bid=7 cards=boost
  - red: play bid=1 cards=false-spell
  - green: play bid=22
result: {winners: [green]}
