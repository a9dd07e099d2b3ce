package page_test

import (
	"io/fs"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func TestHeapsInChromium(t *testing.T) {
	t.Parallel()
	red, green := newBrowser(t, 1280, 800), newBrowser(t, 390, 800)
	games := shelf.New([]fs.FS{os.DirFS(testenv.Root(t, "examples")), grimoire.BuiltIn()}, false)
	v := visit{T: t, site: webtest.Start(t, webtest.Options{Server: server.Config{Shelf: games}}), red: red, green: green}
	v.sitDown(webtest.JSON{"record": `
game: deck-builder
seed: 1
start: {set: {red.hand: [haggler, robber, 3xcopper], green.hand: [4xcopper, watchdog]}}
moves: [red: play haggler, red: play robber, green: decline]`})
	const gold, copper = `[data-key="piece supply gold"]`, `[data-key="piece green.hand copper"]`
	assert.Equal(t, 16, red.count(".centre .piece"))
	assert.Equal(t, "×20", red.text(gold+" .copies"))
	assert.Equal(t, "Cost 5▼", red.text(gold+" .remarks"))

	green.click(copper + ".heaped")
	green.click(copper + ".heaped")
	assert.Equal(t, "×2", green.text(copper+" .copies"))
	green.click(copper + ".picked")
	assert.Equal(t, "×3", green.text(copper+" .copies"))
	green.click(copper + ".heaped")
	green.click("button.primary")

	red.click(`[data-id="verb shop"]`)
	red.click(gold + ".live")
	assert.Equal(t, 16, red.count(".centre .piece"), "a single choice stays on its heap")
	red.click("button.primary")
	green.await(gold + `[aria-label$="×19"]`)
	assert.Equal(t, 390, read[int](green, "document.documentElement.scrollWidth"), "the page fits a phone")
}
