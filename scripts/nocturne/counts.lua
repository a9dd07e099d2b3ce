-- What goals and tasks can count. A card names one of these under its key "counts".
-- Each is called as count(bidder, card).
local bidders = require("nocturne.bidders")
local tiles = require("nocturne.tiles")

local counts = {} ---@class nocturne.counts

--- Tiles of the families that the card lists under "of", or else all tiles.
function counts.tiles(bidder, card)
  if not card.of then return #bidder.collection end
  local total = 0
  for _, family in ipairs(card.of) do total = total + tiles.count(bidder, family) end
  return total
end

function counts.families(bidder)
  local total, collection = 0, bidder.collection
  for _, family in ipairs(components.families) do
    if collection:has("family", family.id) then total = total + 1 end
  end
  return total
end

function counts.unspent(bidder) return #bidder.supply end

function counts.dedicated(bidder)
  local total = 0
  for _, token in ipairs(game.sprite_board) do
    if bidders.owner(token) == bidder then total = total + 1 end
  end
  return total
end

--- The cells that a bidder has won, other than with shadow tokens.
---@param bidder Bidder
---@return Cell[]
local function controlled(bidder)
  local cells, owner = {}, bidder ~= bidders.rival and bidder or nil
  for _, token in ipairs(game.grid:list("tokens")) do
    if token.owner == owner and not token:is("shadow") and #token.cell == 1 then cells[#cells + 1] = token.cell end
  end
  return cells
end

local areas = {}
function areas.top(cell) return cell.row == 1 end
function areas.bottom(cell) return cell.row == game.grid.rows end
function areas.sides(cell) return cell.column == 1 or cell.column == game.grid.columns end
function areas.edge(cell) return areas.top(cell) or areas.bottom(cell) or areas.sides(cell) end
function areas.inside(cell) return not areas.edge(cell) end
function areas.corners(cell) return areas.sides(cell) and (areas.top(cell) or areas.bottom(cell)) end

--- Controlled cells in the card's "area".
function counts.cells(bidder, card)
  local total, within = 0, areas[card.area]
  for _, cell in ipairs(controlled(bidder)) do
    if within(cell) then total = total + 1 end
  end
  return total
end

--- Rows with a controlled cell.
function counts.rows(bidder)
  local total, seen = 0, {}
  for _, cell in ipairs(controlled(bidder)) do
    if not seen[cell.row] then total, seen[cell.row] = total + 1, true end
  end
  return total
end

--- Cells in the largest connected group of controlled ones.
function counts.largest_group(bidder)
  local largest, loose = 0, controlled(bidder)
  while #loose > largest do
    local group, reached = { table.remove(loose) }, 1
    while group[reached] do
      for index = #loose, 1, -1 do
        if loose[index]:is_next_to(group[reached]) then group[#group + 1] = table.remove(loose, index) end
      end
      reached = reached + 1
    end
    largest = math.max(largest, #group)
  end
  return largest
end

return counts
