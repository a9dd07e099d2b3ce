format: 1
game: schatten
variants: [house.yaml, seconds]
options: {path: 4}
players: [red, green, blue]
seed: 886
rules: "68f0f482cc7252ae"
moves:
  - red: dance figures=troll,witch,fairy,dragon,elf,cat,owl
  - green: resign
result: {winners: [red]}
