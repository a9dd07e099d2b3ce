-- Who bids, in which order, and who wins a tie. Alone, a player bids against the rival of rule `solo`.
local bidders = {} ---@class nocturne.bidders

--- The rival is no player: its zones are the game's, its tokens have no owner, and a step names it by seat.
---@alias Bidder Player|table

local rival = { seat = 2, supply = game.rival_supply, collection = game.rival_collection, goals = game.rival_goals }

---@type Bidder[]
local all = #players == 1 and { players[1], rival } or players

bidders.rival, bidders.all = rival, all

---@param token Piece
---@return Bidder
function bidders.owner(token) return token.owner or rival end

--- A bidder as a message can show it.
---@param bidder Bidder
---@return Player|string
function bidders.shown(bidder) return bidder == rival and "The rival" or bidder end

---@param token Piece
function bidders.return_token(token) token:move_to((token.owner or rival).supply) end

---@param bidder Bidder
---@return Bidder
function bidders.left_of(bidder) return all[bidder.seat % #all + 1] end

--- Rule `open-pass`: whoever has passed is out of this auction.
---@param bidder Bidder
---@param passed boolean
function bidders.set_passed(bidder, passed)
  if bidder == rival then game.rival_passed = passed else bidder.passed = passed end
end

---@param bidder Bidder
---@return boolean
local function has_passed(bidder)
  if bidder == rival then return game.rival_passed end
  return bidder.passed
end

--- Rule `higher`: the seat of the next bidder clockwise who has not passed, if there is another.
---@param seat integer
---@return integer?
function bidders.next_in(seat)
  for _ = 2, #all do
    seat = seat % #all + 1
    if not has_passed(all[seat]) then return seat end
  end
end

--- Rule `tie`: the place of a bidder's leftmost token on the sprite board.
---@param bidder Bidder
---@return number
function bidders.precedence(bidder)
  for position, token in ipairs(game.sprite_board) do
    if bidders.owner(token) == bidder then return position end
  end
  return math.huge
end

--- Rule `tie`: a bidder's place, from 1, by some measure. Ties that the sprite board does not break are shared.
---@param bidder Bidder
---@param measure fun(bidder: Bidder): number
---@return integer
function bidders.place(bidder, measure)
  local place, own = 1, measure(bidder)
  for _, other in ipairs(all) do
    if other ~= bidder then
      local theirs = measure(other)
      local wins_tie = theirs == own and bidders.precedence(other) < bidders.precedence(bidder)
      if theirs > own or wins_tie then place = place + 1 end
    end
  end
  return place
end

return bidders
