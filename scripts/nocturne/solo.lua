-- Rule `solo`: the rival's decisions, which the solo cards make, and the rating.
if #players > 1 then return end

local auction = require("nocturne.auction")
local goals = require("nocturne.goals")
local list = require("lib.list")
local rival = require("nocturne.bidders").rival
local scenario = require("nocturne.scenarios").chosen
local sprite = require("nocturne.sprite")
local tiles = require("nocturne.tiles")

local player = players[1]

wrap(steps, "setup", function(base)
  for _, token in ipairs(player.supply) do rival.supply:create(token.id) end
  return base()
end)

-- Clockwise, as steps in columns and rows.
local compass = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } }
local headings = { up = 1, right = 2, down = 3, left = 4 }

---@param cell Cell?
---@return boolean
local function is_free(cell) return cell ~= nil and rules.free_tile(nil, cell) end

--- Beside a cell, the first free tile clockwise from the card's direction.
--- Anywhere, the free tile furthest in that direction, and of those the first in reading order.
---@param card Piece
---@param beside Cell?
---@return Cell?
local function choose_cell(card, beside)
  local heading = headings[card.direction]
  if not beside then
    local columns, rows = unpack(compass[heading])
    local free = list.filter(game.grid.cells, is_free)
    return list.best(free, function(cell) return cell.column * columns + cell.row * rows end)[1]
  end
  for turn = 0, 3 do
    local cell = beside:offset(unpack(compass[(heading + turn - 1) % 4 + 1]))
    if is_free(cell) then return cell end
  end
end

--- To outbid, the lowest token that will do, if the card is strong enough.
--- To open, the highest token within the card's opening, or else the lowest.
---@param card Piece
---@return Piece?
local function choose_token(card)
  if game.highest then
    local least = game.highest.value + constants.raise
    return auction.lowest(list.filter(rival.supply, function(token)
      return token.value >= least and token.value <= card.strength
    end))
  end
  local within = list.filter(rival.supply, function(token) return token.value <= card.opening end)
  return not game.first_cast and list.best(within, function(token) return token.value end)[1]
    or auction.lowest(rival.supply)
end

wrap(auction, "choose", function(base, bidder, beside, ...)
  if bidder ~= rival then return base(bidder, beside, ...) end
  local card = #rival.supply > 0 and game.solo_deck:deal(game.solo_played)
  local token = card and choose_token(card)
  local cell = card and token and choose_cell(card, beside)
  if not cell then
    log("rival-passes")
    return "pass"
  end
  log("rival-casts", token, cell)
  return "cast", token, cell
end)

wrap(sprite, "choose_token", function(base, bidder, tokens)
  if bidder ~= rival then return base(bidder, tokens) end
  if not game.solo_played:first().sprite then return nil end
  log("rival-dedicates", tokens[1])
  return tokens[1]
end)

wrap(sprite, "choose_tile", function(base, bidder)
  if bidder ~= rival then return base(bidder) end
  local tile = game.sprite_tiles:first()
  log("rival-picks", tile)
  return tile
end)

-- The rival's tiles have no effects, but do race for goals.
wrap(tiles, "gain", function(base, bidder, tile)
  if bidder ~= rival then return base(bidder, tile) end
  tile:move_to(rival.collection)
  goals.claim(rival)
end)

function steps.result()
  if scenario then
    if not list.contains(player.achieved, scenario.id) then return result(nil, "scenario-lost", scenario.id) end
    return result(player, "scenario-won", scenario.id, player.score)
  end
  for _, rating in ipairs(constants.ratings) do
    if player.score >= rating.from then return result(player, "rated", player.score, rating.title) end
  end
  return result(nil, "unrated", player.score)
end
