package runtime_test

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// mapsPage joins the blocks of one language on the page about maps.
func mapsPage(t *testing.T, language string) (blocks []string) {
	page, err := os.ReadFile(testenv.Root(t, "docs", "maps.md"))
	require.NoError(t, err)
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		blocks = append(blocks, block[1])
	}
	return blocks
}

// onMaps runs a body, which is line 1, as the set-up of a game with all the page's boards, tiles and recipes.
func onMaps(t *testing.T, zones, body string) (*runtime.Game, error) {
	sections := map[string]string{"zones": "  PLAYER.hand: hand\n  " + zones + "\n", "components": `
  things: {list: [stone, rook, lake, wood, blockade, station]}
  ships: {rotations: 4, list: [ship]}
`}
	for _, block := range mapsPage(t, "yaml") {
		section, entries, _ := strings.Cut(block, ":\n")
		sections[section] += entries
	}
	yaml := "players: 2\ntracks: {PLAYER.score: {}}\nverbs: {place: {fields: [at, rotation]}, pass: {}}\nrules: {edges: Edges match.}\n" +
		"zones:\n" + sections["zones"] + "components:" + sections["components"]
	lua := `local run function steps.setup() run(players[1], players[2]) return result() end
local function names(cells) local all = {} for i, cell in ipairs(cells) do all[i] = cell.name end table.sort(all) return table.concat(all, " ") end
local function put(board, id, owner, cells) for _, name in ipairs(cells) do board:cell(name):create(id, owner) end end
` + strings.Join(mapsPage(t, "lua"), "") + "function run(red, green)\n" + body + "\nend"
	rules, err := toyLibrary(yaml, lua).Load(runtime.Setup{Game: "toy"})
	if err != nil {
		return nil, err
	}
	return rules.Start(runtime.Config{})
}

func mustBeOnMaps(t *testing.T, zones, body string) *runtime.Game {
	t.Helper()
	game, err := onMaps(t, zones, body)
	require.NoError(t, err)
	return game
}

func TestTheMapsPagesRecipesAndQueries(t *testing.T) {
	for name, body := range map[string]string{
		"a rook": `put(game.board, "rook", red, {"a1", "c1"}) put(game.board, "rook", green, {"a4"})
			assert(names(rook_moves(game.board:cell("a1").piece)) == "a2 a3 a4 b1")`,
		"a1 at the bottom": `local a1 = game.board:cell("a1")
			assert(a1:neighbour("north").name == "a2" and a1:neighbour("south") == nil and a1:direction_to(game.board:cell("h8")) == "north-east")
			assert(game.board:sides_of(red)[1] == "south" and game.board:touches(a1, "south", "west") and game.board:side("north")[1].row == 8)`,
		"capture": `put(game.board, "stone", red, {"a1", "b1"}) put(game.board, "stone", green, {"a2", "b2", "c2"})
			assert(not is_captured(game.board:cell("a1").piece)) put(game.board, "stone", green, {"c1"})
			assert(is_captured(game.board:cell("a1").piece) and #game.board:regions() == 2)`,
		"hexagons": `assert(names(game.field:cell("b2").neighbours) == "a2 b1 b3 c1 c2 c3" and names(game.diamond:cell("b2").neighbours) == "a2 a3 b1 b3 c1 c2")
			assert(#game.island.cells == 7 and #game.island:cell("b2").neighbours == 6 and names(game.island:side("north-east")) == "b1 c2")`,
		"costs": `put(game.diamond, "lake", nil, {"b1"}) put(game.diamond, "wood", nil, {"a2"})
			local unit = game.diamond:cell("a1"):create("stone")
			assert(#in_reach(unit, 1) == 0 and names(in_reach(unit, 3)) == "a2 a3 b2")`,
		"growing": `assert(names(game.land:frontier()) == "x0y0") put(game.land, "stone", red, {"x0y0", "x-1y0"})
			assert(names(game.land:frontier()) == "x-1y-1 x-1y1 x-2y0 x0y-1 x0y1 x1y0" and game.land.columns == 2 and game.land.rows == 1)
			assert(game.hive:cell(0, 0):neighbour("north-east").name == "x0y1" and game.hive:cell(0, 0):distance(game.hive:cell(2, -3)) == 3)
			game.land:clear() assert(#game.land.cells == 1)`,
		"routes": `local lyon, milan = game.rails:cell("lyon"), game.rails:cell("milan")
			local way, length = route(lyon, milan) assert(names(way) == "milan nice" and length == 4 and lyon:distance(milan) == 4)
			put(game.rails, "blockade", nil, {"nice"}) way, length = route(lyon, milan) assert(way[1].name == "bern" and length == 5)
			put(game.rails, "blockade", nil, {"bern"}) assert(route(lyon, milan) == nil)`,
		"claimed routes": `put(game.tracks, "station", nil, {"bern", "lyon", "nice"}) put(game.tracks, "stone", red, {"jura", "rhone"})
			put(game.tracks, "stone", green, {"lake"}) local bern, nice = game.tracks:cell("bern"), game.tracks:cell("nice")
			assert(has_joined(red, bern, nice) and not has_joined(green, bern, nice))`,
		"lines of sight": `local left, right = game.diamond:cell("a1"):between(game.diamond:cell("b2"))
			assert(names({left[1], right[1]}) == "a2 b1" and names((game.board:cell("a1"):between(game.board:cell("d4")))) == "b2 c3")`,
		"a ring of road": `for name, rotation in pairs({x0y0 = 0, x0y1 = 90, x1y1 = 180}) do game.land:cell(name):create("bend").rotation = rotation end
			local ship, last = game.land:cell("x0y1"):create("ship"), red.hand:create("bend") ship.facing = "south"
			local road = game.land:cell("x0y0"):feature("east") assert(road.open == 2 and #road.cells == 3 and road.pieces[1] == ship)
			assert(last:fits(game.land:cell("x1y0"), 270) and not last:fits(game.land:cell("x1y0"), 0) and last:edge("west", 270) == "road")
			last.rotation = -90 last:move_to(game.land:cell("x1y0")) assert(#game.land:features("road") == 1 and game.land:features("road")[1].closed)`,
	} {
		t.Run(name, func(t *testing.T) { mustBeOnMaps(t, "", body) })
	}

	view := mustBeOnMaps(t, "", "").View("red")
	var outlines []string
	for _, zone := range []string{"field", "diamond", "island"} {
		outlines = append(outlines, view.Zone(zone).Text()...)
	}
	assert.Equal(t, mapsPage(t, "text")[0], strings.Join(outlines, "\n")+"\n")
	jura, lake := view.Zone("tracks").Cells[3], view.Zone("tracks").Cells[4]
	assert.Equal(t, [2]float64{1.5, 0.5}, [2]float64{jura.X, jura.Y})
	assert.NotEqual(t, jura.Y, lake.Y)
}

func TestAWrappedFunctionServesAsATestOfCells(t *testing.T) {
	_, err := runAPI(`local moves = {may_enter = function(cell) return cell.row == 1 end}
		wrap(moves, "may_enter", function(base, cell) return base(cell) and cell.column < 3 end)`,
		`assert(#game.grid:cell("a1"):region(moves.may_enter) == 2)`)
	require.NoError(t, err)

	_, err = runAPI(`wrap(rules, "fair", function() return true end)`, `game.grid:cell("a1"):region(rules.fair)`)
	require.ErrorContains(t, err, "a rule expects a player first")
}

func TestAListOfWordsServesAsATestOfCells(t *testing.T) {
	mustBeOnMaps(t, "", `put(game.board, "wood", nil, {"b1"}) put(game.board, "lake", nil, {"c1"}) put(game.board, "stone", nil, {"d1"})
		assert(names((game.board:cell("a1"):line("east", {"wood", "lake"}))) == "b1 c1")`)
}

func TestTheRecipeForTilesLaysAndScores(t *testing.T) {
	game := mustBeOnMaps(t, "", `game.land:create("gate") lay(red, red.hand:create("gate")) ask(green, offer.pass())`)
	assert.ElementsMatch(t, []string{"place at=land.x0y1 rotation=180", "place at=land.x0y-1 rotation=180", "place at=land.x1y0 rotation=0",
		"place at=land.x1y0 rotation=180", "place at=land.x-1y0 rotation=0", "place at=land.x-1y0 rotation=180"}, listedMoves(t, game, "red"))
	assert.Equal(t, []string{"gate, by rotation:", "  .TTT.   ..r..", "  ..*..   ..*..", "  ..r..   .TTT.", "    0      180"}, questionFor(t, game, "red").RotationText())
	assert.Equal(t, "edges", refusalOf(t, try(game, "red", "place x0y-1 0")).Rule.ID)
	mustPlay(t, game, "red", "place x0y-1 180")
	assert.Equal(t, 2, game.View("green").Value("red.score").Number)
}

func TestTheLuaPagesRecipeForMapsPlaysHex(t *testing.T) {
	game := startToy(t, `
players: 2
zones: {board: {type: board, grid: hex, outline: rhombus, columns: 2, rows: 2, sides: {north: 1, south: 1, west: 2, east: 2}}}
components: {stones: {list: [stone]}}
verbs: {place: {fields: [at]}}
rules: {empty: Take an empty cell.}`, recipe(t, "board:touches")+`rules.empty = must.be_empty() function steps.setup() return "turn", players[1] end`)
	for i, cell := range strings.Fields("a1 a2 b2 b1") {
		mustPlay(t, game, []string{"red", "green"}[i%2], "place "+cell)
	}
	assert.Equal(t, []string{"green"}, game.Result().Winners)
}

// The numbers of fixed polyominoes and polyhexes are OEIS A001168 and A001207.
func TestShapesGrownFromTheFrontier(t *testing.T) {
	for board, counts := range map[string]string{"land": "1 2 6 19 63 216", "hive": "1 3 11 44 186 814"} {
		mustBeOnMaps(t, "", `
local board, seen, counts = game.`+board+`, {}, {0, 0, 0, 0, 0, 0}
local function grow(size)
  for _, cell in ipairs(board:frontier()) do
    local stone, shape = cell:create("stone"), ""
    local stones = board:list()
    for _, other in ipairs(stones) do shape = shape .. (other.cell.column - stones[1].cell.column) .. "," .. (other.cell.row - stones[1].cell.row) .. " " end
    if not seen[shape] then
      seen[shape], counts[size] = true, counts[size] + 1
      if size < 6 then grow(size + 1) end
    end
    stone:destroy()
  end
end
grow(1)
assert(table.concat(counts, " ") == "`+counts+`", table.concat(counts, " "))`)
	}
}

func TestDistanceIsTheLengthOfAPathOnEveryGrid(t *testing.T) {
	for _, keys := range []string{
		"columns: 5, rows: 4", "columns: 5, rows: 4, wrap: true", "columns: 5, rows: 4, diagonal: true, wrap: true, a1: bottom-left",
		"grid: hex, columns: 5, rows: 4", "grid: hex, columns: 5, rows: 4, wrap: true", "grid: hex, columns: 5, rows: 4, a1: bottom-left",
		"grid: hex, outline: rhombus, columns: 5, rows: 4, wrap: true", "grid: hex, outline: hexagon, size: 3, a1: bottom-left",
	} {
		t.Run(keys, func(t *testing.T) {
			mustBeOnMaps(t, "grid: {type: board, "+keys+"}", `
for _, from in ipairs(game.grid.cells) do
  for _, to in ipairs(game.grid.cells) do
    assert(#from:path_to(to) == from:distance(to) and from:is_next_to(to) == (to:distance(from) == 1), from.name .. " " .. to.name)
  end
end`)
		})
	}
}

func TestMistakesWithMapsNameTheirLine(t *testing.T) {
	for body, fault := range map[string]string{
		`local cell = game.land:cell(0, 0) while true do cell:create("stone") cell = cell:neighbour("east") end`: "land is past its limit",
		`game.hive:cell(1e9, 0)`:                                    "hive is past its limit",
		`game.hive:cell(0, 0):neighbour("north")`:                   `needs one of "north-east"`,
		`game.rails:cell("bern"):line("east")`:                      "rails is no grid",
		`game.land:side("north")`:                                   "has no sides",
		`game.land:create("bend").rotation = 45`:                    "a multiple of 90",
		`red.hand:create("bend"):fits(game.hive:cell(0, 0))`:        "4 edges does not go on hive",
		`game.land:features("raod")`:                                "road",
		`game.board:cell("a1"):within(2, function() return -1 end)`: "a cost is 0 or more",
		`game.board:cell("a1"):distance(game.field:cell("a1"))`:     "needs a cell of board",
	} {
		_, err := onMaps(t, "", body)
		require.ErrorContains(t, err, fault)
		assert.Regexp(t, `main\.lua:\d+`, err.Error())
	}
	for keys, fault := range map[string]string{
		"grows: true, columns: 3":                            `cannot have "columns"`,
		"columns: 3, rows: 3, holes: [d1]":                   "d1",
		"columns: 3, rows: 3, outline: rhombus":              "grid: hex",
		"grid: hex, outline: hexagon, size: 1000000":         "cells",
		"cells: {a: [b], b: []}, positions: {a: [0, 0]}":     "b has no position",
		"cells: [a, b], positions: {a: [0, 0], b: [0, nan]}": "two numbers",
		"cells: [a, b], links: {a: {a: 1}}":                  "next to itself",
	} {
		_, err := onMaps(t, "grid: {type: board, "+keys+"}", "")
		require.ErrorContains(t, err, fault)
		assert.Regexp(t, `game\.yaml:\d+`, err.Error())
	}
}

func TestAFaceDownTileShowsItsRotationAndNoEdges(t *testing.T) {
	view := func(kind string) *runtime.Game {
		return mustBeOnMaps(t, "fog: {type: board, grows: true, seen-by: nobody}\n  bag: {type: pile, shuffled: true}",
			`put({cell = function() return game.bag end}, "gate", nil, {1}) put({cell = function() return game.bag end}, "bend", nil, {1})
			game.bag:shuffle() game.bag:first("`+kind+`"):move_to(game.fog) game.fog:list()[1].rotation = 90 ask(red, offer.pass())`)
	}
	gate, bend := view("gate"), view("bend")
	requireSameJSON(t, gate.View("red"), bend.View("red"))
	tile := gate.View(runtime.Referee).Zone("fog").Cells[2].Pieces[0]
	assert.Equal(t, []runtime.Edge{{Terrain: "field"}, {Terrain: "town", Part: 1}, {Terrain: "field"}, {Terrain: "road", Part: 3}}, tile.Edges)
	assert.Equal(t, 90, gate.View("red").Zone("fog").Cells[2].Pieces[0].Rotation)
}

func TestMapsInText(t *testing.T) {
	crossing := runtime.Piece{Name: "Bridge", Edges: []runtime.Edge{{Terrain: "road"}, {Terrain: "road", Part: 1}, {Terrain: "road"}, {Terrain: "road", Part: 1}}}
	zone := runtime.Zone{Label: "Land", Layout: "square", Terrains: []runtime.Terrain{{ID: "field"}, {ID: "road", Line: true}},
		Cells: []runtime.Cell{{ID: "a1", Pieces: []runtime.Piece{crossing}}}}
	assert.Equal(t, []string{"Land:", "      a", "    ..1..", "  1 2r.r2", "    ..1..", "  . field   r road   * a line ends", "  Bridge: a1"}, zone.Text())

	game := mustBeOnMaps(t, "", `put(game.island, "stone", red, {"a1", "b1"}) put(game.island, "stone", green, {"b2"})`)
	assert.Equal(t, []string{"island:", "    [R] [R]    a1 to b1", "  a2  [G] c2", "    b3  c3", "  [G] stone (green): b2", "  [R] stone (red): a1, b1"},
		game.View("red").Zone("island").Text())
}

func TestAGrownBoardIsUndoneSavedAndSearched(t *testing.T) {
	rules := loadSampled(t, runtime.Setup{Game: "tile-map"})
	game := must(rules.Start(runtime.Config{Seed: runtime.SeedOf(1)}))
	playByApply(t, game, newRand(), 40)
	requireSameGame(t, game, savedAndRestored(t, game), true)

	player, before := game.Asked()[0], game.View(runtime.Referee)
	require.NoError(t, game.Apply(player, must(must(bot.New("mcts:10", newRand())).Choose(t.Context(), game.Seat(player)))))
	requireSameJSON(t, before, must(game.Undo(t.Context(), player)).Game.View(runtime.Referee))
}

func TestARecordSetsCellsThatABoardHasNotGrownTo(t *testing.T) {
	rules := loadSampled(t, runtime.Setup{Game: "tile-map"})
	for moves, rule := range map[string]string{
		"set: {map.x5y5: [spring], map.x5y5.1.rotation: 90}, red: place x6y5 270, expect: {map.x6y5: [spring], map.x-9y9: []}": "",
		"set: {map.x5y5: [spring]}, red: place x5y6 270":                                                                       "edges",
		"set: {map.x0y0: [], map.x5y5: [spring]}, red: place x1y0 270":                                                         "frontier",
		"red: place x1y0 270, expect: {map.x1y0.1.rotation: 90}":                                                               "expect",
	} {
		text := "game: tile-map\nmoves:\n- chance: {stack: [spring]}\n- " + regexp.MustCompile(`, (red|expect):`).ReplaceAllString(moves, "\n- $1:")
		replay, err := rules.Replay(t.Context(), must(record.Parse("r.yaml", []byte(text)))[0], runtime.ReplayOptions{})
		require.NoError(t, err, moves)
		if rule == "" {
			assert.Nil(t, replay.Fault, moves)
		} else if assert.NotNil(t, replay.Fault, moves) {
			assert.Equal(t, rule, replay.Fault.Rule.ID, moves)
		}
	}
}

func TestRandomPlayOnAGrowingBoardTakesEachMoveAsOften(t *testing.T) {
	rules := must(toyLibrary(`
players: 1
zones: {land: {type: board, grows: true}, drawn: row}
components: {tiles: {rotations: 4, into: [land, drawn], list: [{id: stub, edges: [road, field, field, field]}]}}
verbs: {place: {fields: [at, rotation]}, pass: {}}
rules: {empty: Take an empty cell., edges: Edges match.}`, `
rules.empty = must.be_empty()
function rules.edges(_, cell, rotation) return game.drawn[1]:fits(cell, rotation) end
function steps.setup()
  ask(players[1], offer.place(one_of(game.land):where(rules.empty), rotation_of(game.drawn[1])):check(rules.edges), offer.pass())
  return result()
end`).Load(runtime.Setup{Game: "toy"}))
	// One rotation fits to the north and three on each other side, and there is the pass.
	const moves, games = 1 + 3*3 + 1, 2200
	played, lineup := map[string]int{}, only(runtime.Random(newRand()))
	for range games {
		entries := must(must(rules.Play(t.Context(), runtime.Config{}, lineup)).Record(runtime.Referee)).Entries
		played[entries[len(entries)-1].Move.String()]++
	}
	require.Len(t, played, moves)
	for _, move := range listedMoves(t, must(rules.Start(runtime.Config{})), "red") {
		assertShare(t, 1.0/moves, played[move], games)
	}
}

// BenchmarkTileMap gives the cost of a tile in random games of ever more tiles.
func BenchmarkTileMap(b *testing.B) {
	for _, sets := range []int{1, 2, 4, 10} {
		tiles := 1 + 71*sets
		b.Run(fmt.Sprint(tiles, "-tiles"), func(b *testing.B) {
			rules := must(sampledLibrary.Load(runtime.Setup{Game: "tile-map", Options: map[string]string{"sets": strconv.Itoa(sets)}}))
			random := runtime.Random(newRand())
			lineup := runtime.Lineup{Policies: []runtime.Policy{random, random}}
			for seed := uint64(0); b.Loop(); seed++ {
				game := must(rules.Play(b.Context(), runtime.Config{Seed: runtime.SeedOf(seed), NoHistory: true}, lineup))
				require.NotNil(b, game.Result())
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*tiles), "ns/tile")
		})
	}
}
