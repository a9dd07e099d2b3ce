package page_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

// markup would make an element, or call a function, if a text were ever read as HTML.
const markup = `<img src=x onerror=f()>`

func TestInChromium(t *testing.T) {
	t.Parallel()
	run := visits(t, t.TempDir(), true)
	run("keyboard", visit.playByKeyboard)
	run("reasons and passing", visit.respond)
	run("glimpse", visit.watchADance)
	run("study", visit.studyARecord)
	run("designer", visit.editAGame)
}

func TestWholeGamesInChromium(t *testing.T) {
	t.Parallel()
	designer := visit{T: t, designer: t.TempDir()}
	designer.write("content/turnier/variants/short.yaml", "game: turnier\nconstants: {items-drawn: 4}\n")
	fewTiles := "components:\n  tiles:\n    list:\n"
	for _, id := range strings.Fields("reach bend spring pool fringe glade corner bank source oxbow copses belt thicket falls") {
		fewTiles += "      - {id: " + id + ", copies: 1}\n"
	}
	designer.write("content/tile-map/variants/short.yaml", fewTiles)
	run := visits(t, designer.designer, false)
	for game, options := range map[string]map[string]string{
		"shazamm": {"bridge": "9", "mana": "8"}, "turnier": nil, "nocturne": nil, "schatten": {"path": "2"}, "tic-tac-toe": nil,
		"hex": {"size": "4"}, "tile-map": nil,
	} {
		run(game, func(v visit) { v.playToTheEnd(game, options) })
	}
}

// visits opens two windows, and returns what runs a subtest in them at a new site.
func visits(t *testing.T, designer string, watch bool) func(name string, test func(v visit)) {
	desktop, phone := newBrowser(t, 1280, 800), newBrowser(t, 390, 800)
	games := shelf.New([]fs.FS{folder.Open(designer), folder.Open(testenv.Root(t, "examples")), grimoire.BuiltIn()}, watch)
	return func(name string, test func(v visit)) {
		t.Run(name, func(t *testing.T) {
			site := webtest.Start(t, webtest.Options{Server: server.Config{Shelf: games},
				Tables: tables.Config{Seed: runtime.SeedOf(1), Pace: tables.Pace{Glimpse: 60 * time.Millisecond}}})
			test(visit{t, site, desktop.in(t), phone.in(t), designer})
		})
	}
}

// visit is two people at one site: red at a desk, and green on a phone.
type visit struct {
	*testing.T
	site       *webtest.Site
	red, green *browser
	designer   string
}

func (v visit) sitDown(plan webtest.JSON) map[string]string {
	links := v.site.Create(plan)
	v.red.visit(v.site.URL + "/#seat=" + links["red"])
	v.green.visit(v.site.URL + "/#seat=" + links["green"])
	v.red.await(".seat.own")
	v.green.await(".seat.own")
	return links
}

// openFromLobby returns the links that the lobby shows.
func (v visit) openFromLobby(game string, options map[string]string) []string {
	v.red.visit(v.site.URL)
	v.red.click(fmt.Sprintf(`[data-id="game %s"]`, game))
	for id, value := range options {
		v.red.choose(fmt.Sprintf(`[data-id="option %s"]`, id), value)
	}
	if game == "turnier" || game == "tile-map" {
		v.red.await(`[data-id="variant short"]`)
		v.red.do(chromedp.Focus(chromedp.CSS(`[data-id="variant short"]`)), chromedp.KeyEvent(" "))
	}
	v.red.await("form .primary")
	v.red.do(chromedp.Focus(chromedp.CSS("form .primary")), chromedp.KeyEvent(kb.Enter))
	v.red.await(".invitations input")
	return read[[]string](v.red, `[...document.querySelectorAll(".invitations input")].map(input => input.value)`)
}

func (v visit) playToTheEnd(game string, options map[string]string) {
	links, seats := v.openFromLobby(game, options), []*browser{v.red, v.green}
	for i, seat := range seats {
		seat.visit(links[i])
	}
	rng, moves := rand.New(rand.NewPCG(1, 1)), 0
	for ; ; moves++ {
		require.Less(v, moves, 2000, "the game does not end")
		seen := []sight{v.red.lookAfter(moves), v.green.lookAfter(moves)}
		if seen[0].Ended {
			break
		}
		asked := slices.IndexFunc(seen, func(s sight) bool { return s.Yours })
		require.GreaterOrEqual(v, asked, 0, "it is nobody's turn")
		seats[asked].clickAnyMove(seen[asked], rng)
	}
	v.Logf("%d moves: %s", moves, v.red.text(".result p"))
	assert.GreaterOrEqual(v, moves, 4)
	assert.Equal(v, v.red.text(".result p"), v.green.text(".result p"))
	assert.Equal(v, 390, read[int](v.green, "document.documentElement.scrollWidth"), "the page fits a phone")
	_, link, _ := strings.Cut(links[0], "#seat=")
	assert.NotContains(v, v.site.Expect(200, "study", "", webtest.JSON{"record": v.site.Record(link)}), `"fault"`)
	if game == "nocturne" {
		assert.Contains(v, v.green.text(".result table"), "Feathers")
	}
}

func (v visit) playByKeyboard() {
	v.sitDown(webtest.JSON{"game": "tic-tac-toe"})
	v.red.until("the focus to reach the board", func() bool {
		v.red.do(chromedp.KeyEvent(kb.Tab))
		return v.red.count(".cell:focus") > 0
	})
	v.red.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowDown + kb.Enter + kb.Enter))
	v.green.await(`[data-key="place board.b2"] .piece`)
}

func (v visit) respond() {
	v.sitDown(webtest.JSON{"record": `game: turnier
players: [red, green]
options: {first: red}
moves:
- chance: {spells: [fireball, study, dispel, forget, ward, study, switch, pickpocket], items: [light-star, light-star, oak-wand, shadow-star]}
- red: choose wizard=ember
- green: choose wizard=frost
`})
	v.red.click(`[data-key="piece red.hand dispel"]`)
	v.red.await(".note .citation")
	assert.Contains(v, v.red.text(".note"), "Rule lightning")

	v.red.click(`.live[data-key="piece red.hand fireball"]`)
	assert.Equal(v, 2, v.red.count(".live"), "green's two items are its targets")
	v.red.click(`.live[data-key^="piece green.items.2"]`)
	v.red.do(chromedp.MouseClickXY(v.red.point(".verbs .primary", 0)))
	v.green.await(".as-stack .piece.wordy")
	assert.Contains(v, v.green.text(".as-stack"), "Fireball")

	v.green.click(`[data-id="auto-pass"]`)
	v.green.await(".fuse")
	v.red.await(yourTurn)
	assert.Contains(v, v.red.text(".log"), "Shadow Star")
	read[bool](v.green, "(localStorage.clear(), true)")
}

func (v visit) watchADance() {
	v.sitDown(webtest.JSON{"game": "schatten"})
	read[bool](v.green, `(window.passed = [], new MutationObserver(() => {
		const name = document.querySelector(".glimpse .silhouette")?.textContent;
		if (name && name !== passed.at(-1)) passed.push(name);
	}).observe(document.body, {childList: true, subtree: true}), true)`)
	figures := []string{"Gnome", "Cat", "Witch", "Elf", "Fairy", "Troll", "Dragon"}
	for _, figure := range figures {
		v.red.click(fmt.Sprintf(`.live[aria-label="%s"]`, figure))
	}
	v.red.click(".verbs .primary")
	v.green.await(yourTurn)
	assert.Equal(v, []string{"🍄", "🐈", "🧹", "🧝", "🧚", "🧌", "🐉"}, read[[]string](v.green, "passed"), "outlines, and no names")
	assert.Zero(v, v.green.count(".glimpse"))
}

func (v visit) write(name, text string) string {
	path := filepath.Join(v.designer, name)
	require.NoError(v, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(v, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func (v visit) studyARecord() {
	file := v.write("notes.yaml", "game: shazamm\nplayers: [ann, bo]\nmoves:\n- ann: play bid=10\n- bo: play bid=20\n- ann: play bid=41\n")
	v.red.visit(v.site.URL)
	v.red.await(".drop input")
	v.red.do(chromedp.SetUploadFiles(chromedp.CSS(".drop input"), []string{file}))
	v.red.await(".verdict .citation")
	assert.Contains(v, v.red.text(".dock"), "line 6")
	assert.Contains(v, v.red.text(".verdict"), "Rule bid")

	v.red.click(`[data-id="previous"]`)
	v.red.choose(`[data-id="viewer"]`, "bo")
	v.red.await(`.seat.own[aria-label="bo"]`)
	assert.Contains(v, v.red.text(".status"), "Move 1 of 2")
	assert.Contains(v, v.red.text(".others"), "Ready")

	v.red.click(`[data-id="play on"]`)
	v.red.click(`dialog [data-id="open"]`)
	v.red.await(".invitations input")
	v.green.visit(read[string](v.red, `document.querySelectorAll(".invitations input")[1].value`))
	v.green.await(yourTurn)
	assert.Contains(v, v.green.text(".others"), "Ready")
}

func (v visit) editAGame() {
	v.red.visit(v.site.URL)
	v.red.await(".box")
	v.write("content/mine/game.yaml", "players: 2\nzoness: {}\n")
	v.red.await("#faults p")
	assert.Contains(v, v.red.text("#faults"), "content/mine/game.yaml:2")

	v.write("content/mine/cat.svg", `<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>`)
	v.write("scripts/mine/main.lua", `function steps.setup() ask(players[1], offer.take(one_of(game.row))) return result(players[1]) end`)
	v.write("content/mine/game.yaml", strings.ReplaceAll(`title: "X"
players: 2
zones: {row: {type: row, label: "X"}}
components: {cards: {into: row, list: [{id: a, name: "X", text: "X", look: {image: cat.svg}}]}}
verbs: {take: {label: "X", fields: [card], log: "{player} takes {card}"}}
`, "X", markup))
	v.red.until("the error to go", func() bool { return v.red.count("#faults p") == 0 })
	assert.Contains(v, v.red.text(".shelf"), markup)

	const name = "<b>ann</b>"
	links := v.site.Create(webtest.JSON{"game": "mine", "players": []string{name, "green"}})
	v.red.visit(v.site.URL + "/#seat=" + links[name])
	v.red.click(".live")
	v.red.click(".verbs .primary")
	v.red.await(".result")
	assert.Contains(v, v.red.text(".log"), name+" takes "+markup)
	assert.Zero(v, v.red.count(`img[src="x"], b`))
	v.red.until("the picture", func() bool { return read[int](v.red, `document.querySelector(".piece img").naturalWidth`) == 7 })
}
