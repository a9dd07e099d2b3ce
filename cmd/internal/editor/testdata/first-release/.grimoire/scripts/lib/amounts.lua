--[[@diagnostic disable]] --[[A copy for your editor. No game runs it.]] -- Amounts are tables such as {wool = 2, brick = 1}. Here each good is a component's id.
local amounts = {} ---@class lib.amounts

--- A bare "wool" would also match a card with that key or tag, such as one that costs wool.
---@param good string
local function only(good) return kinds[good] or good end

---@param goods Amounts
---@return integer
function amounts.total(goods)
  local total = 0
  for _, n in pairs(goods) do total = total + n end
  return total
end

--- Whether a zone holds at least these goods.
---@param goods Amounts
---@param zone Zone
---@return boolean
function amounts.within(goods, zone)
  for good, n in pairs(goods) do
    if not at_least(n, zone, only(good)) then return false end
  end
  return true
end

---@param goods Amounts
---@param from Zone must hold them
---@param to Zone
function amounts.move(goods, from, to)
  for good, n in pairs(goods) do
    for _ = 1, n do
      local piece = from:first(only(good)) or error(from.name .. " holds too few of " .. good)
      piece:move_to(to)
    end
  end
end

return amounts
