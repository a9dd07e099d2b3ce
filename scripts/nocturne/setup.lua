-- Rule `setup`. The YAML has already put tokens, tiles and cards where they start.
local setup = {} ---@class nocturne.setup

function setup.lay_tiles()
  game.stack:fill(game.grid)
  game.stack:deal(game.sprite_tiles, constants.sprite_spaces)
end

---@param player Player
function setup.give_character(player) game.characters:deal(player.character) end

function setup.lay_goals()
  for _, goal in ipairs(game.twilight_goals:deal(game.goals, constants.goals)) do goal:turn_up() end
  game.moonlight_goals:deal(game.goals, constants.goals)
end

function steps.setup()
  setup.lay_tiles()
  if constants.concoctions then
    for _, player in ipairs(players) do
      setup.give_character(player)
      game.start_concoctions:deal(player.concoctions)
    end
  end
  if constants.goals > 0 then setup.lay_goals() end
  return "phase", players[1]
end

return setup
