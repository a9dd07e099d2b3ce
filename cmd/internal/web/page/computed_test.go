package page_test

import (
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func TestComputedValuesAndAttachmentsInChromium(t *testing.T) {
	t.Parallel()
	red, green := newBrowser(t, 1280, 800), newBrowser(t, 390, 800)
	games := shelf.New([]fs.FS{os.DirFS(testenv.Root(t, "examples")), grimoire.BuiltIn()}, false)
	v := visit{T: t, site: webtest.Start(t, webtest.Options{Server: server.Config{Shelf: games}}), red: red, green: green}
	v.sitDown(webtest.JSON{"record": `
game: creature-duel
seed: 1
start:
  set: {red.field: [ogre], green.field: [phoenix, captain], green.gear: [totem], green.gear.1.host: green.field.1,
    green.field.1.damage: 1, red.hand: [], green.hand: []}`})
	const phoenix, totem = `.piece[aria-label^="Phoenix"]`, `.piece[aria-label^="Phoenix"] .attached`
	assert.Equal(t, "⚔️4▲\n❤️3▲", red.text(phoenix+" .raised"))
	assert.Equal(t, "Totem", red.text(totem))

	red.click(`.live[aria-label^="Ogre"]`)
	red.click(phoenix + ".live")
	red.click("button.primary")
	green.click(totem + ".live")
	assert.Contains(t, green.text(".explained"), "If its bearer would die")
	green.click("button.primary")
	green.click(phoenix + ":not(:has(.attached))")
	assert.Contains(t, green.text(".explained"), "Power 4: 3, +1 from Captain")
	assert.Equal(t, 390, read[int](green, "document.documentElement.scrollWidth"), "the page fits a phone")
}

func TestATokenShowsItsModifiedValuesInChromium(t *testing.T) {
	t.Parallel()
	browser := newBrowser(t, 1280, 800)
	games := shelf.New([]fs.FS{fstest.MapFS{
		"content/toy/game.yaml": {Data: []byte(`players: 1
zones: {field: {type: board, grid: hex, columns: 2, rows: 2, in-play: yes}}
computed: {PIECE.attack: {label: Attack}, PIECE.speed: 1}
verbs: {pass: {}}
components:
  units: {into: field, look: {shape: token}, list: [{id: knight, attack: 2, modifies: {value: attack, add: 1}}]}`)},
		"scripts/toy/main.lua": {Data: []byte(`function steps.setup() ask(players[1], offer.pass()) return result() end`)},
	}}, false)
	site := webtest.Start(t, webtest.Options{Server: server.Config{Shelf: games}})
	browser.visit(site.URL + "/#seat=" + site.Create(webtest.JSON{"game": "toy"})["red"])
	browser.await(".token")
	assert.Equal(t, "Attack 3▲", browser.text(".token .remarks"))
}
