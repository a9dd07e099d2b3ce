-- Everyday work on lists. Each function takes a list or a zone, and changes neither.
local list = {}

--- The items, and one more at the end. A list field changes this way:
--- player.seen = list.with(player.seen, id)
---@generic T
---@param items T[]
---@param extra T
---@return T[]
function list.with(items, extra)
  local longer = { unpack(items) }
  longer[#longer + 1] = extra
  return longer
end

--- The items that are not the given one.
---@generic T
---@param items T[]
---@param unwanted T
---@return T[]
function list.without(items, unwanted)
  return list.filter(items, function(item) return item ~= unwanted end)
end

---@generic T
---@param items T[]
---@param keep fun(item: T): any
---@return T[]
function list.filter(items, keep)
  local kept = {}
  for _, item in ipairs(items) do
    if keep(item) then kept[#kept + 1] = item end
  end
  return kept
end

---@generic T, U
---@param items T[]
---@param convert fun(item: T): U
---@return U[]
function list.map(items, convert)
  local converted = {}
  for index, item in ipairs(items) do converted[index] = convert(item) end
  return converted
end

---@param items any[]
---@param wanted any
---@return boolean
function list.contains(items, wanted)
  for _, item in ipairs(items) do
    if item == wanted then return true end
  end
  return false
end

---@generic T
---@param items T[]
---@param value fun(item: T): number
---@return number
function list.sum(items, value)
  local total = 0
  for _, item in ipairs(items) do total = total + value(item) end
  return total
end

--- All the items that share the highest value.
---@generic T
---@param items T[]
---@param value fun(item: T): number
---@return T[]
function list.best(items, value)
  local best, highest = {}, -math.huge
  for _, item in ipairs(items) do
    local worth = value(item)
    if worth > highest then
      best, highest = { item }, worth
    elseif worth == highest then
      best[#best + 1] = item
    end
  end
  return best
end

return list
