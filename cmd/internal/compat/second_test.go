package compat

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

// The second release wrote the files in this folder. They are never edited.
const secondEdition = "testdata/edition-2"

func readSecond(name string) ([]byte, error) { return os.ReadFile(filepath.Join(secondEdition, name)) }

func recordOfSecond(t *testing.T, name string) *record.Record {
	data, err := readSecond(name)
	require.NoError(t, err)
	rec, err := grimoire.ParseRecord(name, data)
	require.NoError(t, err)
	return rec
}

func TestTheSecondReleasesSavesRestoreWholeAndFromTheirSeeds(t *testing.T) {
	files, err := os.ReadDir(filepath.Join(secondEdition, "records"))
	require.NoError(t, err)
	require.Len(t, files, 17)
	library := todaysLibrary(t)
	for _, file := range files {
		saved := recordOfSecond(t, "records/"+file.Name())
		rules, err := library.LoadFor(saved, nil)
		require.NoError(t, err)
		seedOnly := *saved
		seedOnly.Entries = slices.DeleteFunc(slices.Clone(saved.Entries), func(e record.Entry) bool { return e.Kind == record.Chance })
		for _, rec := range []*record.Record{saved, &seedOnly} {
			game, err := rules.Restore(t.Context(), rec, runtime.RestoreOptions{})
			require.NoError(t, err, file.Name())
			again, err := game.Record(runtime.Referee)
			require.NoError(t, err)
			again.Fingerprint, again.Meta = saved.Fingerprint, saved.Meta
			assert.Equal(t, string(saved.Marshal()), string(again.Marshal()))
		}
	}
}

func TestTheSecondReleasesRecordForOneSeatIsValid(t *testing.T) {
	report := (&validate.Validator{Library: todaysLibrary(t)}).Record(t.Context(), recordOfSecond(t, "seat.yaml"), nil)
	assert.Equal(t, validate.Valid, report.Verdict, report.Message)
	assert.True(t, report.Finished)
}

func TestTheSecondReleasesBundleRestoresItsGame(t *testing.T) {
	bundle, err := readSecond("bundle.json")
	require.NoError(t, err)
	rules, err := runtime.LoadBundle(bundle, runtime.Limits{})
	require.NoError(t, err)
	saved := recordOfSecond(t, "records/creature-duel.yaml")
	game, err := rules.Restore(t.Context(), saved, runtime.RestoreOptions{})
	require.NoError(t, err)
	assert.ElementsMatch(t, saved.Result.Winners, game.Result().Winners)
}

func TestTheSecondReleasesScoreStillPlays(t *testing.T) {
	rules, err := todaysLibrary(t).Load(runtime.Setup{Game: "tic-tac-toe"})
	require.NoError(t, err)
	policy, err := (&bot.Scores{Read: readSecond}).New("mcts:10:score=score.json", rand.New(rand.NewPCG(1, 2)))
	require.NoError(t, err)
	game, err := rules.Play(t.Context(), runtime.Config{}, runtime.Lineup{Policies: []runtime.Policy{policy, policy}})
	require.NoError(t, err)
	assert.NotNil(t, game.Result())
}

func TestTheSecondReleasesShardsMerge(t *testing.T) {
	var merger study.Merger
	for _, name := range []string{"shard-1.json", "shard-2.json"} {
		data, err := readSecond(name)
		require.NoError(t, err)
		require.NoError(t, merger.Read(name, bytes.NewReader(data)))
	}
	_, err := merger.Whole()
	require.NoError(t, err)
}
