package bot_test

import (
	"math"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

// TestTargets measures the bots' strength. With -v it prints the rows of the table in docs/figures.md.
func TestTargets(t *testing.T) {
	if os.Getenv("GRIMOIRE_LONG") == "" {
		t.Skip("long; set GRIMOIRE_LONG=1, or to a number of games in place of 200")
	}
	games, _ := strconv.Atoi(os.Getenv("GRIMOIRE_LONG"))
	if games < 2 {
		games = 200
	}
	for _, target := range []struct {
		name, game, bot, rival string
		wins                   float64
	}{
		{"shazamm-random", "shazamm", "mcts:1000", "random", 0.97},
		{"shazamm-mcts", "shazamm", "mcts:2000", "mcts:100", 0},
		{"turnier", "turnier", "mcts:300", "random", 0.75},
		{"nocturne", "nocturne", "mcts:300", "random", 0.95},
		{"tic-tac-toe", "tic-tac-toe", "mcts:5000", "perfect", 0},
	} {
		t.Run(target.name, func(t *testing.T) {
			rules, err := library.Load(runtime.Setup{Game: target.game, PlayerCount: 2})
			require.NoError(t, err)
			won, lost := match(t, rules, target.bot, target.rival, games)
			low, high := wilson(won, games)
			t.Logf("| %s | `%s` | `%s` | %d won, %d drawn, %d lost | %.1f%% (%.1f to %.1f) |", target.game, target.bot, target.rival,
				won, games-won-lost, lost, 100*float64(won)/float64(games), 100*low, 100*high)
			if target.rival == "perfect" {
				assert.Zero(t, lost)
				return
			}
			assert.Greater(t, won, lost)
			assert.GreaterOrEqual(t, float64(won)/float64(games), target.wins)
		})
	}
}

// wilson gives the 95% interval of a share of wins. The studies' own is internal to the commands.
func wilson(wins, games int) (low, high float64) {
	const z = 1.959964
	k, n := float64(wins), float64(games)
	middle, reach := (k+z*z/2)/(n+z*z), z*math.Sqrt(k*(n-k)/n+z*z/4)/(n+z*z)
	return max(0, middle-reach), min(1, middle+reach)
}

// BenchmarkPlayouts sets a search from a game's first choice against whole random games.
func BenchmarkPlayouts(b *testing.B) {
	const playouts = 300
	for _, id := range library.Games() {
		b.Run(id, func(b *testing.B) {
			rules, rng := load(b, id), seeded(1)
			var lineup runtime.Lineup
			for range rules.Players() {
				lineup.Policies = append(lineup.Policies, runtime.Random(rng))
			}
			game := start(b, rules, 1)
			for question, _ := game.Question(game.Asked()[0]); question.Count() == 1; question, _ = game.Question(game.Asked()[0]) {
				playRandom(b, game, question.Player, rng)
			}
			var searching, playing time.Duration
			for i := 0; b.Loop(); i++ {
				began := time.Now()
				choose(b, "mcts:"+strconv.Itoa(playouts), i, game, game.Asked()[0])
				searching, began = searching+time.Since(began), time.Now()
				for range playouts {
					_, err := rules.Play(b.Context(), runtime.Config{Seed: runtime.SeedOf(rng.Uint64()), NoHistory: true}, lineup)
					require.NoError(b, err)
				}
				playing += time.Since(began)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(b.N*playouts)/searching.Seconds(), "playouts/s")
			b.ReportMetric(float64(b.N*playouts)/playing.Seconds(), "random-games/s")
			b.ReportMetric(playing.Seconds()/searching.Seconds(), "ratio")
		})
	}
}
