---@meta _
---@diagnostic disable: duplicate-doc-alias, duplicate-doc-field
-- The names of old. "grimoire check" writes this file from the YAML.

---@class grimoire.Game
---@field deck Zone # Deck. A pile. Nobody sees it. (old)
---@field discard Zone # Discards. A pile (old)

---@class Player
---@field hand Zone # Hand. A hand. Only its owner sees it. (old)
---@field score integer # Points. A track from 0 (old)

---@alias grimoire.PlayerZone
---| "hand" # Hand (old)

---@class grimoire.Options
---@field goal integer # The points that win. By default 12 (old)
---@field hand_size integer # The cards that each player holds. By default 3 (old)

---@class grimoire.Components
---@field cards Kind[] # (old)

---@alias grimoire.Word
---| "cards" # A list (old)
---| "coin" # Coin. Gain 1. (old)
---| "gem" # Gem. Gain 3. (old)
---| "thief" # Thief. Take up to 2 from the next player. (old)
---| "effect" # A key of cards (old)
---| "amount" # A key of cards (old)

---@class Piece
---@field effect string # A key of cards (old)
---@field amount integer # A key of cards (old)

---@class Kind
---@field effect string # A key of cards (old)
---@field amount integer # A key of cards (old)

---@class grimoire.Rules
---@field own_card Rule # You play a card from your own hand. (old)

---@class grimoire.Offers
---@field play fun(card?: grimoire.Choice|{card?: grimoire.Choice}): Offer # Play a card from your hand, and draw another. (old)

---@alias grimoire.Verb
---| "play" # Play a card from your hand, and draw another. (old)

---@class Answer
---@field card grimoire.Value # A field of play. You play a card from your own hand. (old)

---@alias grimoire.VerbField
---| "card" # (old)

---@alias grimoire.Message
---| "points" # {player} now has {points} (old)
---| "goal" # {player} has reached the goal (old)

---@class grimoire.Effects
---@field gain fun(...: any): ...: any # The player gains points. It reads amount (old)
---@field steal fun(...: any): ...: any # The player takes points from the next player. It reads amount (old)
