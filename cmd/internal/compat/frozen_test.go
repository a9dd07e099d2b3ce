package compat

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/validate"
)

// The files in this folder were written in format 1. They are never edited.
const frozen = "testdata/format-1"

func read(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join(frozen, name))
	require.NoError(t, err)
	return data
}

func TestFrozenGamesVariantsAndRecordsStillWork(t *testing.T) {
	validator := &validate.Validator{Library: grimoire.NewLibrary(os.DirFS(frozen))}
	records, err := os.ReadDir(filepath.Join(frozen, "records"))
	require.NoError(t, err)
	require.NotEmpty(t, records)
	for _, file := range records {
		for report := range validator.File(t.Context(), file.Name(), read(t, "records/"+file.Name()), nil) {
			assert.Equal(t, validate.Valid, report.Verdict, "%s:%d: %s", file.Name(), report.Line, report.Message)
		}
	}
}

// In the saved game and the saved table, red has bid 8 and green has yet to bid.
func TestAFrozenBundleRestoresItsSavedGame(t *testing.T) {
	rules, err := runtime.LoadBundle(read(t, "bundle.json"), runtime.Limits{})
	require.NoError(t, err)
	game, err := grimoire.Restore(t.Context(), rules, read(t, "records/saved.yaml"), runtime.RestoreOptions{})
	require.NoError(t, err)
	move, _ := runtime.ParseMove("play bid=2")
	require.NoError(t, game.Apply("green", move))
	assert.Equal(t, 50-8, game.View("green").Value("red.mana").Number)
}

func TestAFrozenTableOpens(t *testing.T) {
	file := filepath.Join(t.TempDir(), "tables.db")
	require.NoError(t, os.WriteFile(file, read(t, "tables.db"), 0o600))
	green := webtest.Start(t, webtest.Options{File: file}).Open(strings.TrimSpace(string(read(t, "green-link.txt"))))
	green.Play("play bid=2")
	assert.Equal(t, 50-8, green.Value("red.mana"))
}

func TestANewerFormatSaysSo(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(frozen)))
	for _, name := range []string{"content/duel/game.yaml", "content/shazamm/variants/shackles.yaml"} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), append([]byte("format: 2\nnew-key: 1\n"), read(t, name)...), 0o600))
	}
	library := grimoire.NewLibrary(os.DirFS(dir))
	_, game := library.Load(runtime.Setup{Game: "duel"})
	_, variant := library.Load(runtime.Setup{Game: "shazamm", Variants: []string{"shackles"}})
	_, rec := grimoire.ParseRecord("new.yaml", []byte("format: 2\ngame: shazamm\nnew-key: 1"))
	_, bundle := runtime.LoadBundle([]byte(`{"format": 2}`), runtime.Limits{})
	for _, err := range []error{game, variant, rec, bundle} {
		require.Error(t, err)
		assert.Regexp(t, `format 2.*(newer|upgrade|update)|newer.*format`, err.Error())
	}
}
