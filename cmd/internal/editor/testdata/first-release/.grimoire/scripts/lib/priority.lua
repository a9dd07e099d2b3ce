-- Resolving by priority: pieces wait in a zone, and the lowest goes first.
-- A piece's place in the order is its key "order", or else its key "number".
-- The zone is read anew after each piece, so an effect may add or remove others.
local priority = {}

--- The waiting piece that goes next, if its place in the order is before the limit.
---@param waiting Zone
---@param limit? number
---@return Piece?
function priority.next(waiting, limit)
  local first, lowest = nil, limit or math.huge
  for _, piece in ipairs(waiting) do
    local order = piece.order or piece.number
    if order < lowest then first, lowest = piece, order end
  end
  return first
end

--- Lets the waiting pieces act in order, up to a limit if one is given.
---@param waiting Zone
---@param act fun(piece: Piece) must take the piece out of the zone
---@param limit? number
function priority.resolve(waiting, act, limit)
  while #waiting > 0 do
    local piece = priority.next(waiting, limit)
    if not piece then return end
    act(piece)
  end
end

--- Finds each two waiting pieces of one kind.
---@param waiting Zone
---@param cancel fun(first: Piece, second: Piece) must take both out of the zone
function priority.cancel_twins(waiting, cancel)
  if #waiting < 2 then return end
  local single = {}
  for _, piece in ipairs(waiting) do
    local id = piece.id
    local twin = single[id]
    single[id] = not twin and piece or nil
    if twin then cancel(twin, piece) end
  end
end

return priority
