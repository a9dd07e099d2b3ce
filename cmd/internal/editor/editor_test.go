package editor

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
)

func get(t *testing.T, dir, name string) string {
	data, err := os.ReadFile(filepath.Join(dir, name))
	require.NoError(t, err)
	return string(data)
}

func put(t *testing.T, dir, name, text string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
	require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
}

func replace(t *testing.T, dir, name, old, with string) {
	require.Contains(t, get(t, dir, name), old)
	put(t, dir, name, strings.ReplaceAll(get(t, dir, name), old, with))
}

func setUp(t *testing.T, dir string) {
	outcome, err := Workspace{Dir: dir}.SetUp()
	require.NoError(t, err)
	require.Zero(t, outcome)
}

func refresh(t *testing.T, dir string, variantFiles ...string) Outcome {
	outcome, err := Workspace{Dir: dir, VariantFiles: variantFiles}.Refresh()
	require.NoError(t, err)
	return outcome
}

func copyOf(t *testing.T, name string) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name))))
	return dir
}

func awkward(t *testing.T) string {
	dir := copyOf(t, "awkward")
	setUp(t, dir)
	return dir
}

// released is a folder as the first release's "grimoire new old" wrote it, less the large schemas.
func released(t *testing.T) string { return copyOf(t, "first-release") }

func playOut(t *testing.T, rules *runtime.Rules) *runtime.Game {
	bots := slices.Repeat([]runtime.Policy{runtime.Random(rand.New(rand.NewPCG(1, 1)))}, len(rules.Players()))
	game, err := rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(1)}, runtime.Lineup{Policies: bots, MaxMoves: 200})
	require.NoError(t, err)
	return game
}

// written returns the files that an action creates or writes.
func written(t *testing.T, dir string, action func()) (names []string) {
	long := time.Unix(1e9, 0)
	each := func(visit func(name string, info fs.FileInfo)) {
		require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
			if info, _ := entry.Info(); info.Mode().IsRegular() {
				visit(name, info)
			}
			return err
		}))
	}
	each(func(name string, _ fs.FileInfo) { require.NoError(t, os.Chtimes(filepath.Join(dir, name), long, long)) })
	action()
	each(func(name string, info fs.FileInfo) {
		if !info.ModTime().Equal(long) {
			names = append(names, name)
		}
	})
	return names
}

func TestTheGamesPlayAndAreTheSameWithTheirDefinitions(t *testing.T) {
	with := awkward(t)
	for game, variants := range map[string][]string{"odd": {"tired"}, "even": nil, "shazamm": {"spite"}} {
		load := func(dir string) *runtime.Rules {
			rules, err := grimoire.NewLibrary(os.DirFS(dir)).Load(runtime.Setup{Game: game, Variants: variants})
			require.NoError(t, err)
			return rules
		}
		before, after := load("testdata/awkward"), load(with)
		assert.NotNil(t, playOut(t, after).Result(), game)
		assert.Equal(t, before.Fingerprint(), after.Fingerprint())
		assert.Equal(t, before.Bundle(), after.Bundle())
	}
}

func TestOnlyWhatChangedIsWritten(t *testing.T) {
	dir := awkward(t)
	put(t, dir, ".luarc.json", "mine")
	assert.Empty(t, written(t, dir, func() { refresh(t, dir) }))

	replace(t, dir, Dir+"/games/odd.lua", "\n", "\r\n")
	replace(t, dir, Dir+"/written.sum", "\n", "\r\n")
	assert.Empty(t, written(t, dir, func() { refresh(t, dir) }), "as Git checks them out on Windows")

	replace(t, dir, "content/odd/game.yaml", "PLAYER.stash", "PLAYER.hoard")
	put(t, dir, "scripts/odd/main.lua", "function half(")
	assert.Equal(t, []string{Dir + "/games/odd.lua", Dir + "/written.sum"}, written(t, dir, func() { assert.Zero(t, refresh(t, dir)) }))
	assert.Contains(t, get(t, dir, Dir+"/games/odd.lua"), "hoard")
	assert.NotContains(t, get(t, dir, Dir+"/games/odd.lua"), "stash")
}

func TestWhatDoesNotLoadKeepsItsDefinitions(t *testing.T) {
	dir := awkward(t)
	put(t, dir, "content/odd/game.yaml", "players: [")
	put(t, dir, "content/shazamm/variants/spite.yaml", "game: [")
	assert.Empty(t, written(t, dir, func() { assert.Len(t, refresh(t, dir).Unread, 3) }))
	for _, name := range []string{"games/odd.lua", "games/odd.tired.lua", "games/shazamm.spite.lua", "scripts/shazamm/turn.lua"} {
		assert.FileExists(t, filepath.Join(dir, Dir, name))
	}
}

func TestOnlyGrimoiresOwnFilesAreReplacedOrRemoved(t *testing.T) {
	dir := awkward(t)
	mine := []string{Dir + "/games/even.lua", Dir + "/games/mine.lua", Dir + "/scripts/lib/list.lua"}
	for _, name := range mine {
		put(t, dir, name, "mine")
	}
	outside := entryFor("../scripts/odd/main.lua", []byte(get(t, dir, "scripts/odd/main.lua")))
	put(t, dir, Dir+"/written.sum", "<<<<<<< HEAD\n"+outside.sum+"  "+outside.path+"\n"+get(t, dir, Dir+"/written.sum"))
	require.NoError(t, os.RemoveAll(filepath.Join(dir, "content", "shazamm")))
	require.NoError(t, os.RemoveAll(filepath.Join(dir, "content", "even")))

	assert.Equal(t, []string{filepath.Join(dir, mine[2])}, refresh(t, dir).Edited)
	for _, name := range mine {
		assert.Equal(t, "mine", get(t, dir, name))
	}
	assert.FileExists(t, filepath.Join(dir, "scripts", "odd", "main.lua"))
	assert.NoFileExists(t, filepath.Join(dir, Dir, "games", "shazamm.lua"))
	assert.NoDirExists(t, filepath.Join(dir, Dir, "scripts", "shazamm"))
}

func TestNothingIsWrittenThroughALink(t *testing.T) {
	for _, link := range []string{Dir, Dir + "/games", Dir + "/games/odd.lua", Dir + "/written.sum"} {
		dir, elsewhere := awkward(t), t.TempDir()
		require.NoError(t, os.Rename(filepath.Join(dir, link), filepath.Join(elsewhere, "moved")))
		if err := os.Symlink(filepath.Join(elsewhere, "moved"), filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
		replace(t, dir, "content/odd/game.yaml", "PLAYER.stash", "PLAYER.hoard")
		assert.Empty(t, written(t, elsewhere, func() { _, _ = Workspace{Dir: dir}.Refresh() }), link)
	}
}

func TestSettingsAreWrittenOnlyWhereThereAreNone(t *testing.T) {
	for _, name := range []string{".luarc.json", ".luarc.jsonc"} {
		dir := t.TempDir()
		put(t, dir, name, "{}")
		outcome, err := Workspace{Dir: dir}.SetUp()
		require.NoError(t, err)
		assert.Equal(t, filepath.Join(dir, name), outcome.OwnSettings)
		settings, _ := filepath.Glob(filepath.Join(dir, ".luarc*"))
		assert.Len(t, settings, 1)
		assert.Equal(t, "{}", get(t, dir, name))
	}
}

func TestOnlyAFolderOfGamesThatWasNeverSetUpIsUntouched(t *testing.T) {
	assert.False(t, Workspace{Dir: t.TempDir()}.IsUntouched())
	w := Workspace{Dir: copyOf(t, "awkward")}
	assert.True(t, w.IsUntouched())
	setUp(t, w.Dir)
	assert.False(t, w.IsUntouched())
	require.NoError(t, os.RemoveAll(filepath.Join(w.Dir, Dir)))
	assert.False(t, w.IsUntouched(), "turned off")
}

func TestAFolderOfTheFirstReleaseIsBroughtUpToDate(t *testing.T) {
	dir := released(t)
	require.True(t, Workspace{Dir: dir}.IsSetUp())
	changed := written(t, dir, func() { assert.Zero(t, refresh(t, dir)) })
	assert.Subset(t, changed, []string{Dir + "/grimoire.lua", Dir + "/games/old.lua", Dir + "/scripts/lib/list.lua"})
	assert.NotContains(t, changed, ".luarc.json")
}

func TestAVariantNamedByItsFileIsRememberedWhileItExists(t *testing.T) {
	dir, elsewhere := awkward(t), t.TempDir()
	for _, place := range []string{dir, elsewhere} {
		put(t, place, "ideas/fog.yaml", "game: Turnier der Magier\nfields: {foggy: flag}")
	}
	assert.Empty(t, written(t, dir, func() { refresh(t, dir, filepath.Join(elsewhere, "ideas", "fog.yaml"), "odd") }))

	refresh(t, dir, filepath.Join(dir, "ideas", "fog.yaml"))
	replace(t, dir, "ideas/fog.yaml", "foggy", "misty")
	assert.Zero(t, refresh(t, dir))
	assert.Contains(t, get(t, dir, Dir+"/variant-files/ideas/fog.yaml.lua"), "misty")
	assert.FileExists(t, filepath.Join(dir, Dir, "games", "turnier.lua"))

	require.NoError(t, os.RemoveAll(filepath.Join(dir, "ideas")))
	refresh(t, dir)
	assert.NoDirExists(t, filepath.Join(dir, Dir, "variant-files"))
	assert.NoFileExists(t, filepath.Join(dir, Dir, "games", "turnier.lua"))
}
