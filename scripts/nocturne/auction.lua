-- An auction: the opening, the outbidding and the win. The steps of a whole game are:
--
--   setup, phase                                   setup.lua, phases.lua
--   bid ..., win, dedicate ..., next_auction       for each auction: here, and sprite.lua
--   phase_end, pick ..., clear_table               phases.lua, sprite.lua
--   moonlight, and the auctions and picks again
--   mirrors ..., scoring, achievements, result     tiles.lua, scoring.lua, scenarios.lua
local bidders = require("nocturne.bidders")
local tiles = require("nocturne.tiles")

local auction = {} ---@class nocturne.auction

rules.free_tile = must.hold_only("tiles")
rules.adjacent = must.be_next_to()
rules.open_adjacent = must.be_next_to()
rules.higher = must.be_at_least("value")
rules.lowest_first = must.be_at_most("value")

---@param tokens Zone|Piece[]
---@return Piece?
function auction.lowest(tokens)
  local lowest
  for _, token in ipairs(tokens) do
    if not lowest or token.value < lowest.value then lowest = token end
  end
  return lowest
end

--- Rules `higher` and `lowest-first`: the tokens that a player may cast now.
---@param player Player
function auction.tokens(player)
  local tokens, highest = one_of(player.supply), game.highest
  if highest then return tokens:where(rules.higher, highest.value + constants.raise) end
  if game.first_cast and #player.supply > 0 then
    return tokens:where(rules.lowest_first, auction.lowest(player.supply).value)
  end
  return tokens
end

--- Rules `adjacent`, `open-adjacent` and `open-pass`. Asks a player to cast or pass, unless they could only pass.
---@param player Player
---@param beside Cell? the cell that the cast must be next to
---@param ... Offer further offers, for variants
---@return string? verb, Piece? token, Cell? cell
function auction.choose(player, beside, ...)
  local cells, pass = one_of(game.grid):where(rules.free_tile), offer.pass()
  local highest = game.highest
  local question
  if highest then
    question, cells, pass = prompt("ask-outbid", highest), cells:where(rules.adjacent, beside), pass:default()
  elseif beside then
    question, cells = prompt("ask-open-beside", beside), cells:where(rules.open_adjacent, beside)
  else
    question = prompt(game.first_cast and "ask-first-cast" or "ask-open")
  end
  local cast = offer.cast(auction.tokens(player), cells)
  if can(player, cast) then return ask(player, question, cast, pass, ...) end
end

---@param cell Cell
---@return boolean
local function has_free_neighbour(cell)
  for _, neighbour in ipairs(cell.neighbours) do
    if rules.free_tile(nil, neighbour) then return true end
  end
  return false
end

--- Everyone is in again, unless the grid is empty and the phase is over.
---@param opener Bidder
---@param beside Cell?
function auction.begin(opener, beside)
  for _, bidder in ipairs(bidders.all) do bidders.set_passed(bidder, false) end
  if not game.grid:has("tiles") then return "phase_end" end
  return "bid", opener.seat, {}, beside
end
steps.auction = auction.begin

--- Rules `open-pass`, `higher` and `win-tile`: one bidder's turn to open or to outbid.
---@param seat integer
---@param bids Piece[] the tokens cast in this auction, highest first
---@param beside Cell?
function steps.bid(seat, bids, beside)
  local bidder = bidders.all[seat]
  local verb, token, cell = auction.choose(bidder, beside)
  if verb == "cast" then
    token.owner = token.holder -- a shadow token has no colour of its own
    token:move_to(cell)
    game.highest, game.first_cast, bids = token, false, { token, unpack(bids) }
    announce("token-cast", token, cell)
    if token:is("star") or not has_free_neighbour(cell) then return "win", bids end
  else
    bidders.set_passed(bidder, true)
  end

  local following, highest = bidders.next_in(seat), bids[1]
  if not highest then
    if not following then return "phase_end" end
    return "bid", following, bids
  end
  if not following or following == bidders.owner(highest).seat then return "win", bids end
  return "bid", following, bids, highest.cell
end

--- Rule `win-tile`.
---@param bids Piece[]
function steps.win(bids)
  local token, losing = bids[1], {}
  local winner, tile = bidders.owner(token), token.cell:first("tiles")
  log("wins", bidders.shown(winner), tile, token)
  announce("auction-won", token, tile)
  for index = 2, #bids do
    local bid = bids[index]
    if bidders.owner(bid) == winner then bidders.return_token(bid) else losing[#losing + 1] = bid end
  end
  tiles.gain(winner, tile)
  return losing[1] and "dedicate" or "next_auction", losing
end

--- Rules `open-adjacent` and `isolated`.
function steps.next_auction()
  local winner, cell = bidders.owner(game.highest), game.highest.cell
  game.highest = nil
  if at_least(1, cell.neighbours, "tiles") then return auction.begin(winner, cell) end
  return auction.begin(bidders.left_of(winner))
end

return auction
