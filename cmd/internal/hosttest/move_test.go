package hosttest

import (
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// BenchmarkMove applies the moves of one game of ShaZamm!, with history kept, through each
// host. It reports the fastest round, which other work on the machine disturbs least.
func BenchmarkMove(b *testing.B) {
	const id, seed, rounds = "shazamm", 1, 500
	played := playedInGo(b, id, seed, "random", "random")
	rec, err := played.Record(grimoire.Referee)
	require.NoError(b, err)
	var moves []map[string]string
	for _, entry := range rec.Entries {
		if entry.Kind == record.Play {
			moves = append(moves, map[string]string{"player": entry.Player, "move": entry.Move.String()})
		}
	}
	report := func(b *testing.B, nanoseconds float64) {
		b.ReportMetric(nanoseconds, "ns/move")
		b.ReportMetric(0, "ns/op")
	}
	timed := func(b *testing.B, newGame func() (apply func(player, move string))) {
		var times []time.Duration
		for range rounds {
			apply, began := newGame(), time.Now()
			for _, turn := range moves {
				apply(turn["player"], turn["move"])
			}
			times = append(times, time.Since(began))
		}
		report(b, float64(slices.Min(times))/float64(len(moves)))
	}
	timedInside := func(b *testing.B, cmd *exec.Cmd) {
		cmd.Stdin = strings.NewReader(jsonOf(b, params{"game": id, "seed": seed, "moves": moves, "rounds": rounds}))
		nanoseconds, err := strconv.ParseFloat(strings.TrimSpace(output(b, cmd)), 64)
		require.NoError(b, err)
		report(b, nanoseconds)
	}
	b.Run("go", func(b *testing.B) {
		timed(b, func() func(player, move string) {
			game, err := played.Rules().Start(grimoire.Config{Seed: grimoire.SeedOf(seed)})
			require.NoError(b, err)
			return func(player, text string) {
				move, _ := grimoire.ParseMove(text)
				require.NoError(b, game.Apply(player, move))
			}
		})
	})
	b.Run("json-rpc", func(b *testing.B) {
		r := connect(b, exec.Command(binary(b), "host"))
		start := r.start(b, id, seed)
		timed(b, func() func(player, move string) {
			game := call[struct{ Game int }](b, r, "game.clone", params{"game": start}).Game
			return func(player, move string) {
				call[struct{}](b, r, "game.apply", params{"game": game, "player": player, "move": move})
			}
		})
	})
	b.Run("python", func(b *testing.B) { timedInside(b, python(b, "clients/python/tests/bench.py", "moves")) })
	b.Run("wasm", func(b *testing.B) { timedInside(b, node(b, "test/bench.js")) })
}
