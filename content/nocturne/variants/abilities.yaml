game: nocturne
title: Abilities
text: The characters are on side B. Each has an ability to use once, which is worth 2 points if unused.
excludes: [no-concoctions]
script: abilities.lua
constants: {ability-points: 2}
fields:
  PLAYER.ability-used: {type: flag, label: Ability used}
components:
  characters:
    list:
      - {id: ash, effect: recall, text: "Gives a symbol: {symbols}. Once, take back a token that has won a cell."}
      - {id: cinder, effect: leap, draw: 3,
         text: "Gives a symbol: {symbols}. Once, cast on any free tile, where nobody may outbid you, and keep one of {draw} concoctions."}
      - {id: morel, effect: barter,
         text: "Gives a symbol: {symbols}. Once, gain a free tile, and put one of yours in its place."}
      - {id: sorrel, effect: forage, symbols: [], text: "Gives no symbol. Once, gain one of the sprite's tiles, which the stack replaces."}
verbs:
  ability:
    label: Use your ability
    log: "{player} uses an ability[ with {token}][ on {at}][, naming {tile}]"
    fields: {token: own-token, at: free-tile, tile: ability}
rules:
  ability:
    text: Once in the game, when you are asked to cast, you may first do what your character says.
    origin: house
messages:
  ability-spent: "{player} has already used the ability"
  recalled: "{player} takes back the token {token}"
  unbeatable: "nobody may outbid {player}"
  bartered: "{player} gives up {given} for {gained}"
  foraged: "{player} takes {tile} from the sprite"
effects:
  recall: {text: Returns the player's token from a cell that it has won.}
  leap: {text: "Draws concoctions to keep one, and casts on any free tile. Everyone else passes.", parameters: {draw: number}}
  barter: {text: Exchanges one of the player's tiles for a free one.}
  forage: {text: "Gains a sprite tile, and deals another in its place."}
