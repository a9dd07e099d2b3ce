package runtime_test

import (
	"fmt"
	"math/rand/v2"
	goruntime "runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

const runawayYAML = `
players: 1
zones: {row: row, deck: {type: pile, shuffled: true}, PLAYER.hand: hand}
tracks: {PLAYER.score: {}}
fields: {n: number, PIECE.load: any}
dice: {die: 6}
components: {cards: {numbers: {from: 1, to: 40}, into: row}}
verbs: {pass: {}, pick: {fields: [a, b, c]}}
rules: {any: Anything goes.}
messages: {say: "{text}"}
moments: {echo: Again.}
`

// runaways each give a script's top level, the body of its first step, any more
// YAML, and the limits of which one must stop it.
var runaways = []struct{ name, top, body, yaml, limits string }{
	{name: "a loop at load", top: "while true do end", limits: "instructions"},
	{name: "a table at load", top: "local t = {} for i = 1, 1e9 do t[i] = {i, i, i, i} end", limits: "memory instructions"},
	{name: "a loop", body: "while true do end", limits: "instructions"},
	{name: "recursion", body: "local function f() return 1 + f() end f()", limits: "recursion"},
	{name: "doubling a string", body: `local s = "x" while true do s = s .. s end`, limits: "memory"},
	{name: "string.rep", body: `string.rep("x", 1e10)`, limits: "memory"},
	{name: "a pattern", body: `string.find(string.rep("a", 500), "a*a*a*a*a*a*b")`, limits: "instructions"},
	{name: "steps that ask nobody", body: `do return "setup" end`, limits: "steps"},
	{name: "a step that never ends", body: "while true do ask(red, offer.pass()) end", limits: "questions"},
	{name: "a game that never ends", body: `ask(red, offer.pass()) do return "setup" end`, limits: "moves history"},
	{name: "creating pieces", body: `while true do red.hand:create("1") end`, limits: "pieces instructions"},
	{name: "creating and destroying", body: `while true do game.row:create("1"):destroy() end`, limits: "pieces events instructions"},
	{name: "logging", body: `while true do log("say", "again") end`, limits: "events"},
	{name: "logging long texts", body: `local s = string.rep("x", 9000) for _ = 1, 2000 do log("say", s) end ask(red, offer.pass()) do return "setup" end`, limits: "history"},
	{name: "printing", body: `while true do print(players) end`, limits: "instructions memory"},
	{name: "moving pieces", body: `while true do game.row[1]:move_to(game.row) end`, limits: "events"},
	{name: "shuffling", body: `game.row:move_all(game.deck) while true do game.deck:shuffle() game.deck:list() end`, limits: "events instructions"},
	{name: "rolling", body: `while true do roll("die") end`, limits: "events"},
	{name: "a score sheet", body: `for i = 1, 1e9 do tally("line " .. i, function() return 0 end) end`, limits: "memory instructions"},
	{name: "a listener that announces", top: `on("echo", function() announce("echo") end)`, body: `announce("echo")`, limits: "recursion"},
	{name: "a rule that asks itself", top: `function rules.any(p) return can(p, offer.pass():only_if(rules.any)) end`,
		body: "ask(red, offer.pass():only_if(rules.any))", limits: "recursion"},
	{name: "a huge tested range", top: "function rules.any() return true end", body: "ask(red, offer.pick(number(1, 2e9):where(rules.any)))", limits: "listing"},
	{name: "a huge checked offer", top: "function rules.any() return true end", body: "ask(red, offer.pick(some_of(game.row)):check(rules.any))", limits: "listing"},
	{name: "a huge dependent offer", body: "ask(red, offer.pick(number(1, 999), number(1, 999), function(_, _, _) return number(1, 2) end))", limits: "listing memory"},
	{name: "many offers", body: "local all = {} while true do all[#all + 1] = offer.pick(one_of(game.row)) end", limits: "memory"},
	{name: "a list that holds itself many times", body: "local t = {} for i = 1, 2000 do t[i] = t end log('say', t) while true do log('say', t) end", limits: "memory instructions events"},
	{name: "hoarding in locals", body: `local kept = {} while true do
		for _ = 1, 100 do kept[#kept + 1] = string.rep("x", 9000) end ask(red, offer.pass()) end`, limits: "memory"},
	{name: "hoarding in fields", body: `local t = {} for i = 1, 9000 do t[i] = i end
		red.hand:create("1").load = t ask(red, offer.pass()) do return "setup" end`, limits: "memory history"},
	{name: "many copies", yaml: "components: {cards: {into: row, list: [{id: a, copies: 2000000000}]}}", limits: "pieces"},
	{name: "a huge board", yaml: "zones: {grid: {type: board, columns: 100000, rows: 100000}}", limits: "pieces"},
	{name: "a huge option", yaml: "options: {n: {default: 1, max: 2000000000}}", limits: "option-range"},
	{name: "an alias bomb", yaml: "constants:\n  a0: &a0 [x, x]\n" + func() (text string) {
		for i := 1; i < 40; i++ {
			text += fmt.Sprintf("  a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
		}
		return text
	}(), limits: "aliases"},
	{name: "deep YAML", yaml: "constants: {deep: " + strings.Repeat("[", 5000) + strings.Repeat("]", 5000) + "}", limits: "nesting"},
	{name: "deep Lua", top: "local x = " + strings.Repeat("{", 5000) + strings.Repeat("}", 5000), limits: "nesting"},
	{name: "a long script", top: strings.Repeat("-- padding\n", 30_000), limits: "script-size"},
}

func runAway(tb testing.TB, index int, limits runtime.Limits) {
	c, yaml := runaways[index], runawayYAML
	if c.yaml != "" {
		yaml = "players: 1\nzones: {row: row}\n" + c.yaml
		if strings.HasPrefix(c.yaml, "zones") {
			yaml = "players: 1\n" + c.yaml
		}
	}
	lua := c.top + "\nfunction steps.setup() local red = players[1]\n" + c.body + "\nreturn result() end"
	rules, err := toyLibrary(yaml, lua).WithLimits(limits).Load(runtime.Setup{Game: "toy"})
	if err == nil {
		_, err = rules.Play(tb.Context(), runtime.Config{Print: func(string, int, string) {}},
			runtime.Lineup{Policies: []runtime.Policy{runtime.Random(rand.New(rand.NewPCG(1, 1)))}})
	}
	var fault *runtime.FileError
	require.ErrorAs(tb, err, &fault)
	require.Contains(tb, strings.Fields(c.limits), fault.Limit, fault.Message)
	assert.Contains(tb, fault.Message, "the "+fault.Limit+" limit of ")
	assert.NotEmpty(tb, fault.File)
}

// The limits are lowered here so that the test is quick. The benchmark has the real ones.
func TestEachRunawayIsStoppedByANamedLimit(t *testing.T) {
	lowered := runtime.Limits{Instructions: 1_000_000, Memory: 8 << 20, History: 16 << 20, Events: 5000, Moves: 20_000, Pieces: 2000, Listing: 5000}
	for i, c := range runaways {
		t.Run(c.name, func(t *testing.T) { runAway(t, i, lowered) })
	}
}

// BenchmarkRunaways reports how long each takes to be stopped, and the most memory in use meanwhile.
func BenchmarkRunaways(b *testing.B) {
	for i, c := range runaways {
		b.Run(c.name, func(b *testing.B) {
			goruntime.GC()
			done, peak := make(chan bool), make(chan uint64)
			go func() {
				var most uint64
				for stats, stopped := new(goruntime.MemStats), false; !stopped; {
					goruntime.ReadMemStats(stats)
					most = max(most, stats.HeapInuse)
					select {
					case stopped = <-done:
					case <-time.After(10 * time.Millisecond):
					}
				}
				peak <- most
			}()
			for b.Loop() {
				runAway(b, i, runtime.Limits{})
			}
			done <- true
			b.ReportMetric(float64(<-peak>>20), "peak-MiB")
		})
	}
}
