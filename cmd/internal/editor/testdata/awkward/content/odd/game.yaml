# Names and texts that are hard to write as annotations.
title: "Odd ]] --[[ ü"
players: 2-3
options:
  hand-size: {default: 2, min: 1, max: 3, text: "Two lines\n---@class Player\n---@field smuggled integer"}
  until: no
  opener: {type: player}
constants:
  2nd-prize: 3
  prices: {low-end: 1, high: [2, 3.5], "a\"b": 1}
  bonus: {by-players: {2: {pair: 1}, 3: {trio: 1}}}
zones:
  deck: {type: pile, shuffled: true, label: "@field smuggled integer"}
  function: row
  PLAYER.hand: {type: hand, label: "Händchen 🃏 <b>*"}
  PLAYER.package: row
tracks:
  PLAYER.score: {min: 0, label: "Points\r---@field smuggled integer"}
  PLAYER.end: {min: 0}
  PLAYER.stash: {min: 0}
fields:
  PLAYER.automated: id
  PIECE.private: flag
  PIECE.played-by: player
  PIECE.fits: number
computed:
  PLAYER.hand-limit: 3
dice:
  d6: 6
components:
  cards:
    into: deck
    keys: [größe, '"hi"']
    list:
      - {id: nil, name: "Größe\" | string", copies: 4, worth: 1, edge: sharp, größe: 2, tags: [it's]}
      - {id: two-words, name: "]]", copies: 6, worth: 2, also: {gain: 1, then: {gain: 2}}, '"hi"': 1}
verbs:
  play-card: {text: Play a card., fields: {card: own-card, in: {}}}
  end: {label: Stop}
rules:
  own-card: "You play a card from your own hand. \\"
  not: "`never`"
messages:
  played: "{player} plays \"{card}\" # | \"smuggled\""
moments:
  card-played: {args: [player, card]}
