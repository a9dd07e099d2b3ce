-- Spells and items on the response stack.
local asking = require("turnier.asking")
local cards = require("turnier.cards")
local list = require("lib.list")
local stack = require("lib.stack")

local chain = {} ---@class turnier.chain

---@param entry Piece
---@param player Player
---@param target? Piece|Player
---@param own? Piece
local function push(entry, player, target, own)
  stack.push(entry, player)
  entry.aimed_at, entry.given = target, own
end

--- Puts a copy of a card on the stack. It vanishes when it leaves.
---@param card Piece
---@param player Player
---@param target? Piece|Player
---@param own? Piece
---@return Piece
function chain.copy(card, player, target, own)
  local copy = game.stack:create(card.id, player)
  copy.is_copy = true
  push(copy, player, target, own)
  return copy
end

--- Rules `respond` and `ready-item`: a spell goes on the stack. An item turns up in its row,
--- and a copy stands for its effect.
---@param card Piece
---@param player Player
---@param target? Piece|Player
---@param own? Piece
function chain.play(card, player, target, own)
  local answered, entry = stack.top(), card
  if card.zone == player.items then
    card:turn_up()
    entry = chain.copy(card, player, target, own)
  else
    push(card, player, target, own)
  end
  if answered then log("answers", #game.stack, player, entry, answered.played_by, answered) end
  announce("card-played", entry, player)
end

--- Takes an entry off the stack before it can act.
---@param entry Piece
---@param to? Zone where a spell goes in place of the discards
function chain.cancel(entry, to)
  log("cancelled", entry.position, entry.played_by, entry)
  announce("card-cancelled", entry, entry.played_by)
  cards.put_away(entry, to)
end

--- By seat, the offers of a response.
local responses = list.map(players, function(player)
  return { offer.pass():default(), cards.cast(player, true), cards.use(player, true) }
end)

--- Rule `respond`.
---@param player Player
---@param top Piece
local function respond(player, top)
  local question = prompt("ask-response", top.played_by, top, top.aimed_at)
  local verb, card, target, own = asking.ask(player, responses[player.seat], question)
  if verb ~= "pass" then chain.play(card, player, target, own) end
end

--- Rule `respond`: the top of the stack acts, unless it has lost its target.
---@param entry Piece
local function resolve(entry)
  local player = entry.played_by
  local acts = cards.has_target(entry)
  log(acts and "resolves" or "fizzles", entry.position, player, entry)
  if acts and not entry.delayed then cards.perform(entry, player, entry.aimed_at, entry.given) end
  announce("card-resolved", entry, player)
  if entry:is("lasting") then entry:move_to(player.lasting) else cards.put_away(entry) end
  asking.settle()
end

stack.define({ respond = respond, resolve = resolve, after = "act" })

return chain
