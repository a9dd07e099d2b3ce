package runtime_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

const endgameYAML = `
players: 2
zones: {board: {type: board, columns: 8, rows: 8, diagonal: true}}
components: {men: {list: [king, rook, pawn]}}
verbs: {move: {fields: [from, to]}}
rules: {not-into-check: You may not leave your king in check.}
`

// endgameLua is chess with kings, rooks and pawns, and no capture en passant. Ranks count from the top.
const endgameLua = `
local list = require("lib.list")

local function reach(man)
  local from, cells = man.cell, {}
  if man.id == "king" then
    cells = from.neighbours
  elseif man.id == "rook" then
    for _, direction in ipairs{"north", "east", "south", "west"} do
      local line, blocker = from:line(direction, "empty")
      for _, cell in ipairs(line) do cells[#cells + 1] = cell end
      cells[#cells + 1] = blocker
    end
  else
    local ahead = man.owner.seat == 1 and 1 or -1
    for rows = 1, from.row == (ahead == 1 and 2 or 7) and 2 or 1 do
      if from:offset(0, rows * ahead).piece then break end
      cells[#cells + 1] = from:offset(0, rows * ahead)
    end
    for columns = -1, 1, 2 do
      local cell = from:offset(columns, ahead)
      if cell and cell.piece then cells[#cells + 1] = cell end
    end
  end
  return list.filter(cells, function(cell) return not cell.piece or cell.piece.owner ~= man.owner end)
end

local function men(player) return list.filter(game.board:list(), function(man) return man.owner == player end) end

local function in_check(player)
  for _, man in ipairs(men(player.opponent)) do
    for _, cell in ipairs(reach(man)) do
      if cell:has("king") then return true end
    end
  end
end

function steps.setup()
  for seat, side in ipairs{
    {a5 = "king", b4 = "rook", b5 = "pawn", e2 = "pawn", g2 = "pawn"},
    {h4 = "king", h5 = "rook", c7 = "pawn", d6 = "pawn", f4 = "pawn"},
  } do
    for cell, id in pairs(side) do game.board:cell(cell):create(id, players[seat]) end
  end
  return "turn", players[1]
end
`

const endgameTurn = `
function steps.turn(player)
  local _, from, to = ask(player, offer.move(one_of(list.map(men(player), function(man) return man.cell end)),
    function(_, from) return one_of(reach(from.piece)):where(rules.not_into_check, from) end))
  play(from, to)
  return "turn", player.opponent
end`

func countLines(t *testing.T, game *runtime.Game, depth int) (lines int) {
	player := game.Asked()[0]
	moves := listedMoves(t, game, player)
	if depth == 1 {
		return len(moves)
	}
	for _, move := range moves {
		next := game.Clone()
		mustPlay(t, next, player, move)
		lines += countLines(t, next, depth-1)
	}
	return lines
}

// The position is the third of the usual tests of move generators. Of its 2,812 lines of three moves, two end en passant.
func TestSupposeKeepsAKingOutOfCheck(t *testing.T) {
	game := startToy(t, endgameYAML, endgameLua+recipe(t, "not_into_check")+endgameTurn)
	assert.Equal(t, []int{14, 191, 2810}, []int{countLines(t, game, 1), countLines(t, game, 2), countLines(t, game, 3)})
	assert.Equal(t, "not-into-check", refusalOf(t, try(game, "red", "move b5 b6")).Rule.ID, "the pawn is pinned")
}

func TestSupposeLeavesNoTrace(t *testing.T) {
	const upheaval = `
		assert(suppose(function(n)
		  show(red.hand); learn(players, green.hand, "cost"); red.hand[1]:move_to(game.row); green.hand:move_all(red.hand); game.row:clear()
		  game.discard:create("cross"); game.grid:create("cross", red).hits = 3; game.discard:shuffle()
		  game.gold, game.seen = n, {"ash"}
		  log("said", "this"); tell(green, "said", red.hand); announce("dawn"); tally("x", function() return 1 end)
		  assert(not can(green, offer.pass():closed_by(rules.fair)))
		  return game.level + game.gold
		end, 5) == 7)`
	told := func(body string) (all []string) {
		rules := must(toyLibrary(apiYAML, `on("dawn", function() game.level = 2 end)`+inSetup(`
			game.deck:deal(red.hand); game.deck:deal(green.hand)`+body+`
			game.deck:deal(red.hand); log("said", roll("die")); ask(red, offer.pass())`)).Load(runtime.Setup{Game: "toy"}))
		game := must(rules.Start(runtime.Config{Seed: runtime.SeedOf(4)}))
		for _, viewer := range []string{"red", "green", runtime.Onlooker} {
			all = append(all, regexp.MustCompile(`rules: \S+?\\n`).ReplaceAllString(allToldTo(t, game, viewer), "")) // the scripts differ
		}
		return append(all, game.View(runtime.Referee).Text()...)
	}
	assert.Equal(t, told(""), told(upheaval))
}

func TestSupposePutsLuaBack(t *testing.T) {
	_, err := runAPI("", `
		local n, list, keyed = 1, {3, 1, 2}, {a = 1}
		local made = suppose(function()
		  n, keyed.a = 2, nil
		  for i = 1, 20 do keyed["k" .. i], list[#list + 1] = {}, i end
		  table.sort(list); table.remove(list, 1); table.insert(list, 1, 0)
		  local own = {1}
		  assert(suppose(function() n, own[1], list[1], game.gold = 3, 3, 3, 3; return n end) == 3)
		  assert(n == 2 and own[1] == 1 and list[1] == 0 and game.gold == 0)
		  return {size = #list}
		end)
		assert(made.size == 23 and n == 1 and table.concat(list) == "312" and keyed.a == 1 and next(keyed, "a") == nil)`)
	assert.NoError(t, err)
}

func TestWhatCannotBeTakenBackIsRefusedInSuppose(t *testing.T) {
	for body, says := range map[string]string{
		`suppose(function() ask(red, offer.pass()) end)`:             "cannot ask",
		`suppose(function() roll("die") end)`:                        "cannot roll a die",
		`suppose(function() return game.deck:deal(red.hand).id end)`: "look into a shuffled pile",
		`suppose(function() finish(result(red)) end)`:                "cannot end the game",
		`suppose(function() return {game.row:create("ash")} end)`:    "is gone after it",
		`local function again() suppose(again) end again()`:          "limit",
		`suppose(3)`: "a function",
	} {
		_, err := runAPI("", body)
		require.ErrorContains(t, err, says, body)
		assert.ErrorContains(t, err, "main.lua:3", body)
	}
}

func TestSupposeTellsThePiecesOfALargeHeapApart(t *testing.T) {
	const yaml = `
players: 2
zones: {supply: hand, wall: row}
components: {cubes: {into: supply, list: [{id: stone, copies: 100}, {id: wood, copies: 100}]}}
verbs: {take: {fields: [cube]}}
rules: {fits: It fits.}`
	for _, c := range []struct{ before, rule, legal string }{
		{"", `suppose(function() cube:move_to(game.wall) return game.supply:count("wood") == 99 end)`, "take cube=wood"},
		{"", `suppose(function() return cube == game.supply[40] end)`, "take cube=stone"},
		{"kept = suppose(function() return game.supply[150] end)", "cube == kept", "take cube=wood"},
	} {
		game := startToy(t, yaml, inSetup(`local kept `+c.before+`
			ask(red, offer.take(one_of(game.supply):where(rules.fits, function(_, cube) return `+c.rule+` end)))`))
		assert.Equal(t, []string{c.legal}, listedMoves(t, game, "red"), c.rule)
		assert.Equal(t, 200, game.View("red").Zone("supply").Count)
	}
}
