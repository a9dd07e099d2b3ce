package validate_test

import (
	"fmt"
	"os"
	goruntime "runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/validate"
)

// stretchy holds games whose size is an option.
var stretchy = fstest.MapFS{
	"content/deck/game.yaml": {Data: []byte(`
players: 1
options: {size: 1}
zones: {deck: {type: pile, shuffled: true}, discard: pile}
components: {cards: {numbers: {from: 1, to: size}, into: deck}}
verbs: {draw: {}}`)},
	"scripts/deck/main.lua": {Data: []byte(`function steps.setup()
  ask(players[1], offer.draw())
  game.deck:deal(game.discard)
  return #game.deck > 0 and "setup" or result()
end`)},
	"content/board/game.yaml": {Data: []byte(`
players: 1
options: {size: 1}
zones: {board: {type: board, columns: 1, rows: size}}
components: {marks: {list: [x]}}
verbs: {mark: {fields: [at]}}
rules: {empty: Mark an empty cell.}`)},
	"scripts/board/main.lua": {Data: []byte(`rules.empty = must.be_empty()
function steps.setup()
  local _, cell = ask(players[1], offer.mark(one_of(game.board):where(rules.empty)))
  cell:create("x")
  return #game.board < options.size and "setup" or result()
end`)},
	"content/chain/game.yaml": {Data: []byte(`
players: 2
zones: {stack: row}
fields: {PIECE.played-by: player}
components: {cards: {list: [counter]}}
verbs: {counter: {}, pass: {}}`)},
	"scripts/chain/main.lua": {Data: []byte(`local stack = require("lib.stack")
local function play(player) stack.push(game.stack:create("counter"), player) end
function steps.setup() play(players[2]) return stack.open() end
function steps.done() return result() end
stack.define({ after = "done",
  respond = function(player) if ask(player, offer.counter(), offer.pass():default()) == "counter" then play(player) end end,
  resolve = function(entry) local under = stack.under(entry) entry:destroy() if under then under:destroy() end end })`)},
}

func repeated(header string, n int, line func(i int) string) []byte {
	text := []byte(header)
	for i := range n {
		text = append(append(text, line(i)...), '\n')
	}
	return text
}

func longGame(moves int) []byte {
	return repeated(fmt.Sprintf("game: oshi-zumo\noptions: {horizon: %d}\nmoves:\n", moves/2), moves/2,
		func(int) string { return "  - red: bid coins=0\n  - green: bid coins=0" })
}

func validateAll(tb testing.TB, validator *validate.Validator, data []byte) {
	for report := range validator.File(tb.Context(), "long.yaml", data, nil) {
		require.Equal(tb, validate.Valid, report.Verdict, report.Message)
		require.True(tb, report.Finished)
	}
}

func stretchyValidator(tb testing.TB) *validate.Validator {
	return &validate.Validator{Library: grimoire.NewLibrary(stretchy, os.DirFS(testenv.Root(tb, "examples")))}
}

func TestARecordOf200000MovesPasses(t *testing.T) {
	if testing.Short() {
		t.Skip("takes a few seconds")
	}
	validateAll(t, stretchyValidator(t), longGame(200_000))
}

// BenchmarkGrowth validates each job at a usual size and at ten times that, and
// reports the ratios of the times and of the bytes allocated.
func BenchmarkGrowth(b *testing.B) {
	for _, job := range []struct {
		name   string
		usual  int
		record func(n int) []byte
	}{
		{"moves in a record", 2000, longGame},
		{"records", 100, func(n int) []byte { return []byte(strings.Repeat("---\n"+string(longGame(20)), n)) }},
		{"cards in a deck", 100, func(n int) []byte {
			return repeated(fmt.Sprintf("game: deck\noptions: {size: %d}\nseed: 1\nmoves:\n", n), n, func(int) string { return "  - red: draw" })
		}},
		{"cells on a board", 64, func(n int) []byte {
			return repeated(fmt.Sprintf("game: board\noptions: {size: %d}\nmoves:\n", n), n, func(i int) string { return fmt.Sprintf("  - red: mark a%d", i+1) })
		}},
		{"depth of a chain", 10, func(n int) []byte {
			return repeated("game: chain\nmoves:\n", n, func(i int) string { return "  - " + []string{"red", "green"}[i%2] + ": counter" })
		}},
	} {
		b.Run(job.name, func(b *testing.B) {
			validator, records := stretchyValidator(b), [2][]byte{job.record(job.usual), job.record(10 * job.usual)}
			var took [2]time.Duration
			var allocated [2]uint64
			for _, data := range records {
				validateAll(b, validator, data)
			}
			for b.Loop() {
				for i, data := range records {
					var before, after goruntime.MemStats
					goruntime.ReadMemStats(&before)
					start := time.Now()
					validateAll(b, validator, data)
					took[i] += time.Since(start)
					goruntime.ReadMemStats(&after)
					allocated[i] += after.TotalAlloc - before.TotalAlloc
				}
			}
			b.ReportMetric(float64(took[1])/float64(took[0]), "×time")
			b.ReportMetric(float64(allocated[1])/float64(allocated[0]), "×bytes")
		})
	}
}
