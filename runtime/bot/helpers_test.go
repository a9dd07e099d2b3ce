package bot_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
)

var library = grimoire.NewLibrary(os.DirFS("../../examples"))

func load(t testing.TB, game string, variants ...string) *runtime.Rules {
	t.Helper()
	rules, err := library.Load(runtime.Setup{Game: game, Variants: variants})
	require.NoError(t, err)
	return rules
}

// toy starts a game that is written in the test.
func toy(t testing.TB, yaml, lua string) *runtime.Game {
	t.Helper()
	rules, err := runtime.NewLibrary(fstest.MapFS{
		"content/toy/game.yaml": {Data: []byte(yaml)},
		"scripts/toy/main.lua":  {Data: []byte(lua)},
	}).Load(runtime.Setup{Game: "toy"})
	require.NoError(t, err)
	return start(t, rules, 1)
}

func start(t testing.TB, rules *runtime.Rules, seed int) *runtime.Game {
	t.Helper()
	game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(uint64(seed))})
	require.NoError(t, err)
	return game
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

func named(t testing.TB, name string, seed int) runtime.Policy {
	t.Helper()
	policy, err := bot.New(name, seeded(seed))
	require.NoError(t, err)
	return policy
}

// choose returns a new bot's move, which must be legal.
func choose(t testing.TB, name string, seed int, game *runtime.Game, player string) string {
	t.Helper()
	move, err := named(t, name, seed).Choose(t.Context(), game.Seat(player))
	require.NoError(t, err)
	require.NoError(t, game.Check(player, move))
	return move.String()
}

func apply(t testing.TB, game *runtime.Game, player, text string) {
	t.Helper()
	move, err := runtime.ParseMove(text)
	require.NoError(t, err)
	require.NoError(t, game.Apply(player, move))
}

func playRandom(t testing.TB, game *runtime.Game, player string, rng *rand.Rand) {
	t.Helper()
	question, err := game.Question(player)
	require.NoError(t, err)
	require.NoError(t, game.Apply(player, question.Random(rng)))
}

// match plays two-player games with the seats taken in turn, and counts those
// that the first bot won and lost. The name "perfect" is for tic-tac-toe.
func match(t testing.TB, rules *runtime.Rules, name, rival string, games int) (won, lost int) {
	t.Helper()
	for i := range games {
		policies := []runtime.Policy{named(t, name, 2*i), perfect{seeded(2*i + 1)}}
		if rival != "perfect" {
			policies[1] = named(t, rival, 2*i+1)
		}
		if i%2 == 1 {
			slices.Reverse(policies)
		}
		game, err := rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(uint64(i)), NoHistory: true}, runtime.Lineup{Policies: policies, MaxMoves: 1000})
		require.NoError(t, err)
		require.NotNil(t, game.Result(), "game %d did not end", i)
		switch winners := game.Result().Winners; {
		case len(winners) != 1:
		case winners[0] == rules.Players()[i%2]:
			won++
		default:
			lost++
		}
	}
	return won, lost
}
