package runtime_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

func TestTheRestPlayForTheWinAfterAResignation(t *testing.T) {
	library := grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples")))
	for _, test := range []struct {
		game, option, value string
		games               uint64
	}{{"schatten", "path", "2", 30}, {"pig", "goal", "12", 20}, {"kuhn-poker", "", "", 40}, {"goofspiel", "cards", "5", 20}, {"nocturne", "", "", 4}} {
		for players := 3; players <= 4; players++ {
			setup := runtime.Setup{Game: test.game, PlayerCount: players}
			if test.option != "" {
				setup.Options = map[string]string{test.option: test.value}
			}
			rules, err := library.Load(setup)
			require.NoError(t, err)
			for seed := range test.games {
				game := playedAtRandom(t, rules, seed, true)
				result, name := game.Result(), fmt.Sprint(test.game, " ", players, " ", seed)
				require.NotNil(t, result, name)
				assert.True(t, len(result.Winners) > 0 || result.Reason == "level", "%s: %s", name, result.Text)
				if hasResignation(game) {
					assert.NotContains(t, result.Winners, "green", name)
					assert.Equal(t, slices.Min(result.Payoffs), result.Payoffs[1], name)
				}
			}
		}
	}
}

func hasResignation(game *runtime.Game) bool {
	events, _ := game.Events(runtime.Onlooker, 0)
	return slices.ContainsFunc(events, func(e runtime.Event) bool { return e.Type == "resign" })
}

func TestAResignedSeatIsPaidTheLeastInAnyGame(t *testing.T) {
	for name, test := range map[string]struct {
		yaml, lua string
		want      []float64
	}{
		"win and loss": {"", "return result({players[1], players[2]})", []float64{1, -0.5, -0.5}},
		"by score":     {"payoffs: score", "return result(players[2])", []float64{4, 3, 3}},
		"shared":       {"payoffs: shared", "return result(players)", []float64{1, -1, 1}},
		"by a script":  {"", "return result():payoffs(function(p) return -p.seat end)", []float64{-1, -3, -3}},
	} {
		rules, err := runtime.NewLibrary(texts{
			"content/g/game.yaml": "players: 3\ntracks: {PLAYER.score: }\nverbs: {go: }\n" + test.yaml,
			"scripts/g/main.lua": `function steps.setup()
				players[1].score, players[2].score, players[3].score = 4, 9, 3
				ask(players[2], offer.go())
				` + test.lua + " end",
		}.folder()).Load(runtime.Setup{Game: "g"})
		require.NoError(t, err, name)
		game, err := rules.Start(runtime.Config{})
		require.NoError(t, err)
		require.NoError(t, game.Apply("green", runtime.Move{Verb: "resign"}))
		assert.Equal(t, test.want, game.Result().Payoffs, name)
	}
}
