package train_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/train"
)

// A score file is refused, or its bot makes a legal move.
func FuzzScore(f *testing.F) {
	rules := load(f, orchardYAML, orchardLua)
	f.Add(trained(f, rules, train.Plan{Games: 20}).File)
	f.Add([]byte(`{"kind": "grimoire-score", "format": 1, "game": "toy", "depth": -1, "progress": {"always": 3e38}, "weights": {}}`))
	game, err := rules.Start(runtime.Config{})
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, file []byte) {
		scores := scoresOf(file)
		if scores.Check("mcts:5:score=a", rules) != nil {
			return
		}
		policy, err := scores.New("mcts:5:score=a", rand.New(rand.NewPCG(1, 2)))
		require.NoError(t, err)
		move, err := policy.Choose(t.Context(), game.Seat("red"))
		require.NoError(t, err)
		require.NoError(t, game.Check("red", move))
	})
}
