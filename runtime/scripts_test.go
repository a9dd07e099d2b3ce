package runtime_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

const apiYAML = `
players: 3
options: {round-draw: 2}
constants: {costs: [1, 3]}
zones:
  deck: {type: pile, shuffled: true, refill: discard}
  discard: pile
  row: row
  PLAYER.hand: hand
  grid: {type: board, columns: 3, rows: 3}
  ring: {type: board, columns: 3, rows: 1, wrap: true}
  slots: {type: slots, size: 2}
tracks: {gold: {min: 0, max: 9}, PLAYER.score: {}}
fields: {seen: {type: id, list: true}, aim: piece, level: {type: number, max: 3}, PIECE.hits: number}
dice: {die: 6}
components:
  cards:
    into: deck
    keys: [cost, colours]
    list: [{id: ash, cost: 1, tags: [tree], copies: 2}, {id: bee, cost: 2, colours: [gold, black]}]
  marks: {list: [cross]}
verbs: {pass: {}}
rules: {fair: Be fair.}
messages: {said: "{what}"}
moments: {dawn: {text: Morning.}}`

// runAPI runs a body, which begins on line 3, as the whole game.
func runAPI(top, body string) (*runtime.Game, error) {
	rules, err := toyLibrary(apiYAML, top+"\nfunction steps.setup() local red, green = players[1], players[2]\n"+body+"\nreturn result() end").
		Load(runtime.Setup{Game: "toy"})
	if err != nil {
		return nil, err
	}
	return rules.Start(runtime.Config{})
}

func TestTheLuaAPIDoesWhatItsPageSays(t *testing.T) {
	for name, body := range map[string]string{
		"players": `assert(red.next == green and red.previous == players[3] and green.seat == 2 and green.name == "green")
			assert(#green.others == 2 and green.others[2] == red and green.clockwise[1] == green and what(red) == "player")`,
		"settings":     `assert(options.round_draw == 2 and constants.costs[2] == 3 and kinds.bee.cost == 2 and #components.cards == 2)`,
		"tracks clamp": `game.gold = 20; assert(game.gold == 9); game.gold = -1; assert(game.gold == 0)`,
		"filters": `assert(game.deck:count("tree") == 2 and game.deck:count("cost", 2) == 1 and game.deck:has("colours", "black"))
			assert(game.deck:count("cards") == 3 and not game.deck:has("cross") and at_least(2, {game.deck, game.row}, "ash"))`,
		"deal and refill": `assert(#game.deck:deal(game.discard, 3) == 3 and #game.deck == 0)
			assert(#game.deck:deal(red.hand, 5) == 3 and game.deck:deal(red.hand) == nil and #gather(players, "hand", "ash") == 2)
			assert(red.hand[3].id == "bee" and red.hand[3].holder == red and red.hand[3].owner == nil)`,
		"top and bottom": `local top, under = game.row:create("cross"), game.row:create("cross")
			top:move_to(game.deck); under:move_under(game.deck)
			assert(game.deck:top(2)[1] == top and game.deck:deal(game.row, 5)[5] == under)`,
		"rows": `local a, b, c = game.row:create("ash"), game.row:create("bee"), game.row:create("cross")
			c:move_to(game.row, 1); assert(game.row[1] == c and b.position == 3)
			game.row:arrange({b, a, c}); assert(game.row:first("tree").position == 2 and a:is("ash") and not a:is("cost", 2))
			for _, piece in ipairs(game.row) do piece:move_to(game.discard) end; assert(#game.discard == 3)`,
		"destroying clears fields": `game.aim = game.row:create("cross"); game.aim.hits = 2; game.row:clear(); assert(game.aim == nil and #game.row == 0)`,
		"grids": `local b2 = game.grid:cell(2, 2)
			assert(b2.name == "b2" and #b2.neighbours == 4 and b2:offset(1, -1) == game.grid:cell("c1") and b2:offset(2, 0) == nil)
			for _, name in ipairs({"a1", "b2", "c3"}) do game.grid:cell(name):create("cross", red) end
			game.grid:cell("b1"):create("cross", green); game.grid:cell("b3"):create("cross", red)
			assert(b2:longest_line() == 3 and game.grid:cell("b1"):longest_line() == 1 and #game.grid:empty_cells() == 4)`,
		"wrapping": `for _ = 1, 3 do game.ring:create("cross") end
			assert(game.ring:is_full() and game.ring:cell("a1"):is_next_to(game.ring:cell("c1")) and game.ring:cell("a1"):longest_line() == 3)`,
		"slots": `assert(#game.deck:fill(game.slots) == 2); game.slots[1]:destroy(); assert(game.slots[1] == nil and game.slots[2].position == 2)`,
		"dice":  `local n = roll("die"); assert(n >= 1 and n <= 6)`,
		"can":   `assert(can(red, offer.pass()) and not can(red, offer.pass():closed_by(rules.fair)))`,
	} {
		_, err := runAPI("", body)
		assert.NoError(t, err, name)
	}
}

func TestTallyMakesAScoreSheet(t *testing.T) {
	game, err := runAPI("", `tally("seats", function(p) return p.seat end); tally("flat", function() return 10 end)
		finish(result(green, "said", "done"):payoffs(function(p) return p.score / 2 end))`)
	require.NoError(t, err)
	result := game.Result()
	assert.Equal(t, "green wins: done", result.Text)
	assert.Equal(t, []float64{5.5, 6, 6.5}, result.Payoffs)
	assert.Equal(t, []string{
		"       red  green  blue",
		"seats    1      2     3",
		"flat    10     10    10",
		"total   11     12    13",
	}, result.SheetText(game.Rules().Players()))
}

func TestMistakesInScriptsNameTheirLineAndMend(t *testing.T) {
	for body, want := range map[string]string{
		`game.glod = 1`:                            `there is no zone, track or field "glod"; did you mean "gold"?`,
		`lgo("said")`:                              `unknown name "lgo"; did you mean "log"?`,
		`log("siad")`:                              `there is no message "siad"; did you mean "said"?`,
		`ask(red, offer.pas())`:                    `there is no verb "pas"; did you mean "pass"?`,
		`local _ = rules.fiar`:                     `there is no rule "fiar"; did you mean "fair"?`,
		`local _ = options.rounddraw`:              `there is no option "rounddraw"; did you mean "round_draw"?`,
		`announce("dusk")`:                         `there is no moment "dusk"; declare it under moments in the YAML`,
		`if red then return "setpu" end`:           `no script defines steps.setpu; did you mean "setup"?`,
		`local _ = gold`:                           `unknown name "gold"; did you mean game.gold?`,
		`local _ = red.hnad`:                       `a player has no zone, track or field "hnad"; did you mean "hand"?`,
		`red.luck = 1`:                             `a player has no zone, track or field "luck"; declare PLAYER.luck under fields in the YAML`,
		`local _ = game.deck[1].cots`:              `a piece has no field "cots", and no component has that key; did you mean "cost"?`,
		`game.deck.deal(red.hand)`:                 `call deal with a colon`,
		`game.deck:count("tre")`:                   `"tre" is no component's id, tag, list or key; did you mean "tree"?`,
		`game.gold = 1.5`:                          `gold must be a whole number of at most 9 digits, not 1.5`,
		`game.level = 4`:                           `level cannot hold 4, which is outside its range`,
		`game.aim = red`:                           `aim is declared as piece, and cannot hold the player red`,
		`table.insert(game.seen, "ash")`:           `read-only`,
		`ask("red", offer.pass())`:                 `ask needs a player, not "red"`,
		`ask(red, offer.pass)`:                     `ask needs offers, as in offer.verb(...), not a function`,
		`on("dawn", print)`:                        `on belongs at the top level of a script, not inside a step`,
		`tally("x", function() game.gold = 1 end)`: `may only read the table, so it cannot change a track or a field`,
	} {
		_, err := runAPI("", body)
		var fault *runtime.FileError
		if assert.ErrorAs(t, err, &fault, body) {
			assert.Contains(t, fault.Message, want, body)
			assert.Equal(t, [2]any{"scripts/toy/main.lua", 3}, [2]any{fault.File, fault.Line}, body)
		}
	}
}

func TestComponentsAreCheckedAgainstTheScripts(t *testing.T) {
	const lua = "function effects.heal(card) return card.amount end\nfunction steps.setup() return result() end"
	for line, want := range map[string]string{
		"{id: herb, effect: hael}":           `game.yaml:5: no script defines effects.hael; did you mean "heal"?`,
		"{id: herb, effect: heal, amout: 1}": `game.yaml:5: herb has the key "amout", which no script reads; did you mean "amount"?`,
	} {
		_, err := toyLibrary("players: 1\ncomponents:\n  cards:\n    list:\n      - "+line, lua).Load(runtime.Setup{Game: "toy"})
		assert.ErrorContains(t, err, want)
	}
}

func TestVariantsWrapListenAndConstrainInOrder(t *testing.T) {
	variant := func(name string) string {
		return `on("dawn", function() game.trail = game.trail .. " ` + name + `" end)
			wrap(steps, "turn", function(turn) game.trail = game.trail .. " (` + name + `" return turn() end)`
	}
	library := grimoire.NewLibrary(fstest.MapFS{
		"content/toy/game.yaml": {Data: []byte("players: 1\nfields: {trail: {type: id, start: start}}\nmoments: {dawn: Morning.}\nverbs: {bid: {fields: [n]}}")},
		"scripts/toy/main.lua": {Data: []byte(`on("dawn", function() game.trail = game.trail .. " base" end)
			function steps.setup() return "turn" end
			function steps.turn() announce("dawn") ask(players[1], offer.bid(number(1, 5))) return result() end`)},
		"content/toy/variants/a.yaml": {Data: []byte("game: toy\nscript: a.lua")},
		"content/toy/variants/a.lua":  {Data: []byte(variant("a"))},
		"content/toy/variants/b.yaml": {Data: []byte("game: toy\nscript: b.lua\nrules: {odd: Odd bids only.}")},
		"content/toy/variants/b.lua":  {Data: []byte(variant("b") + "\nfunction rules.odd(_, n) return n % 2 == 1 end constrain('bid', 'n', rules.odd)")},
	})
	game := startIn(t, library, runtime.Setup{Game: "toy", Variants: []string{"a", "b"}}, runtime.Config{})
	assert.Equal(t, "start (b (a base a b", game.View("").Value("trail").ID)
	assert.Equal(t, []string{"bid n=1", "bid n=3", "bid n=5"}, listedMoves(t, game, "red"))
	assert.Equal(t, "odd", refusalOf(t, try(game, "red", "bid 2")).Rule.ID)
}

// recipe is the first example on the Lua page that holds a text.
func recipe(t *testing.T, holding string) string {
	t.Helper()
	page, err := os.ReadFile(testenv.Root(t, "docs", "lua-api.md"))
	require.NoError(t, err)
	for _, block := range regexp.MustCompile("(?s)```lua\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		if strings.Contains(block[1], holding) {
			return block[1]
		}
	}
	require.FailNow(t, "no example holds "+holding)
	return ""
}

func TestTheLuaPagesExamplesRun(t *testing.T) {
	marks := startToy(t, `
players: 2
zones: {board: {type: board, columns: 3, rows: 3}}
components: {marks: {list: [mark]}}
verbs: {mark: {fields: [at]}}
rules: {empty: Mark an empty cell.}
messages: {three: three in a row}`, recipe(t, "longest_line")+`rules.empty = must.be_empty() function steps.setup() return "turn", players[1] end`)
	for i, cell := range strings.Fields("a1 a2 b1 b2 c1") {
		mustPlay(t, marks, []string{"red", "green"}[i%2], "mark "+cell)
	}
	assert.Equal(t, "red wins: three in a row", marks.Result().Text)

	auction := startToy(t, `
players: 1
zones: {grid: {type: board, columns: 2, rows: 2}, PLAYER.supply: hand}
components: {tokens: {numbers: {from: 1, to: 3}, into: PLAYER.supply}}
verbs: {cast: {fields: [token, at]}, pass: {}}
messages: {outbid: "Beat the {top}."}
rules: {higher: Higher., free-tile: Free., adjacent: Adjacent.}`, recipe(t, "function rules.higher")+`
rules.adjacent = must.be_next_to()
function steps.setup()
  local player, top = players[1], game.grid:cell("a1"):create("2")
`+recipe(t, "offer.cast")+`return result() end`)
	assert.Equal(t, []string{"cast token=3 at=b1", "cast token=3 at=a2", "pass"}, listedMoves(t, auction, "red"))

	walk := startToy(t, `
players: 1
zones: {board: {type: board, columns: 2, rows: 2}}
components: {men: {list: [pawn]}}
verbs: {move: {fields: [from, to]}}
rules: {own-piece: Yours., in-reach: Near.}`, `
rules.own_piece, rules.in_reach = must.hold("pawn"), must.be_next_to()
function steps.setup() game.board:cell("a1"):create("pawn") ask(players[1], `+recipe(t, "rules.in_reach")+`) return result() end`)
	assert.Equal(t, []string{"move from=a1 to=b1", "move from=a1 to=a2"}, listedMoves(t, walk, "red"))

	rest := startIn(t, grimoire.NewLibrary(fstest.MapFS{
		"content/shazamm/variants/rest.yaml": {Data: []byte("script: rest.lua\nverbs: {meditate: {}}")},
		"content/shazamm/variants/rest.lua":  {Data: []byte(recipe(t, "steps.rest"))},
	}), runtime.Setup{Game: "shazamm", Variants: []string{"rest"}}, runtime.Config{})
	for i, move := range []string{"play 5", "play 4", "meditate", "pass"} {
		mustPlay(t, rest, []string{"red", "green"}[i%2], move)
	}
	assert.NoError(t, try(rest, "red", "play 46"))
}

func TestScriptsMayAskForWhatAVariantTookAway(t *testing.T) {
	game := startIn(t, grimoire.NewLibrary(fstest.MapFS{
		"content/toy/game.yaml": {Data: []byte(`
players: 1
zones: {cards: row}
components: {cards: {into: cards, list: [{id: ward, tags: [lasting], guard-value: 2}]}}`)},
		"content/toy/variants/own.yaml": {Data: []byte("components: {cards: {replace: true, list: [bolt]}}")},
		"scripts/toy/main.lua": {Data: []byte(`function steps.setup()
  local card = game.cards[1]
  assert(not (card:is("ward") or card:is("lasting") or card:is("guard-value") or card.guard_value))
  return result(players[1])
end`)},
	}), runtime.Setup{Game: "toy", Variants: []string{"own"}}, runtime.Config{})
	assert.Equal(t, []string{"red"}, game.Result().Winners)
}

func TestReadyMadeRulesCompareAndLookIntoCells(t *testing.T) {
	const top = `local dear, cheap, trees = must.be_at_least("cost"), must.be_at_most("cost"), must.hold_only("tree")`
	_, err := runAPI(top, `local cell = game.grid:cell("a1")
		assert(not trees(red, cell))
		local ash = cell:create("ash")
		assert(trees(red, cell) and dear(red, ash, 1) and not dear(red, ash, 2) and cheap(red, ash, 1) and not cheap(red, ash, 0))
		local cross = cell:create("cross")
		assert(not trees(red, cell) and not dear(red, cross, 0) and not cheap(red, cross, 9))`)
	require.NoError(t, err)

	_, err = runAPI(top, `dear(red, game.row:create("ash"))`)
	require.ErrorContains(t, err, "must.be_at_least compares a piece with a number")
	_, err = runAPI(`local dear = must.be_at_least("cots")`, "")
	require.ErrorContains(t, err, "no component has that key")
}
