-- The forest sprite: losing tokens wait on its board, and pick its tiles when the phase ends.
local bidders = require("nocturne.bidders")
local tiles = require("nocturne.tiles")

local sprite = {} ---@class nocturne.sprite

rules.dedicate = must.not_be("shadow")

--- The token that a loser dedicates, if any.
---@param player Player
---@param tokens Piece[] those that they cast, highest first
---@return Piece?
function sprite.choose_token(player, tokens)
  local dedicate = offer.dedicate(one_of(tokens):where(rules.dedicate))
  if not can(player, dedicate) then return nil end
  local _, token = ask(player, prompt("ask-dedicate"), dedicate, offer.pass():default())
  return token
end

---@param player Player
---@return Piece
function sprite.choose_tile(player)
  local _, tile = ask(player, prompt("ask-sprite-tile"), offer.pick(one_of(game.sprite_tiles)))
  return tile
end

--- Rule `sprite-order`.
---@param token Piece
local function put_on_board(token)
  local board, value = game.sprite_board, token.value
  local position = #board + 1
  while position > 1 and board[position - 1].value < value do position = position - 1 end
  token:move_to(board, position)
  local overflow = board[constants.sprite_spaces + 1]
  if overflow then
    log("pushed-off", bidders.shown(bidders.owner(overflow)), overflow)
    bidders.return_token(overflow)
  end
  if overflow ~= token then announce("token-dedicated", token) end
end

--- Rule `dedicate`: the turn of the loser with the highest token.
---@param losing Piece[] highest first
function steps.dedicate(losing)
  local loser, own, others = bidders.owner(losing[1]), {}, {}
  for _, token in ipairs(losing) do
    table.insert(bidders.owner(token) == loser and own or others, token)
  end
  local dedicated = constants.sprite_spaces > 0 and sprite.choose_token(loser, own)
  for _, token in ipairs(own) do
    if token == dedicated then put_on_board(token) else bidders.return_token(token) end
  end
  return others[1] and "dedicate" or "next_auction", others
end

--- Rule `phase-end`.
---@param position integer on the sprite board
function steps.pick(position)
  local token = game.sprite_board[position]
  if not token or #game.sprite_tiles == 0 then return "clear_table" end
  local bidder = bidders.owner(token)
  tiles.gain(bidder, sprite.choose_tile(bidder))
  return "pick", position + 1
end

return sprite
