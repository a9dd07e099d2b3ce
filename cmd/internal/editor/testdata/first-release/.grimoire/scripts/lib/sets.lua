-- Scoring for set collection. Each function is exact, and reads only its arguments.
-- A table of points gives the worth of a set of 1, 2, 3... items; its length is a full set.
local sets = {}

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

--- Points for the best choice of recipes, when each item serves one recipe once.
---@param items any[]
---@param recipes {needs: any[], points: number}[]
---@return number
function sets.recipes(items, recipes)
  local stock = {}
  for _, item in ipairs(items) do stock[item] = (stock[item] or 0) + 1 end

  --- Takes from the stock, or puts back with -1, and says whether there was enough.
  local function take(needs, each)
    local enough = true
    for _, item in ipairs(needs) do
      stock[item] = (stock[item] or 0) - each
      enough = enough and stock[item] >= 0
    end
    return enough
  end

  local function best_from(first)
    local best = 0
    for index = first, #recipes do
      local recipe = recipes[index]
      if take(recipe.needs, 1) then best = math.max(best, recipe.points + best_from(index + 1)) end
      take(recipe.needs, -1)
    end
    return best
  end
  return best_from(1)
end

return sets
