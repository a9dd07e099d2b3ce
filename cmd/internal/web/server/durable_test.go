package server_test

import (
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

const (
	counterYAML = "players: 1\ntracks: {total: {min: 0}}\nverbs: {add: {fields: [n]}}\n"
	counterLua  = `function steps.setup() return "turn" end
function steps.turn()
  local _, n = ask(players[1], offer.add(number(1, 9)))
  if n == 9 then error("nine is unlucky") end
  game.total = game.total + n
  return "turn"
end
`
)

func write(t *testing.T, dir, name, text string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
}

// counterLibrary is a designer's folder with one small game, and a site that watches it.
func counterLibrary(t *testing.T) (string, webtest.Options) {
	dir := t.TempDir()
	write(t, dir, "content/counter/game.yaml", counterYAML)
	write(t, dir, "scripts/counter/main.lua", counterLua)
	return dir, webtest.Options{File: filepath.Join(t.TempDir(), "tables.db"), Server: server.Config{Shelf: shelf.New([]fs.FS{folder.Open(dir)}, true)}}
}

func TestARestartKeepsASealedMove(t *testing.T) {
	options := webtest.Options{File: filepath.Join(t.TempDir(), "tables.db")}
	site := webtest.Start(t, options)
	links := site.Create(JSON{"game": "shazamm"})
	site.Open(links["red"]).Play("play bid=8")
	before := site.Open(links["green"])
	site.Stop()

	green := webtest.Start(t, options).Open(links["green"])
	assert.Equal(t, before.View, green.View)
	assert.Equal(t, before.Question, green.Question)
	green.Play("play bid=2")
	assert.Equal(t, 42, green.Value("red.mana"))
}

func TestAnEditAppliesToNewTablesOnly(t *testing.T) {
	dir, options := counterLibrary(t)
	site := webtest.Start(t, options)
	old := site.Create(JSON{"game": "counter"})["red"]
	site.Open(old).Play("add 1")

	write(t, dir, "scripts/counter/main.lua", strings.Replace(counterLua, "+ n", "+ 100 * n", 1))
	edited := site.Open(site.Create(JSON{"game": "counter"})["red"])
	edited.Play("add 2")
	assert.Equal(t, 200, edited.Value("total"))

	write(t, dir, "content/counter/game.yaml", counterYAML+"zoness: {}\n")
	assert.Contains(t, site.Expect(http.StatusOK, "games", "", nil), "content/counter/game.yaml:4")
	site.Expect(http.StatusUnprocessableEntity, "tables", "", JSON{"game": "counter"})

	site.Stop()
	require.NoError(t, os.RemoveAll(dir))
	first := webtest.Start(t, options).Open(old)
	first.Play("add 2")
	assert.Equal(t, 3, first.Value("total"))
}

func TestAScriptErrorStopsItsTableAlone(t *testing.T) {
	_, options := counterLibrary(t)
	site := webtest.Start(t, options)
	unlucky, other := site.Open(site.Create(JSON{"game": "counter"})["red"]), site.Open(site.Create(JSON{"game": "counter"})["red"])
	unlucky.Play("add 4")
	harmless := unlucky.Answer("add 1")
	site.Expect(http.StatusGone, "seat/move", unlucky.Link, unlucky.Answer("add 9"))
	unlucky.Until(func() bool { return unlucky.Stopped != "" })
	assert.Regexp(t, `main.lua:4: .*nine is unlucky`, unlucky.Stopped)
	other.Play("add 5")
	assert.Equal(t, 5, other.Value("total"))

	site.Stop()
	site = webtest.Start(t, options)
	site.Expect(http.StatusGone, "seat/move", unlucky.Link, harmless)
	assert.Contains(t, site.Record(unlucky.Link), "add n=4")
}

func TestAFullDiskRefusesMovesAndLosesNone(t *testing.T) {
	_, options := counterLibrary(t)
	site := webtest.Start(t, options)
	red := site.Open(site.Create(JSON{"game": "counter"})["red"])
	require.NoError(t, site.Store.LimitSize(0))
	acknowledged := 0
	for ; acknowledged < 1000; acknowledged++ {
		if status, _, _ := site.Try("seat/move", red.Link, JSON{"question": acknowledged + 1, "move": "add 1"}); status != http.StatusOK {
			require.Equal(t, http.StatusInsufficientStorage, status)
			break
		}
	}
	red.Until(func() bool { return red.Unsaved })
	assert.Equal(t, acknowledged, red.Value("total"))

	require.NoError(t, site.Store.LimitSize(1<<30))
	red.Play("add 1")
	assert.False(t, red.Unsaved)
	site.Stop()
	assert.Equal(t, acknowledged+1, webtest.Start(t, options).Open(red.Link).Value("total"))
}

func TestATableThatWasPutAwayComesBack(t *testing.T) {
	_, options := counterLibrary(t)
	options.Tables = tables.Config{MaxOpen: 1}
	site := webtest.Start(t, options)
	a, b := site.Create(JSON{"game": "counter"})["red"], site.Create(JSON{"game": "counter"})["red"]
	for question := 1; question <= 3; question++ {
		site.Expect(http.StatusOK, "seat/move", a, JSON{"question": question, "move": "add 2"})
		site.Expect(http.StatusOK, "seat/move", b, JSON{"question": question, "move": "add 3"})
	}
	assert.Equal(t, 6, site.Open(a).Value("total"))
	assert.Contains(t, site.Expect(http.StatusTooManyRequests, "seat/record", b, nil), "at most 1 tables")
}
