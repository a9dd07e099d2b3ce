format: 1
game: schatten
variants: [house.yaml, seconds]
options: {path: 4}
players: [red, green, blue]
seed: 501
rules: bc6bf827ead601b1
moves:
  - red: dance figures=gnome,troll,dragon,cat,owl,witch,sorcerer
  - green: resign
result: {winners: [red]}
