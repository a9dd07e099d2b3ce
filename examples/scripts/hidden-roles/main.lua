-- Who is asked is public, so everyone is asked at night. learn tells a player a side, and not the card.
local list = require("lib.list")

---@param player Player
local function is_spy(player) return player.role:has("side", "spy") end

--- The spies know each other. As a rule over the state, it also holds in a bot's sample.
---@param player Player
function hooks.knows(player)
  if is_spy(player) then learn(player, gather(players, "role"), "side") end
end

function rules.loyal(player, deed) return deed == "help" or is_spy(player) end

--- Turns up the roles, and gives the win to one side.
---@param side string
local function victory(side, ...)
  for _, role in ipairs(gather(players, "role")) do role:turn_up() end
  return result(list.filter(players, function(player) return player.role:has("side", side) end), ...)
end

--- Everyone is asked, so nobody can tell whose answer counts.
---@param role string whose answer counts
---@param question string the prompt for that role
---@return Player pointer, Player target
local function night(role, question)
  log("night")
  local answers = ask_sealed(players, function(player)
    return prompt(player.role:has(role) and question or "pretend"), offer.point(one_of(player.others))
  end)
  local answer = list.filter(answers, function(answer) return answer.player.role:has(role) end)[1]
  return answer.player, answer.at
end

function steps.setup()
  for _, player in ipairs(players) do game.roles:deal(player.role) end
  return "night", players[1]
end

--- Rule `the-round`.
---@param leader Player
function steps.night(leader)
  local seer, target = night("seer", "look")
  learn(seer, target.role, "side")
  return "propose", leader
end

--- Rules `team-size` and `the-vote`.
---@param leader Player
function steps.propose(leader)
  local size = constants.team_sizes[game.succeeded + game.failed + 1]
  local _, team = ask(leader, prompt("choose-team", size), offer.propose(some_of(players, size)))
  game.team = team
  local votes = ask_sealed(players, prompt("approve", leader, team), function()
    return offer.vote(one_of({ "yes", "no" }))
  end)
  local ayes = #list.filter(votes, function(vote) return vote.choice == "yes" end)
  if 2 * ayes > #players then return "mission", leader end
  log("voted-down")
  game.team, game.rejected = {}, game.rejected + 1
  if game.rejected == constants.patience then return victory("spy", "deadlock") end
  return "propose", leader.next
end

--- Rule `the-mission`.
---@param leader Player
function steps.mission(leader)
  local acts = ask_sealed(game.team, prompt("on-mission"), function()
    return offer.serve(one_of({ "help", "spoil" }):where(rules.loyal))
  end)
  local spoilers = #list.filter(acts, function(act) return act.deed == "spoil" end)
  if spoilers == 0 then
    disclose("succeeds")
    game.succeeded = game.succeeded + 1
  else
    disclose("fails", spoilers)
    game.failed = game.failed + 1
  end
  -- Only spies spoil a mission, so the count says something of the team.
  learn_at_least(players, spoilers, gather(game.team, "role"), "side", "spy")
  game.team, game.rejected = {}, 0
  if game.failed == constants.goal then return victory("spy", "sabotage") end
  if game.succeeded == constants.goal then return "last_night" end
  return "night", leader.next
end

--- Rule `the-ending`.
function steps.last_night()
  local _, target = night("chief", "accuse")
  if target.role:has("seer") then return victory("spy", "seer-found", target) end
  return victory("town", "seer-safe", target)
end
