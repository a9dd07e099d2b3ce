package runtime_test

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// With all its outcomes stacked, a game must go the same way under any seed, wherever
// it is saved or a move is taken back.
func TestAStackOutlastsSavesAndUndosInEveryGame(t *testing.T) {
	library := grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples")))
	for _, id := range testenv.Some(library.Games()) {
		variants, err := library.Variants(id)
		require.NoError(t, err)
		for n, variant := range append([]runtime.VariantInfo{{}}, variants...) {
			rules, err := library.Load(runtime.Setup{Game: id, Variants: strings.Fields(variant.ID)})
			require.NoError(t, err)
			t.Run(id+" "+variant.ID, func(t *testing.T) { playStacked(t, rules, uint64(n)) })
		}
	}
}

func playStacked(t *testing.T, rules *runtime.Rules, seed uint64) {
	want, err := playedAtRandom(t, rules, seed, false).Record(runtime.Referee)
	require.NoError(t, err)
	rigged, moves := *want, []record.Entry{}
	rigged.Entries, rigged.Result, rigged.Seed = nil, nil, "999"
	for _, entry := range want.Entries {
		if entry.Kind == record.Play {
			moves = append(moves, entry)
		} else {
			rigged.Entries = append(rigged.Entries, entry)
		}
	}
	game, err := rules.Restore(t.Context(), &rigged, runtime.RestoreOptions{})
	require.NoError(t, err)
	rng := rand.New(rand.NewPCG(seed, 2))
	saveAt, undoAt := rng.IntN(len(moves)), rng.IntN(len(moves))
	for i, entry := range moves {
		if i == saveAt {
			saved, err := game.Record(runtime.Referee)
			require.NoError(t, err)
			replay, err := rules.Replay(t.Context(), saved, runtime.ReplayOptions{})
			require.NoError(t, err)
			assert.Nil(t, replay.Fault, "the judge must take a save with a stack too")
			game = savedAndRestored(t, game)
		}
		require.NoError(t, game.Apply(entry.Player, entry.Move))
		if i == undoAt {
			undo, err := game.Undo(t.Context(), runtime.Referee)
			require.NoError(t, err)
			game = undo.Game
			require.NoError(t, game.Apply(entry.Player, entry.Move))
		}
	}
	got, err := game.Record(runtime.Referee)
	require.NoError(t, err)
	got.Seed, got.QuestionOffset = want.Seed, 0
	assert.Equal(t, string(want.Marshal()), string(got.Marshal()))
}
