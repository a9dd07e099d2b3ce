package hosttest

import (
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// BenchmarkMove applies the moves of one game of ShaZamm!, with history kept, through each host.
func BenchmarkMove(b *testing.B) {
	const id, seed, rounds = "shazamm", 1, 200
	played := playedInGo(b, id, seed, "random", "random")
	rec, err := played.Record(grimoire.Referee)
	require.NoError(b, err)
	var moves []params
	for _, entry := range rec.Entries {
		if entry.Kind == record.Play {
			moves = append(moves, params{"player": entry.Player, "move": entry.Move.String()})
		}
	}
	perMove := func(b *testing.B) {
		b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(moves)), "ns/move")
	}
	timedInside := func(b *testing.B, cmd *exec.Cmd) {
		cmd.Stdin = strings.NewReader(jsonOf(b, params{"game": id, "seed": seed, "moves": moves, "rounds": rounds}))
		nanoseconds, err := strconv.ParseFloat(strings.TrimSpace(output(b, cmd)), 64)
		require.NoError(b, err)
		b.ReportMetric(nanoseconds, "ns/move")
		b.ReportMetric(0, "ns/op")
	}
	b.Run("go", func(b *testing.B) {
		start, err := played.Rules().Start(grimoire.Config{Seed: grimoire.SeedOf(seed)})
		require.NoError(b, err)
		for b.Loop() {
			game := start.Clone()
			for _, turn := range moves {
				move, _ := grimoire.ParseMove(turn["move"].(string))
				require.NoError(b, game.Apply(turn["player"].(string), move))
			}
		}
		perMove(b)
	})
	b.Run("json-rpc", func(b *testing.B) {
		r := connect(b, exec.Command(binary(b), "host"))
		start := r.start(b, id, seed)
		for b.Loop() {
			game := call[struct{ Game int }](b, r, "game.clone", params{"game": start}).Game
			for _, turn := range moves {
				call[struct{}](b, r, "game.apply", params{"game": game, "player": turn["player"], "move": turn["move"]})
			}
			call[any](b, r, "release", params{"handles": []int{game}})
		}
		perMove(b)
	})
	b.Run("python", func(b *testing.B) { timedInside(b, python(b, "clients/python/tests/bench.py")) })
	b.Run("wasm", func(b *testing.B) { timedInside(b, node(b, "test/bench.js")) })
}
