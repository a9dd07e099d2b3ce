-- Who bids: the players, and in a solo game the rival, who has zones but is no player.
-- A step cannot be given the rival, so steps name a bidder by seat.
local bidders = {}

---@alias Bidder Player|table

local rival = {
  seat = 2, supply = game.rival_supply, collection = game.rival_collection, goals = game.rival_goals,
}
bidders.rival = rival

---@type Bidder[]
local all = #players == 1 and { players[1], rival } or players
bidders.all = all

---@param token Piece
---@return Bidder
function bidders.owner(token) return token.owner or rival end

--- A bidder as a message can show it.
---@param bidder Bidder
---@return Player|string
function bidders.shown(bidder) return bidder == rival and "The rival" or bidder end

---@param bidder Bidder
---@return Bidder
function bidders.left_of(bidder) return all[bidder.seat % #all + 1] end

---@param bidder Bidder
---@param passed boolean
function bidders.set_passed(bidder, passed)
  if bidder == rival then game.rival_passed = passed else bidder.passed = passed end
end

--- The seat of the next bidder clockwise who has not passed, if there is another.
---@param seat integer
---@return integer?
function bidders.next_in(seat)
  for _ = 2, #all do
    seat = seat % #all + 1
    local bidder = all[seat]
    if bidder == rival then
      if not game.rival_passed then return seat end
    elseif not bidder.passed then
      return seat
    end
  end
end

---@param token Piece
function bidders.return_token(token) token:move_to((token.owner or rival).supply) end

--- The place of a bidder's leftmost token on the sprite board, which breaks ties.
---@param bidder Bidder
---@return number
function bidders.precedence(bidder)
  for position, token in ipairs(game.sprite_board) do
    if bidders.owner(token) == bidder then return position end
  end
  return math.huge
end

--- A bidder's place, from 1, by some measure. Ties that the sprite board does not break are shared.
---@param bidder Bidder
---@param measure fun(bidder: Bidder): number
---@return integer
function bidders.place(bidder, measure)
  local place, own = 1, measure(bidder)
  for _, other in ipairs(all) do
    if other ~= bidder then
      local theirs = measure(other)
      if theirs > own or theirs == own and bidders.precedence(other) < bidders.precedence(bidder) then
        place = place + 1
      end
    end
  end
  return place
end

return bidders
