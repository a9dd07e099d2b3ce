package runtime_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
)

func TestAGameKeepsItsRulesAndCanBeCopiedByValue(t *testing.T) {
	rules, err := grimoire.NewLibrary().Load(runtime.Setup{Game: "shazamm"})
	require.NoError(t, err)
	game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(1)})
	require.NoError(t, err)
	sample, err := game.Sample("red", 1, rand.New(rand.NewPCG(1, 2)))
	require.NoError(t, err)
	for _, its := range []*runtime.Rules{game.Rules(), game.Clone().Rules(), sample.Game.Rules(), game.Seat("red").Rules()} {
		assert.Same(t, rules, its)
	}

	before := *game
	mustPlay(t, game, "red", "play bid=3")
	assert.Equal(t, []string{"red", "green"}, before.Asked())
	*game = before
	assert.Zero(t, game.Moves())
}
