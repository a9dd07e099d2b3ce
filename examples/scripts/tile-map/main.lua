-- A feature is a forest or a river, followed across the tiles that it runs through.
local list = require("lib.list")

local SCORING = { "forest", "river" }

rules.frontier = must.be_empty() -- a growing map's cells are its tiles and those beside them
function rules.edges(_, cell, rotation, tile) return tile:fits(cell, rotation) end
function rules.unclaimed(_, side, cell) return #cell:feature(side).pieces == 0 end
function rules.supply(player) return #player.supply > 0 end

--- Rule `scoring`: the most wardens take the points, and all go home.
---@param feature Feature
---@param per_tile integer
local function score(feature, per_tile)
  if #feature.pieces == 0 then return end
  local function wardens_of(player)
    return #list.filter(feature.pieces, function(warden) return warden.owner == player end)
  end
  local points = per_tile * #feature.cells
  for _, player in ipairs(list.best(players, wardens_of)) do
    player.score = player.score + points
    log("scores", player, points, feature.terrain, #feature.cells)
  end
  for _, warden in ipairs(feature.pieces) do
    warden.rotation = 0
    warden:move_to(warden.owner.supply)
  end
end

function steps.setup()
  return "lay", players[1]
end

--- Rules `frontier` and `edges`.
---@param player Player
function steps.lay(player)
  local tile = game.stack:deal(game.drawn)
  if not tile then return "count_up" end
  local placing = offer.place(one_of(game.map):where(rules.frontier), rotation_of(tile)):check(rules.edges, tile)
  if not can(player, placing) then
    log("no-room", tile)
    tile:move_to(game.discard)
    return "lay", player
  end
  local _, cell, rotation = ask(player, prompt("lay", tile), placing)
  tile.rotation = rotation
  tile:move_to(cell)
  return "post", player, cell
end

--- Rules `feature`, `unclaimed` and `supply`.
---@param player Player
---@param cell Cell
function steps.post(player, cell)
  local sides = list.filter(game.map.directions, function(side) return constants.points[cell.piece:edge(side)] end)
  local posting = offer.post(one_of(sides):where(rules.unclaimed, cell)):only_if(rules.supply)
  if can(player, posting) then
    local verb, side = ask(player, prompt("may-post", cell), posting, offer.pass():default())
    if verb == "post" then
      local warden = player.supply[1]
      warden:move_to(cell)
      warden.facing = side
    end
  end
  for _, feature in ipairs(cell:features(SCORING)) do
    if feature.closed then score(feature, constants.points[feature.terrain]) end
  end
  return "lay", player.next
end

--- Rule `scoring`: the stack is empty, and what is unfinished scores too.
function steps.count_up()
  for _, feature in ipairs(game.map:features(SCORING)) do score(feature, constants.unfinished) end
  local function points(player) return player.score end
  if #list.best(players, points) == #players then return result(nil, "level") end
  local leaders = list.best(list.filter(players, function(player) return not player.resigned end), points)
  return result(leaders, "points", leaders[1].score)
end
