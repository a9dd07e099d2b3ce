package check

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

func laneOf(t *testing.T, game string) *lane {
	tables, err := loadTables(runtime.NewLibrary(grimoire.BuiltIn()), runtime.Setup{Game: game})
	require.NoError(t, err)
	return new(checker).newLane(t.Context(), tables[1], engine.SeedOf(1))
}

func TestAPairThatRunsOutOfTimeIsNoFailedScript(t *testing.T) {
	l := laneOf(t, "shazamm")
	played := l.playOut(l.plainRecipe(), noBudget, true)
	made := l.pairFor(parting{moment: moment{playout: played, at: beforeSetup}})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	l.ctx = ctx
	made.run(longPair, true)
	assert.Empty(t, l.secrecy.Stops)
	assert.Empty(t, l.findings)
}

func TestARecipeGivesOneGameWithAndWithoutAHistory(t *testing.T) {
	for _, game := range testenv.Some([]string{"nocturne", "schatten", "shazamm", "turnier"}) {
		l := laneOf(t, game)
		s := newScout(l)
		for range 2 {
			r := l.styledRecipe(s.pickFavourites(), 60)
			quick, played := l.sketchOut(r, noBudget, nil), l.playOut(r, noBudget, false)
			assert.Len(t, played.turns, quick.moves, game)
			assert.Equal(t, quick.ended, played.game.Result() != nil, game)
			again := l.playOut(l.recipeOf(played.game), noBudget, false)
			assert.Equal(t, -1, firstDifference(played.game.Events(), again.game.Events(), 0), game)
		}
	}
}
