package check_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/check"
)

// mistake is an entry of testdata/mistakes.yaml.
type mistake struct{ Game, Slip, File, Old, New string }

func readMistakes(t *testing.T) (byKind map[string][]mistake) {
	data, err := os.ReadFile("testdata/mistakes.yaml")
	require.NoError(t, err)
	require.NoError(t, yaml.Unmarshal(data, &byKind))
	return byKind
}

// replacedFS is a folder in which some files read otherwise.
type replacedFS struct {
	fs.FS
	files fstest.MapFS
}

func (r replacedFS) Open(name string) (fs.File, error) {
	if r.files[name] != nil {
		return r.files.Open(name)
	}
	return r.FS.Open(name)
}

func shippedGames(t *testing.T) []fs.FS {
	return []fs.FS{os.DirFS(testenv.Root(t, "examples")), grimoire.BuiltIn()}
}

// planted returns the games that ship, with the mistake in them.
func (m mistake) planted(t *testing.T) []fs.FS {
	data, err := os.ReadFile(testenv.Root(t, filepath.FromSlash(m.File)))
	require.NoError(t, err)
	require.Equal(t, 1, strings.Count(string(data), m.Old), "%s must hold %q once: bring the mistake %q up to date", m.File, m.Old, m.Slip)
	folders, layer := shippedGames(t), 1
	name, isExample := strings.CutPrefix(m.File, "examples/")
	if isExample {
		layer = 0
	}
	folders[layer] = replacedFS{folders[layer], fstest.MapFS{name: {Data: []byte(strings.Replace(string(data), m.Old, m.New, 1))}}}
	return folders
}

func skipUnlessLong(t *testing.T) {
	if os.Getenv("GRIMOIRE_LONG") == "" {
		t.Skip("takes minutes; set GRIMOIRE_LONG=1")
	}
}

func TestEveryMistakeCanStillBePlanted(t *testing.T) {
	for _, mistakes := range readMistakes(t) {
		for _, m := range mistakes {
			m.planted(t)
		}
	}
}

// The games' records are left out, since a new game has few, and they would catch most changes by themselves.
func TestNineInTenPlantedMistakesAreFound(t *testing.T) {
	skipUnlessLong(t)
	byKind, planted, found := readMistakes(t), 0, 0
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		for _, m := range byKind[kind] {
			t.Run(kind+"/"+m.Slip, func(t *testing.T) {
				faults := run(t, check.Plan{Folders: m.planted(t), Setup: runtime.Setup{Game: m.Game}}).Faults
				planted++
				if len(faults) == 0 {
					t.Log("MISSED in", m.Game)
					return
				}
				found++
				for _, f := range faults {
					t.Logf("%s: %s: %.90s (%s, %d moves)", f.Place(), f.Kind, f.Message, f.Table, movesIn(f))
				}
			})
		}
	}
	t.Logf("found %d of %d", found, planted)
	assert.GreaterOrEqual(t, 10*found, 9*planted)
}

func TestTheGamesThatShipHaveNoFaultsAtFullEffort(t *testing.T) {
	skipUnlessLong(t)
	folders := shippedGames(t)
	for _, game := range runtime.NewLibrary(folders...).Games() {
		t.Run(game, func(t *testing.T) {
			report := run(t, check.Plan{Folders: folders, Setup: runtime.Setup{Game: game}})
			assert.Empty(t, report.Faults)
			for why := range report.Secrecy.Stops {
				assert.NotContains(t, why, "script")
			}
		})
	}
}

func movesIn(f check.Finding) (moves int) {
	for i := 0; f.Record != nil && i < len(f.Record.Entries); i++ {
		if f.Record.Entries[i].Player != "" {
			moves++
		}
	}
	return moves
}
