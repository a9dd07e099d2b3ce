package shelf_test

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

const variants = "content/shazamm/variants/"

// desk is a designer's folder, called "mine", that a shelf watches.
type desk struct {
	files fstest.MapFS
	*shelf.Shelf
	saves int64
}

func newDesk() *desk {
	files := fstest.MapFS{}
	return &desk{files: files, Shelf: shelf.New([]fs.FS{runtime.Named("mine", files), grimoire.BuiltIn()}, true)}
}

func (d *desk) save(name, text string) {
	d.saves++
	d.files[name] = &fstest.MapFile{Data: []byte(text), ModTime: time.Unix(d.saves, 0)}
}

func (d *desk) faults() (messages []string) {
	for _, game := range d.Games() {
		for _, fault := range game.Faults {
			messages = append(messages, fault.Message)
		}
	}
	return messages
}

func TestAMistakeInAVariantIsPutDownToItsLineUntilItIsMended(t *testing.T) {
	d := newDesk()
	for _, mistake := range testenv.Some([]struct{ what, yaml, lua, where string }{
		{"a number out of range", "title: X\noptions: {bridge: 4}", "", "x.yaml:2"},
		{"a word for a number", "options:\n  bridge: 9\n  mana: lots", "", "x.yaml:3"},
		{"a misspelt key", "title: X\noptoins: {mana: 4}", "", "x.yaml:2"},
		{"broken YAML", "title: [X", "", "x.yaml:1"},
		{"a number that spoils a built-in range", "constants:\n  push: 2\n  distance: -50", "", "x.yaml:3"},
		{"a value on which a built-in script fails", "constants:\n  distance: 3\n  push: [1, 2]", "", "x.yaml:3"},
		{"a zone that a built-in script needs", "title: X\nzones:\n  waiting: remove", "", "x.yaml:3"},
		{"a number of players that the scripts cannot seat", "title: X\nplayers: 2-3", "", "x.yaml:2"},
		{"a missing script", "title: X\nscript: y.lua", "", "x.yaml:2"},
		{"broken Lua", "script: x.lua", "\nfunction (", "x.lua:2"},
		{"Lua that fails in play", "script: x.lua", "function steps.turn()\n  local none\n  return none.field\nend", "x.lua:3"},
	}) {
		d.save(variants+"x.lua", mistake.lua)
		d.save(variants+"x.yaml", mistake.yaml)
		faults := d.faults()
		require.Len(t, faults, 1, mistake.what)
		assert.Regexp(t, "^mine/"+variants+mistake.where+": ", faults[0], mistake.what)

		d.save(variants+"x.yaml", "options: {mana: 30}")
		assert.Empty(t, d.faults(), mistake.what)
	}
}

func TestAMisnamedGameFileIsNoticed(t *testing.T) {
	d := newDesk()
	d.save("scripts/own/main.lua", "")
	d.save("content/own/gmae.yaml", "players: 2")
	assert.Equal(t, []string{"mine/content/own/gmae.yaml: there is no content/own/game.yaml"}, d.faults())
}

func TestEveryFaultyFileIsNamedAtOnce(t *testing.T) {
	d := newDesk()
	d.save(variants+"a.yaml", "options: {bridge: 4}")
	d.save(variants+"b.yaml", "titel: B")
	d.save(variants+"cards.yaml", "- {id: spark}")
	d.save("content/shazam/variants/c.yaml", "title: C")
	d.save("content/own/game.yaml", "players: 2\nverbs: {go: {}}")
	d.save("scripts/own/main.lua", "function steps.setup()\n  ask(players[1], offer.go())\n  return nothing.here\nend")
	faults := d.faults()
	require.Len(t, faults, 4, "a list of cards is no variant")
	for i, where := range []string{"scripts/own/main.lua:3", variants + "a.yaml:1", variants + "b.yaml:1", `content/shazam/variants/c.yaml: .*did you mean "shazamm"`} {
		assert.Regexp(t, "^mine/"+where, faults[i])
	}

	before := d.Revision()
	d.save(variants+"a.yaml", "constants:\n  distance: -50")
	_, err := d.Load(shelf.Choice{Game: "shazamm", Variants: []string{"a"}})
	assert.ErrorContains(t, err, "mine/"+variants+"a.yaml:2: ")
	assert.Equal(t, before+1, d.Revision())
	assert.Len(t, d.faults(), 4, "the other games keep theirs")
}

func TestAVariantsIDMayHoldADot(t *testing.T) {
	d := newDesk()
	d.save(variants+"v1.2.yaml", "options: {mana: 20}")
	_, err := d.Load(shelf.Choice{Game: "shazamm", Variants: []string{"v1.2"}})
	require.NoError(t, err)
	_, err = d.Load(shelf.Choice{Game: "shazamm", Variants: []string{"v1.2.yaml"}})
	assert.ErrorContains(t, err, "names a file")
}

func TestALanguageIsOfferedOnceAGameHasWordsInIt(t *testing.T) {
	d := newDesk()
	assert.NotContains(t, d.Languages(), "pl")
	d.save("content/shazamm/pl.po", "msgctxt \"name\"\nmsgid \"ShaZamm!\"\nmsgstr \"Czary!\"\n")
	assert.Contains(t, d.Languages(), "pl")
	d.save("content/turnier/variants/x.yaml", "title: X")
	assert.Contains(t, d.Languages(), "pl", "after an edit of another game")
	assert.True(t, slices.ContainsFunc(d.GamesIn("pl"), func(g shelf.Game) bool { return g.Title == "Czary!" }))
}

func TestTheDocsMistakeIsReportedAsShown(t *testing.T) {
	page, err := os.ReadFile(testenv.Root(t, "docs", "web-lobby.md"))
	require.NoError(t, err)
	example := regexp.MustCompile("(?s)```yaml\n# (\\S+)\n(.*?)```\n\n```text\n(.*?)\n```").FindStringSubmatch(string(page))
	require.NotNil(t, example)
	d := newDesk()
	d.save(example[1], example[2])
	assert.Equal(t, []string{"mine/" + example[3]}, d.faults())
}
