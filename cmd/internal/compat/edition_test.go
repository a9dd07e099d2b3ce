package compat

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

// The first release wrote the files in this folder, but for the variant house.yaml, which
// has a BOM and CRLF. Those "from-windows" come from a clone whose lines all end in CRLF.
const firstEdition = "testdata/edition-1"

func readReleased(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join(firstEdition, name))
	require.NoError(t, err)
	return data
}

func releasedSave(t *testing.T, library *runtime.Library, name string) (*record.Record, *runtime.Rules) {
	rec, err := grimoire.ParseRecord(name, readReleased(t, name))
	require.NoError(t, err)
	rules, err := library.LoadFor(rec, os.DirFS(firstEdition))
	require.NoError(t, err)
	return rec, rules
}

func TestReleasedSavesWithAUsersVariantAreUnderTodaysRules(t *testing.T) {
	library := todaysLibrary(t)
	for _, name := range []string{"house-game.yaml", "house-game-from-windows.yaml"} {
		rec, rules := releasedSave(t, library, name)
		require.NotEqual(t, rec.Fingerprint, rules.Fingerprint())
		game, err := rules.Restore(t.Context(), rec, runtime.RestoreOptions{})
		require.NoError(t, err, name)
		assert.Same(t, rules, game.Rules())
		assert.Equal(t, rec.Result.Winners, game.Result().Winners)

		report := (&validate.Validator{Library: library}).Record(t.Context(), rec, os.DirFS(firstEdition))
		assert.Equal(t, validate.Valid, report.Verdict)
		assert.Empty(t, report.Notes)
	}
}

// The release wrote this save in a clone with CRLF, to which a variant with LF had been added.
func TestAReleasedSaveWithAVariantInsideAWindowsClone(t *testing.T) {
	clone := t.TempDir()
	for _, dir := range []string{"content/editions", "content/schatten", "scripts/schatten", "scripts/lib"} {
		require.NoError(t, os.CopyFS(filepath.Join(clone, dir), os.DirFS(testenv.Root(t, dir))))
	}
	require.NoError(t, os.WriteFile(filepath.Join(clone, "content/schatten/variants/ours.yaml"), []byte("title: Our rules\noptions: {path: 4}\n"), 0o600))
	rec, rules := releasedSave(t, runtime.NewLibrary(os.DirFS(clone)), "own-variant-in-a-windows-clone.yaml")
	game, err := rules.Restore(t.Context(), rec, runtime.RestoreOptions{})
	require.NoError(t, err)
	assert.Same(t, rules, game.Rules())
}

func TestAReleasedBundleFromWindowsRestoresItsGame(t *testing.T) {
	rules, err := runtime.LoadBundle(readReleased(t, "bundle-from-windows.json"), runtime.Limits{})
	require.NoError(t, err)
	for _, name := range []string{"house-game.yaml", "house-game-from-windows.yaml"} {
		game, err := grimoire.Restore(t.Context(), rules, readReleased(t, name), runtime.RestoreOptions{})
		require.NoError(t, err, name)
		assert.Equal(t, []string{"red"}, game.Result().Winners)
	}
}

// In each of these games only a seat that had resigned would have won, so nobody did.
func TestAReleasedEndingAfterAResignationStands(t *testing.T) {
	library := todaysLibrary(t)
	validator := &validate.Validator{Library: library}
	for name, playsOn := range map[string]bool{"schatten": true, "pig": true, "kuhn-poker": false, "goofspiel": false, "nocturne": false} {
		t.Run(name, func(t *testing.T) {
			rec, rules := releasedSave(t, library, "resigned/"+name+".yaml")
			game, err := rules.Restore(t.Context(), rec, runtime.RestoreOptions{})
			require.NoError(t, err)
			require.NotNil(t, game.Result())
			assert.Empty(t, game.Result().Winners)
			saved, err := game.Save()
			require.NoError(t, err)
			assert.Equal(t, string(readReleased(t, rec.File)), string(saved))

			noResult, noFingerprint := *rec, *rec
			noResult.Result, noFingerprint.Fingerprint = nil, ""
			for _, older := range []*record.Record{rec, &noResult, &noFingerprint} {
				report := validator.Record(t.Context(), older, nil)
				assert.Equal(t, validate.Valid, report.Verdict, report.Message)
				assert.True(t, report.Finished)
				assert.Empty(t, report.Winners)
				require.Len(t, report.Notes, 1)
				assert.Contains(t, report.Notes[0], "resignation")
			}

			resigned := rec.Entries[slices.IndexFunc(rec.Entries, func(e record.Entry) bool { return e.Move.Verb == "resign" })].Player
			rec.Result = &record.Result{Winners: []string{resigned}}
			assert.Equal(t, "result", validator.Record(t.Context(), rec, nil).Rule, "no edition let that seat win")

			rec.Result, rec.Fingerprint = nil, ""
			report := validator.Record(t.Context(), rec, nil)
			assert.Equal(t, validate.Valid, report.Verdict, report.Message)
			assert.Empty(t, report.Notes)
			assert.Equal(t, playsOn, !report.Finished)
			assert.Equal(t, playsOn, len(report.Winners) == 0)
		})
	}
}

func TestATableKeepsItsReleasedEnding(t *testing.T) {
	file := filepath.Join(t.TempDir(), "tables.db")
	require.NoError(t, os.WriteFile(file, readReleased(t, "tables.db"), 0o600))
	site := webtest.Start(t, webtest.Options{File: file})
	uploaded := site.Create(webtest.JSON{"record": string(readReleased(t, "resigned/schatten.yaml"))})
	for _, link := range []string{strings.TrimSpace(string(readReleased(t, "onlooker-link.txt"))), uploaded["green"]} {
		result := site.Open(link).View.Result
		require.NotNil(t, result)
		assert.Equal(t, "nobody wins: the end of the path is reached", result.Text)
	}
}
