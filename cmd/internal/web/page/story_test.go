package page_test

import (
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

// showing is red at a table, while green moves without a browser.
type showing struct {
	*browser
	site *webtest.Site
}

func TestWhatIsShownInChromium(t *testing.T) {
	t.Parallel()
	moving := newBrowser(t, 390, 800, chromedp.Flag("force-prefers-reduced-motion", false))
	site := webtest.Start(t, webtest.Options{Server: server.Config{Shelf: shelf.New([]fs.FS{siege, os.DirFS(testenv.Root(t, "examples")), grimoire.BuiltIn()}, false)}})
	for name, test := range map[string]func(showing){
		"a chain": showing.aChain, "sealed bids": showing.sealedBids, "a skip": showing.aSkip, "a tap on a caption": showing.aTapOnACaption,
		"a large map": showing.aLargeMap, "faces": showing.faces, "a long end": showing.aLongEnd,
	} {
		t.Run(name, func(t *testing.T) { test(showing{moving.in(t), site}) })
	}
	t.Run("reduced motion", func(t *testing.T) { showing{newBrowser(t, 1280, 800), site}.anEndWithoutMotion() })
}

// sit takes red's seat, and returns green's.
func (s showing) sit(record string) *webtest.Window {
	links := s.site.Create(webtest.JSON{"record": record})
	s.visit(s.site.URL + "/#seat=" + links["red"])
	s.await(".seat.own")
	return s.site.Open(links["green"])
}

// film notes each new text that a selector's elements have together, however briefly.
func (s showing) film(selectors ...string) {
	read[bool](s.browser, `(window.films = {}, new MutationObserver(() => %s.forEach((selector) => {
		const frames = (films[selector] ??= []);
		const now = [...document.querySelectorAll(selector)].map((e) => e.getAttribute("aria-label") ?? e.textContent).join(" | ");
		if (now && now !== frames.at(-1)) frames.push(now);
	})).observe(document.body, {childList: true, subtree: true, attributes: true}), true)`, selectors)
}

func (s showing) frames(selector string) []string {
	return read[[]string](s.browser, "films[%s] ?? []", selector)
}

func (s showing) sitThrough() {
	s.until("a caption", func() bool { return len(s.frames(caption)) > 0 })
	s.await(".story[hidden]")
}

const (
	caption = ".caption p"
	standIn = ".stand-in .piece"
	chain   = `game: turnier
players: [red, green]
options: {first: red}
moves:
- chance: {spells: [fireball, study, dispel, forget, deflect, study, switch, pickpocket], items: [light-star, light-star, oak-wand, shadow-star]}
- red: choose wizard=ember
- green: choose wizard=frost
- red: cast spell=fireball target=green.items.2
- green: cast spell=deflect target=red.items.1
- red: cast spell=dispel
`
	redHasBid = `game: shazamm
players: [red, green]
moves:
- chance: {red.deck: [boost, double, clone, middle, miser]}
- chance: {green.deck: [boost, theft, blaze, resist, drain]}
- red: play bid=10
`
)

func (s showing) aChain() {
	green := s.sit(chain)
	s.film(caption, standIn, yourTurn+" .status")
	green.Play("pass")
	s.sitThrough()
	assert.Equal(s.t, []string{"Stack 3: red's Dispel resolves", "Stack 2: green's Deflect is cancelled", "Stack 1: red's Fireball resolves", "green loses Shadow Star"},
		s.frames(caption)[:4])
	pieces := s.frames(standIn)
	assert.Regexp(s.t, "Fireball", pieces[0], "the stack is empty by now, but its cards wait their turn")
	assert.Contains(s.t, pieces[0], "Face down", "the item is not shown before it is lost")
	assert.Equal(s.t, "Fireball", pieces[len(pieces)-1], "the bottom card leaves last")
	assert.Zero(s.t, s.count(".awaited, .stand-in"))
}

func (s showing) sealedBids() {
	const mana = `[data-count="red.mana"]`
	green := s.sit(redHasBid)
	s.film(caption, ".answer strong", ".change.less", mana, `.room:has(.opened) `+mana, `.room:has(.opened) .dock[data-mood="yours"]`)
	green.Play("play bid=7")
	s.sitThrough()
	assert.Equal(s.t, []string{"10 | 7"}, s.frames(".answer strong"))
	assert.Equal(s.t, []string{"50"}, s.frames(`.room:has(.opened) `+mana), "it is not paid before the bids are opened")
	assert.NotEmpty(s.t, s.frames(`.room:has(.opened) .dock[data-mood="yours"]`), "the next question does not wait")
	assert.Equal(s.t, "−10 | −7", s.frames(".change.less")[0])
	assert.Equal(s.t, "40", s.text(mana))
	assert.Equal(s.t, 1, s.count(`[data-space="11"] > [data-count="wall"]`))
}

// holdAt lets no timer go off while something is on the page, so the story stays there however slow the machine is.
func (s showing) holdAt(selector string) {
	read[bool](s.browser, `((later) => window.setTimeout = (act, ms) => later(() => document.querySelector(%s) || act(), ms))(setTimeout) && true`, selector)
}

func (s showing) aSkip() {
	const mana = `[data-count="red.mana"]`
	green := s.sit(redHasBid)
	s.holdAt(".of-say")
	green.Play("play bid=7 cards=boost,blaze,resist,drain")
	s.await(".of-say")
	assert.Equal(s.t, "50", s.text(mana))
	s.click(`.live[data-key="piece red.hand boost"]`)
	assert.Equal(s.t, 1, s.count(".story[hidden]"))
	assert.Equal(s.t, 1, s.count(`.picked[data-key="piece red.hand boost"]`), "the click counts")
	assert.Equal(s.t, "40", s.text(mana))
}

func (s showing) aTapOnACaption() {
	green := s.sit(redHasBid)
	s.holdAt(".opened")
	green.Play("play bid=7 cards=boost")
	s.await(".opened")
	var over []float64
	s.until("the caption to cover a lit card", func() bool {
		over = read[[]float64](s.browser, `[...document.querySelectorAll(".felt .live")].flatMap((card) => {
			const a = card.getBoundingClientRect(), b = document.querySelector(".answers").getBoundingClientRect();
			const [left, right, top, bottom] = [Math.max(a.left, b.left), Math.min(a.right, b.right), Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
			return right - left > 20 && bottom - top > 20 ? [(left + right) / 2, (top + bottom) / 2] : [];
		})`)
		return len(over) > 0
	})
	s.do(chromedp.MouseClickXY(over[0], over[1]))
	assert.Equal(s.t, 1, s.count(".story[hidden]"))
	assert.Zero(s.t, s.count(".picked"), "a card that could not be seen is not chosen")
}

func (s showing) anEndWithoutMotion() {
	green := s.sit("game: tic-tac-toe\nplayers: [red, green]\nmoves: [red: mark a1, green: mark a2, red: mark b1, green: mark b2, red: mark c3]")
	s.film(caption, standIn, ".awaited")
	green.Play("mark c2")
	s.sitThrough()
	assert.Equal(s.t, "▲green marks c2", s.frames(caption)[0])
	assert.Empty(s.t, append(s.frames(standIn), s.frames(".awaited")...))
	assert.Equal(s.t, 1, s.count(`.last-changed[data-key="place board.c2"]`))
	assert.Equal(s.t, "green wins: three in a line", s.text(".result > p"))
	assert.Contains(s.t, s.text(".result ol"), "green marks c2")
}

func (s showing) aLargeMap() {
	isInView := func(cell string) bool {
		return read[bool](s.browser, `(() => {
			const box = document.querySelector(%s).getBoundingClientRect(), map = document.querySelector(".map").getBoundingClientRect();
			return box.left >= map.left && box.right <= map.right && box.top >= map.top && box.bottom <= map.bottom;
		})()`, `[data-key="place board.`+cell+`"]`)
	}
	green := s.sit("game: hex\noptions: {size: 20}\nplayers: [red, green]\nmoves: [red: place j10]")
	assert.False(s.t, isInView("t20"))
	s.film(caption)
	green.Play("place t20")
	s.sitThrough()
	assert.True(s.t, isInView("t20"), "the map follows the play")

	x, y := s.point(`[data-key="place board.p18"]`, 0)
	s.drag(x, y, x+150, y)
	assert.False(s.t, isInView("t20"), "the map has been dragged")
	assert.Zero(s.t, s.count(".picked"), "a drag is no click")

	s.click(`[data-id="fit board"]`)
	assert.True(s.t, isInView("a1") && isInView("t20"))
}

func (s showing) drag(x, y, toX, toY float64) {
	s.do(chromedp.MouseEvent("mousePressed", x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent("mouseMoved", toX, toY, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", toX, toY, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// siege has looks for one list, and none for the other.
var siege = fstest.MapFS{
	"content/siege/game.yaml": {Data: []byte(`
players: 2
zones: {field: {type: board, columns: 2, rows: 3}, camp: row}
icons: {skull: 💀, attack: ⚔️}
verbs: {pass: {}}
messages: {falls: "wall {number} falls"}
components:
  potions: {into: camp, look: {shows: [needs, attack]}, list: [{id: tea, needs: {skull: 2}, attack: 3}]}
  units: {into: camp, keys: [move-range, era], defaults: {era: old}, list: [{id: light-cavalry, move-range: 4}, {id: sapper, move-range: 1}]}
  men: {into: camp, look: {shape: token}, list: [{id: bearer, name: Standard Bearer}]}`)},
	"scripts/siege/main.lua": {Data: []byte(`function steps.setup() ask(players[1], offer.pass()) for i = 1, 30 do log("falls", i) end return result() end`)},
}

func (s showing) faces() {
	s.sit("game: siege\nplayers: [red, green]\nmoves: []")
	assert.Equal(s.t, "💀💀\n⚔️3\nMove range 4\nMove range 1", s.text(".felt .marks > *"))
	assert.Contains(s.t, s.text(".felt .name"), "Light cavalry")
	assert.Equal(s.t, "SB", s.text(".felt .token"))
	assert.Equal(s.t, "\na\nb\n1\n2\n3", s.text(".grid .ruler"))
}

func (s showing) aLongEnd() {
	s.sit("game: siege\nplayers: [red, green]\nmoves: [red: pass]")
	assert.Equal(s.t, "●red: pass\nwall 26 falls\nwall 27 falls\nwall 28 falls\nwall 29 falls\nwall 30 falls", s.text(".result li"))
}
