-- Goal cards: their conditions and points, and how twilight's are taken.
local bidders = require("nocturne.bidders")
local counts = require("nocturne.counts")

local goals = {} ---@class nocturne.goals

---@param card Piece|table
---@param bidder Bidder
---@return integer
local function counted(card, bidder)
  local measure = counts[card.counts]
  if not measure then error(card.id .. " counts " .. card.counts .. ", which counts.lua does not define") end
  return measure(bidder, card)
end

function conditions.reach(card, bidder) return counted(card, bidder) >= card.amount end

function conditions.stay_within(card, bidder) return counted(card, bidder) <= card.amount end

function conditions.most(card, bidder)
  return counted(card, bidder) > 0 and bidders.place(bidder, function(other) return counted(card, other) end) == 1
end

function conditions.fewest(card, bidder)
  return bidders.place(bidder, function(other) return -counted(card, other) end) == 1
end

function effects.score_each(goal, player) return goal.points * counted(goal, player) end

function effects.score_most(goal, player) return conditions.most(goal, player) and goal.points or 0 end

---@param bidder Bidder
---@param goal Piece
local function award(bidder, goal)
  log("goal", bidders.shown(bidder), goal)
  -- Those who share a goal each get a card.
  if goal.zone == game.goals then goal:move_to(bidder.goals) else bidder.goals:create(goal.id) end
end

--- Rule `twilight-goal`. Gives a bidder each twilight goal that they are the first to meet.
---@param bidder Bidder
function goals.claim(bidder)
  if game.phase ~= "twilight" then return end
  for _, goal in ipairs(game.goals:list("twilight-goals")) do
    if not goal:is("final") and conditions[goal.condition](goal, bidder) then award(bidder, goal) end
  end
end

--- Rule `twilight-goal`: those for the most or the fewest are settled, and the rest leave the game.
local function settle_twilight()
  for _, goal in ipairs(game.goals:list("final")) do
    for _, bidder in ipairs(bidders.all) do
      if conditions[goal.condition](goal, bidder) then award(bidder, goal) end
    end
  end
  game.goals:clear("twilight-goals")
end

if constants.goals > 0 then
  on("tile-gained", goals.claim)
  on("phase-ended", function(phase)
    if phase == "twilight" then settle_twilight() end
  end)
end

return goals
