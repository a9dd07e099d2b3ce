package compat

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

// The file is of version 2, and is never edited. Red took a bid back, bid 8, chatted and
// remarked. Green ran out of time and resigned. Red rated the game and opened a rematch.
func TestAFrozenTableKeepsItsNotes(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/tables-2")))
	link, err := os.ReadFile(filepath.Join(dir, "green-link.txt"))
	require.NoError(t, err)
	site := webtest.Start(t, webtest.Options{File: filepath.Join(dir, "tables.db")})
	green := site.Open(strings.TrimSpace(string(link)))
	assert.Equal(t, []tables.Message{{Player: "red", Text: "Your turn"}}, green.Chat)
	assert.Regexp(t, `(?s)red takes a move back.*green runs out of time.*red bids 8`, green.Text())
	assert.Regexp(t, `(?s)stars: 4, text: Short.*move: 1, text: A safe opening.*after: 0, moves: 1.*timeout: true`, site.Record(green.Link))
	next := webtest.Decode[tables.Rematch](t, site.Expect(http.StatusOK, "seat/rematch", green.Link, webtest.JSON{}))
	assert.Empty(t, next.Owner, "red has opened it")
	assert.NotNil(t, site.Open(next.Link).Question)
}
