--[[@diagnostic disable]] --[[A copy for your editor. No game runs it.]] -- Scoring for set collection. Each function is exact, and reads only its arguments.
-- A table of points gives the worth of a set of 1, 2, 3... items; its length is a full set.
local sets = {} ---@class lib.sets

--- Points for items that are all alike: as many full sets as fit, and one set of the rest.
---@param count integer
---@param points number[]
---@return number
function sets.alike(count, points)
  return math.floor(count / #points) * points[#points] + (points[count % #points] or 0)
end

--- Points for the best split into sets of different items. A joker stands for any item.
---@param counts table<any, integer> how many there are of each sort
---@param jokers integer
---@param points number[]
---@return number
function sets.different(counts, jokers, points)
  -- Sets are added from the largest down. The first n can be filled exactly when they
  -- need no more than the jokers and n items of each sort (the Gale-Ryser theorem).
  local function best_from(n, used, largest)
    local room = jokers - used
    for _, count in pairs(counts) do room = room + math.min(count, n) end
    local best = 0
    for size = math.min(largest, room), 1, -1 do
      if points[size] > 0 then best = math.max(best, points[size] + best_from(n + 1, used + size, size)) end
    end
    return best
  end
  return best_from(1, 0, #points)
end

--- Takes what is needed from a stock, if all of it is there.
---@param stock table<any, integer>
---@param needs any[]
---@return boolean
local function take(stock, needs)
  for index, item in ipairs(needs) do
    local left = stock[item] or 0
    if left == 0 then
      for taken = 1, index - 1 do stock[needs[taken]] = stock[needs[taken]] + 1 end
      return false
    end
    stock[item] = left - 1
  end
  return true
end

---@param stock table<any, integer>
---@param items any[]
local function add(stock, items)
  for _, item in ipairs(items) do stock[item] = (stock[item] or 0) + 1 end
end

--- Points for the best choice of recipes, when each item serves one recipe once.
---@param items any[]
---@param recipes {needs: any[], points: number}[]
---@return number
function sets.recipes(items, recipes)
  local function best_from(first, stock)
    local best = 0
    for index = first, #recipes do
      local recipe = recipes[index]
      if take(stock, recipe.needs) then
        best = math.max(best, recipe.points + best_from(index + 1, stock))
        add(stock, recipe.needs)
      end
    end
    return best
  end
  local stock = {}
  add(stock, items)
  return best_from(1, stock)
end

return sets
