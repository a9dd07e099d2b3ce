package page_test

import (
	"io/fs"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func TestCluesInChromium(t *testing.T) {
	t.Parallel()
	red, green := newBrowser(t, 1280, 800), newBrowser(t, 390, 800)
	games := shelf.New([]fs.FS{os.DirFS(testenv.Root(t, "examples")), grimoire.BuiltIn()}, false)
	v := visit{T: t, site: webtest.Start(t, webtest.Options{Server: server.Config{Shelf: games}}), red: red, green: green}
	v.sitDown(webtest.JSON{"record": `
game: hidden-roles
players: [red, green, blue, yellow, purple]
moves: [chance: {roles: [seer, agent, citizen, chief, citizen]},
  red: point yellow, green: point red, blue: point red, yellow: point red, purple: point red,
  "red": "propose green,blue", red: vote yes, green: vote yes, blue: vote yes, yellow: vote no, purple: vote no,
  green: serve spoil, blue: serve help]`})
	require.Equal(t, "side spy", red.text(".others .remarks"))
	assert.Equal(t, 1, red.count(`.seat[aria-label="yellow"] .piece.back[style*="firebrick"]`))
	assert.Equal(t, "Known: at least 1 of green's role and blue's role has side spy", red.text(".middle .clues li"))
	assert.Equal(t, 4, green.count(".others .remarks span"))
	assert.Equal(t, 390, read[int](green, "document.documentElement.scrollWidth"), "the page fits a phone")
}
