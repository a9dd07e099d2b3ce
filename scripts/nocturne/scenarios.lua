-- Challenges, which any game may meet, and the scenario that the table has chosen.
local list = require("lib.list")
local setup = require("nocturne.setup")

local scenario = options.scenario and options.scenario[1] and kinds[options.scenario[1]]

---@param player Player
---@param task table
local function achieve(player, task)
  player.achieved = list.with(player.achieved, task.id)
  log("achieved", player, task.id)
end

---@param player Player
---@return boolean
local function completes_scenario(player)
  for _, task in ipairs(scenario.tasks) do
    if not list.contains(player.achieved, task) then return false end
  end
  return player.score >= scenario.minimum
end

function steps.achievements()
  for _, player in ipairs(players) do
    for _, challenge in ipairs(components.challenges) do
      if conditions[challenge.condition](challenge, player) then achieve(player, challenge) end
    end
    if scenario and completes_scenario(player) then achieve(player, scenario) end
  end
  return "result"
end

-- A scenario fixes what the set-up would deal at random.
if scenario then
  wrap(setup, "give_character", function(_, player) player.character:create(scenario.character) end)

  wrap(setup, "lay_goals", function()
    for _, id in ipairs(scenario.twilight) do game.goals:create(id):turn_up() end
    for _, id in ipairs(scenario.moonlight) do game.goals:create(id):turn_up() end
  end)
end

return { chosen = scenario }
