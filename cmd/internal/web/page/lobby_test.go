package page_test

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

// friendsOrigin is only ever shown, and never visited.
const friendsOrigin = "http://192.168.1.7:8080"

// host is someone in the lobby, on a phone.
type host struct {
	visit
	*browser
}

func TestLobbyInChromium(t *testing.T) {
	t.Parallel()
	phone := newBrowser(t, 390, 800)
	for name, test := range map[string]func(host){
		"form": host.fillInTheForm, "first player": host.renameTheFirstPlayer, "picker": host.pickFigures, "menu": host.pickOneOfAList,
		"tables": host.keepTables, "qr code": host.scanACode, "watch": host.mendAVariant,
		"fault": host.studyAFault, "one history": host.stepThroughUnknownRolls, "several records": host.chooseARecord,
	} {
		t.Run(name, func(t *testing.T) {
			designer := t.TempDir()
			site := webtest.Start(t, webtest.Options{Server: server.Config{
				Shelf:   shelf.New([]fs.FS{folder.Open(designer), grimoire.BuiltIn()}, true),
				Origins: func() []string { return []string{friendsOrigin} },
			}})
			h := host{visit{T: t, site: site, designer: designer}, phone.in(t)}
			h.browser.visit(site.URL)
			h.await(".box")
			test(h)
			assert.Equal(t, 390, read[int](h.browser, "document.documentElement.scrollWidth"), "the page fits a phone")
		})
	}
}

func named(id string) string { return fmt.Sprintf(`[data-id=%q]`, id) }

func (h host) value(id string) string {
	return read[string](h.browser, `document.querySelector(%s)?.value ?? ""`, named(id))
}

func (h host) awaitText(selector, text string) {
	h.Helper()
	h.until(text, func() bool { return strings.Contains(h.text(selector), text) })
}

// retype clicks a box, and types over what it holds.
func (h host) retype(id, text string) {
	h.click(named(id))
	read[bool](h.browser, "(document.activeElement.select(), true)")
	h.do(chromedp.KeyEvent(text))
}

// awaitAnswer does something, and waits until the page has had the game described for it.
func (h host) awaitAnswer(act func()) {
	answers := func() int {
		return read[int](h.browser, `performance.getEntriesByType("resource").filter(e => e.name.endsWith("/describe")).length`)
	}
	before := answers()
	act()
	h.until("the server's answer", func() bool { return answers() > before })
}

// open presses a button that opens a table, and gives the links of its people.
func (h host) open(button string) (links []string) {
	h.click(button)
	h.await(".invitations input")
	for _, address := range read[[]string](h.browser, `[...document.querySelectorAll(".invitations input")].map(input => input.value)`) {
		link, isForFriends := strings.CutPrefix(address, friendsOrigin+"/#seat=")
		require.True(h, isForFriends, address)
		links = append(links, link)
	}
	return links
}

func (h host) upload(name, text string) {
	h.await(".drop input")
	h.do(chromedp.SetUploadFiles(chromedp.CSS(".drop input"), []string{h.write(name, text)}))
}

func (h host) fillInTheForm() {
	h.click(named("game shazamm"))
	h.await(named("option mana"))
	// The answer to the new name arrives while the button is down.
	h.awaitAnswer(func() {
		h.retype("name 0", "Ann")
		x, y := h.point(named("variant draw-three"), 0)
		h.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	})
	x, y := h.point(named("variant draw-three"), 0)
	h.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	h.until("the variant's default", func() bool { return h.value("option round-draw") == "3" })

	h.awaitAnswer(func() {
		h.retype("name 1", "Bo")
		h.retype("option mana", kb.Backspace)
	})
	h.do(chromedp.KeyEvent("30"))
	assert.Equal(h, "30", h.value("option mana"))

	h.do(chromedp.Reload())
	h.until("the form as it was left", func() bool { return h.value("option mana") == "30" })
	rec := h.site.Record(h.open("form .primary")[0])
	for _, choice := range []string{"[Ann, Bo]", "draw-three", "mana: 30"} {
		assert.Contains(h, rec, choice)
	}
}

func (h host) renameTheFirstPlayer() {
	h.click(named("game turnier"))
	h.choose(named("option first"), "2")
	h.retype("name 1", "Bo")
	assert.Equal(h, "Bo", h.text(named("option first")+" :checked"))
	assert.Contains(h, h.site.Record(h.open("form .primary")[0]), "first: Bo")
}

func (h host) pickFigures() {
	h.click(named("game schatten"))
	figures := strings.Fields("toad witch troll elf cat dragon owl bat")
	for i, figure := range figures {
		h.click(fmt.Sprintf(`.picker [value=%q]`, figure))
		if i == 0 {
			h.awaitText("form .problem", "8 to 13")
		}
	}
	assert.Contains(h, h.site.Record(h.open("form .primary")[0]), "figures: ["+strings.Join(figures, ", ")+"]")
}

func (h host) pickOneOfAList() {
	h.write("content/shazamm/variants/omen.yaml", "options: {omen: {type: list, of: spells, max: 1, default: [boost]}}\n")
	h.click(named("game shazamm"))
	h.click(named("variant omen"))
	h.until("the default", func() bool { return h.value("option omen") == "boost" })
	h.choose(named("option omen"), "theft")
	assert.Contains(h, h.site.Record(h.open("form .primary")[0]), "omen: [theft]")
}

func (h host) keepTables() {
	read[bool](h.browser, `(localStorage.setItem("tables", JSON.stringify(Array.from({length: 50},
		(_, i) => ({title: "Old " + i, opened: 0, seats: [{player: "red", link: "gone-" + i}]})))), true)`)
	h.click(named("game shazamm"))
	h.await(named("option mana"))
	x, y := h.point("form .primary", 0)
	h.do(chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	h.await(".invitations input")
	h.awaitText(".earlier li:first-child", "Not started")
	count, _, err := h.site.Store.Count("")
	require.NoError(h, err)
	assert.Equal(h, []int{1, 1}, []int{count, h.count("dialog")})
	assert.Regexp(h, "ShaZamm!.*red.*green", h.text(".earlier li:first-child"))

	_, link, _ := strings.Cut(read[string](h.browser, `document.querySelector(".invitations input").value`), "#seat=")
	h.site.Open(link).Play("play bid=3")
	h.do(chromedp.KeyEvent(kb.Escape))
	h.click(named("all tables"))
	h.awaitText(".earlier li:first-child", "waiting for green")
	h.awaitText(".earlier li:last-child", "no longer on the server")
	assert.Equal(h, 51, h.count(".earlier li"))

	h.click(named("delete"))
	h.click(named("confirm"))
	h.until("the table to go", func() bool { return h.count(".earlier li") == 50 })
	h.site.Expect(http.StatusNotFound, "seat/record", link, nil)
}

func (h host) scanACode() {
	h.click(named("game shazamm"))
	links := h.open("form .primary")
	h.click(named("qr green"))
	h.await(".qr canvas")
	shot, err := chromedp.Run(h.ctx, chromedp.Screenshot(chromedp.CSS(".qr canvas")))
	require.NoError(h, err)
	picture := filepath.Join(h.TempDir(), "code.png")
	require.NoError(h, os.WriteFile(picture, shot, 0o666))
	text, err := exec.Command(testenv.Tool(h, "zbarimg"), "--quiet", "--raw", "--nodbus", picture).Output()
	require.NoError(h, err)
	assert.Equal(h, friendsOrigin+"/#seat="+links[1]+"\n", string(text))
}

func (h host) mendAVariant() {
	const file = "content/shazamm/variants/mine.yaml"
	h.click(named("game shazamm"))
	h.retype("option bridge", "11")
	h.write(file, "options: {mana: 20}\n")
	h.click(named("variant mine"))
	h.until("the variant's default", func() bool { return h.value("option mana") == "20" })

	h.write(file, "title: Mine\nconstants: {distance: -50}\n")
	h.awaitText("#faults", "mine.yaml:2: ")
	h.awaitText("form footer .problem", "mine.yaml:2: ")
	h.write("content/shazamm/variants/mine.lua", "\n\nfunction (")
	h.write(file, "script: mine.lua\n")
	h.awaitText("#faults", "mine.lua:3: ")

	h.write(file, "options: {mana: 25}\n")
	h.until("the new default", func() bool { return h.value("option mana") == "25" })
	h.until("the errors to go", func() bool { return strings.TrimSpace(h.text("#faults, form .problem")) == "" })
	assert.Equal(h, "11", h.value("option bridge"), "what was typed stays")
}

func (h host) studyAFault() {
	h.upload("game.yaml", "game: shazamm\nmoves:\n  - red: play bid=4 cards=recycle\n  - green: play bid=9\n  - red: adjust by=-4\n")
	h.awaitText(".refused", "red: adjust by=-4")
	assert.Contains(h, h.text(".source .faulty"), "adjust by=-4")
	assert.NotContains(h, h.text(".log"), "attacks")

	h.click(named("play on"))
	red := h.site.Open(h.open("dialog " + named("open"))[0])
	require.NotNil(h, red.Question)
	assert.Equal(h, "adjust", red.Question.Offers[0].Verb)
}

// Only the last line tells that the first roll was a 6.
func (h host) stepThroughUnknownRolls() {
	h.write("scripts/climb/main.lua", `function steps.setup()
  for _ = 1, 3 do ask(players[1], offer.go()) game.height = game.height + roll("die") end
  ask(players[1], offer.go())
  return result(players[1])
end`)
	h.write("content/climb/game.yaml", "players: 1\ndice: {die: 6}\ntracks: {height: {min: 0}}\nverbs: {go: {}}\n")
	h.await(named("game climb"))
	h.upload("notes.yaml", "game: climb\nmoves:\n- red: go\n- red: go\n- red: go\n- expect: {height: 18}\n")
	h.awaitText(".status", "After the set-up")
	h.click(named("next"))
	h.awaitText(".status", "Move 1 of 3")
	assert.Regexp(h, `(?i)height\D*6`, h.text(".felt"))
	assert.Contains(h, h.text(".verdict"), "leaves things out")

	h.click(named("play on"))
	assert.Equal(h, 6, h.site.Open(h.open("dialog " + named("open"))[0]).Value("height"))
}

func (h host) chooseARecord() {
	h.upload("club.yaml", "game: turnier\n---\ngame: shazamm\nplayers: [J\xfcrgen, Zo\xeb]\nmoves:\n- J\xfcrgen: play 10\n- Zo\xeb: play 20\n")
	h.awaitText(named("record 2"), "Jürgen, Zoë")
	h.click(named("record 2"))
	h.click(named("next"))
	h.choose(named("viewer"), "Zoë")
	isInPlace := func() {
		h.await(`.seat.own[aria-label="Zoë"]`)
		h.awaitText(".status", "Move 1 of 2")
	}
	isInPlace()
	h.do(chromedp.Reload())
	isInPlace()

	step := func(by int) { read[bool](h.browser, "(history.go(%s), true)", by) }
	step(-1)
	h.await(named("record 1"))
	step(1)
	isInPlace()
}
