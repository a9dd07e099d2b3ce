package page_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"testing/fstest"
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

// grab is a race for the cards of a row, which closes up, into hands that are not drawn while they are empty.
var grab = fstest.MapFS{
	"content/grab/game.yaml": {Data: []byte(`players: 3
zones: {row: row, PLAYER.loot: row}
components:
  cards:
    into: row
    list: [{id: witch, name: Witch}, {id: troll, name: Troll}, {id: elf, name: Elf}, {id: cat, name: Cat}, {id: dragon, name: Dragon}, {id: fairy}]
verbs: {take: {fields: [card], log: "{player} takes {card}"}}
`)},
	"content/grab/variants/two-elves.yaml": {Data: []byte("components: {cards: {list: [{id: elf, copies: 2}]}}")},
	"scripts/grab/main.lua": {Data: []byte(`function steps.setup()
  local player, _, card = ask_race(players, function() return offer.take(one_of(game.row)) end)
  card:move_to(player.loot)
  return #game.row > 0 and "setup" or result(player)
end`)},
}

// wordy has no hints, and names that are too long for a phone.
var wordy = fstest.MapFS{
	"content/wordy/game.yaml": {Data: []byte("players: 2\nverbs: {bribe-the-night-watch: {fields: [sum-of-dirty-money, witness]}, lie-low: {}}\nmessages: {ask: Bribe him or not.}")},
	"scripts/wordy/main.lua": {Data: []byte(`function steps.setup()
  ask(players[1], prompt("ask"), offer.bribe_the_night_watch(number(0, 1000), one_of(players):optional()), offer.lie_low())
  return result()
end`)},
}

// asking is one person on a phone, behind a line that can be slowed. The other seats are played through the API.
type asking struct {
	*testing.T
	*browser
	site *webtest.Site
	line *line
}

func TestAskingOnAPhone(t *testing.T) {
	t.Parallel()
	phone := newBrowser(t, 390, 700)
	games := shelf.New([]fs.FS{grab, wordy, folder.Open(testenv.Root(t, "examples")), grimoire.BuiltIn()}, false)
	run := func(name string, test func(a asking)) {
		t.Run(name, func(t *testing.T) {
			site := webtest.Start(t, webtest.Options{Server: server.Config{Shelf: games}, Tables: tables.Config{Seed: runtime.SeedOf(1)}})
			test(asking{t, phone.in(t), site, newLine(t, site.URL)})
		})
	}
	run("a response with no counter", asking.respondWithNothing)
	run("a spell after the turn's one", asking.tapASecondSpell)
	run("a sealed bid", asking.bidAndWait)
	run("a stray tap", asking.tapOnce)
	run("reconnecting", asking.reconnect)
	run("a deal that changes", asking.acceptAChangedOffer)
	run("a race for slots", func(a asking) {
		a.race("green", "blue", webtest.JSON{"record": "game: schatten\nvariants: [seconds]\nplayers: [red, green, blue]\nseed: 1\nmoves:\n" +
			"- red: dance witch,troll,elf,cat,dragon,sorcerer,fairy\n"})
	})
	run("a race for a row", func(a asking) { a.race("red", "green", webtest.JSON{"game": "grab"}) })
	run("a rival's move under the finger", asking.pressThroughAnUpdate)
	run("a race for one of two alike", asking.snatchTheSecondCopy)
	run("long names", func(a asking) {
		links := a.sit("red", webtest.JSON{"game": "wordy"})
		a.requireAClearQuestion(a.site.Open(links["red"]).Question)
		assert.Equal(a, "Bribe the night watch: you may choose a player", a.text(".status span"))
	})
	run("turnier", func(a asking) {
		asked, stacked, mostMoves := 0, 0, 30
		if os.Getenv("GRIMOIRE_LONG") != "" {
			mostMoves = 2000
		}
		for _, players := range [][]string{{"red", "green"}, {"red", "green", "blue", "yellow"}} {
			questions, withStack := a.followAGame(webtest.JSON{"game": "turnier", "players": players}, mostMoves)
			asked, stacked = asked+questions, stacked+withStack
		}
		a.Logf("%d questions, %d of them with a stack", asked, stacked)
		assert.Greater(a, stacked, 5)
	})
	for _, game := range []string{"nocturne", "shazamm", "creature-duel", "deck-builder", "hidden-roles", "hints", "tile-map", "trading"} {
		run(game, func(a asking) {
			questions, _ := a.followAGame(webtest.JSON{"game": game}, 10)
			assert.Positive(a, questions)
		})
	}
}

func (a asking) sit(player string, plan webtest.JSON) map[string]string {
	links := a.site.Create(plan)
	a.visit(a.line.URL + "/#seat=" + links[player])
	a.await(".seat.own")
	return links
}

func (a asking) says(selector, words string) {
	a.Helper()
	a.awaitWords(selector, words)
}

// sees reports whether an element lies wholly in the window, with nothing over its middle.
const sees = `(element) => {
	const box = element.getBoundingClientRect(), frame = (element.closest(".felt, .dock") ?? document.body).getBoundingClientRect();
	return box.height > 0 && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1 && box.left >= 0 && box.right <= innerWidth &&
		element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}`

func (a asking) inView(selector string) string {
	return read[string](a.browser, `[...document.querySelectorAll(%s)].filter(`+sees+`).map(e => e.textContent || "·").join("\n")`, selector)
}

// In this duel green holds no counter, and has a mission that takes one of their own items.
const duel = `game: turnier
players: [red, green]
options: {first: red}
moves:
- chance: {missions: [shadow-1, light-2], spells: [fireball, study, dispel, forget, ward, study, switch, pickpocket], items: [light-star, light-star, oak-wand, shadow-star]}
- red: choose wizard=ember
- green: choose wizard=frost
- red: cast fireball green.items.2
`

func (a asking) respondWithNothing() {
	a.sit("green", webtest.JSON{"record": duel})
	assert.Contains(a, a.inView(".status strong"), "Answer it with a lightning card, or pass")
	assert.Contains(a, a.inView(".subjects p"), "Fireball")
	assert.NotContains(a, a.text(".status"), "hoose")
	assert.Zero(a, a.count(".live"), "the mission's choices are not lit")
	assert.Equal(a, "Pass", a.text(".verbs .primary"))

	a.click(`[data-key="piece green.hand switch"]`)
	a.says(".note", "Rule lightning")
	a.click(`[data-key^="piece green.items.1"]`)
	a.says(".note", "Oak Wand")
	assert.Zero(a, a.count(".picked"))

	a.click(`[data-id="verb reveal"]`)
	a.says(".status", "Show your mission to everyone")
	assert.Contains(a, a.text(".status"), "Choose your item")
	assert.Equal(a, 2, a.count(".live"))
	assert.Contains(a, a.inView(".signposts button"), "Items (yours)")
	a.click(`[data-id="clear"]`)
	a.click(`[data-id="verb pass"]`)
	a.says(".status", "Waiting for red")
	assert.NotContains(a, a.text(".log"), "reveals")
}

func (a asking) tapASecondSpell() {
	a.sit("red", webtest.JSON{"record": duel + "- green: pass\n"})
	a.click(`[data-key="piece red.hand study"]`)
	a.says(".note", "Rule one-spell")
}

func (a asking) bidAndWait() {
	links := a.sit("red", webtest.JSON{"record": "game: shazamm\nplayers: [red, green]\nmoves:\n- chance: {red.deck: [boost, double, clone, middle, miser]}\n"})
	a.choose(`[data-id="dial play bid"]`, "12")
	a.click(`.live[data-key="piece red.hand miser"]`)
	for _, opener := range []string{"rules", "menu", "panel log"} {
		a.click(fmt.Sprintf(`[data-id="%s"]`, opener))
		a.do(chromedp.KeyEvent(kb.Escape))
		a.until("it to close", func() bool { return a.count("dialog, :popover-open, .panel:not([hidden])") == 0 })
		assert.Contains(a, a.text(".status"), "Bid 12 · Miser", opener)
	}
	a.click(".verbs .primary")
	for range 2 {
		a.says(".status", "Your secret move: Play · Bid 12 · Miser")
		assert.Contains(a, a.text(".played"), "Miser")
		a.visit(a.line.URL + "/#seat=" + links["red"])
	}
	green := a.site.Open(links["green"])
	assert.Nil(a, green.Sealed)
	green.Play("play bid=1")
	a.await(yourTurn)
	assert.NotContains(a, a.text(".status"), "Bid 12")
}

func (a asking) tapOnce() {
	for game, target := range map[string]string{"tic-tac-toe": ".cell.live", "kuhn-poker": `[data-id="verb bet"]`, "oshi-zumo": `[data-id="verb bid"]`} {
		a.sit("red", webtest.JSON{"game": game})
		a.click(target)
		a.await(`[data-id="clear"]`)
		assert.Zero(a, a.look().Moves, game)
		a.click(".verbs .primary")
		a.lookAfter(1)
	}

	a.sit("red", webtest.JSON{"game": "tic-tac-toe"})
	a.fromMenu("confirm moves")
	a.click(".cell.live")
	a.lookAfter(1)
	read[bool](a.browser, "(localStorage.clear(), true)")
}

func (a asking) reconnect() {
	a.sit("red", webtest.JSON{"game": "shazamm"})
	a.choose(`[data-id="dial play bid"]`, "9")
	a.line.cut(true)
	a.says(".status", "The connection is lost")
	a.fromMenu("record")
	a.says(".note", "The server cannot be reached")
	assert.Zero(a, a.count(".live, .verbs button"))

	a.line.cut(false)
	a.await(yourTurn)
	assert.Empty(a, a.text(".note"))
	assert.Contains(a, a.text(".status"), "Bid 9", "the draft is kept")
}

func (a asking) acceptAChangedOffer() {
	links := a.sit("red", webtest.JSON{"game": "trading"})
	red, green := a.site.Open(links["red"]), a.site.Open(links["green"])
	good := func(w *webtest.Window) string { return w.Question.Offers[0].Fields[0].Choices[0].Word }
	green.Play(fmt.Sprintf("propose give=1x%s want=1x%s", good(green), good(red)))
	a.click(`[data-id="verb accept"]`)
	a.says(".verbs .primary", "Confirm: Accept")
	green.Play("withdraw")
	a.says(".note", "green has just moved")
	assert.NotContains(a, a.text(".verbs"), "Confirm")
}

func (a asking) race(player, rival string, plan webtest.JSON) {
	links := a.sit(player, plan)
	other := a.site.Open(links[rival])
	a.await(".live")
	places := func() map[string][]float64 {
		return read[map[string][]float64](a.browser, `Object.fromEntries([...document.querySelectorAll(".centre .piece[data-key]")].map(card => {
			const box = card.getBoundingClientRect();
			return [card.dataset.key.split(" ").at(-1), [box.x + box.width / 2, box.y + box.height / 2]];
		}))`)
	}
	start := places()
	tap := func(card string) { a.do(chromedp.MouseClickXY(start[card][0], start[card][1])) }
	requireSteady := func(taken int) {
		a.until("the cards to be taken", func() bool { return len(places()) == len(start)-taken })
		a.do(chromedp.MouseClickXY(1, 690))
		for card, at := range places() {
			assert.InDeltaSlice(a, start[card], at, 1, card)
			assert.NotEmpty(a, a.inView(fmt.Sprintf(`.centre .piece[data-key$=" %s"]`, card)), "%s is covered", card)
		}
	}
	a.line.lag(250 * time.Millisecond)

	a.line.meanwhile(func() {
		tap("witch")
		tap("elf")
		assert.Equal(a, 2, a.count(".played"))
	})
	requireSteady(2)
	assert.Contains(a, a.text(".log"), player+" takes Witch")
	assert.Contains(a, a.text(".log"), player+" takes Elf")

	a.line.meanwhile(func() {
		other.Play("take troll")
		other.Play("take cat")
		for _, card := range []string{"troll", "cat", "dragon"} {
			tap(card)
		}
	})
	requireSteady(5)
	assert.Contains(a, a.text(".log"), player+" takes Dragon")
	assert.Contains(a, a.text(".note"), "Troll did not count")
	assert.Contains(a, a.text(".note"), "Cat did not count")
	assert.LessOrEqual(a, read[float64](a.browser, `document.querySelector(".note").getBoundingClientRect().bottom - document.querySelector(".felt").getBoundingClientRect().top`), 1.0)
}

func (a asking) pressThroughAnUpdate() {
	green := a.site.Open(a.sit("red", webtest.JSON{"game": "grab"})["green"])
	a.await(".live")
	// The page parses each update as it comes, whether or not it draws it.
	read[bool](a.browser, `((parse) => JSON.parse = (text) => (window.heard ||= text.includes("green takes Troll"), parse(text)))(JSON.parse) && true`)
	x, y := a.point(`.live[aria-label="Cat"]`, 0)
	a.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	green.Play("take troll")
	a.until("the update", func() bool { return read[bool](a.browser, "window.heard === true") })
	a.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	a.says(".log", "red takes Cat")
	assert.Contains(a, a.text(".log"), "green takes Troll")
}

func (a asking) snatchTheSecondCopy() {
	green := a.site.Open(a.sit("red", webtest.JSON{"record": "game: grab\nvariants: [two-elves]\nplayers: [red, green, blue]\nmoves: []"})["green"])
	x, y := a.point(`.live[aria-label="Elf"]`, 1)
	a.line.meanwhile(func() {
		a.do(chromedp.MouseClickXY(x, y))
		green.Play("take witch")
	})
	a.says(".log", "red takes")
	assert.Contains(a, a.text(".log"), "red takes Elf", "and not the card that has moved up to its place")
}

// followAGame plays at random, and checks what the phone shows at each of its questions.
func (a asking) followAGame(plan webtest.JSON, mostMoves int) (questions, withStack int) {
	links, rng := a.sit("red", plan), rand.New(rand.NewPCG(2, 2))
	red := a.site.Open(links["red"])
	seats := []*webtest.Window{red}
	for _, player := range red.Game.Players[1:] {
		seats = append(seats, a.site.Open(links[player]))
	}
	for moves := 0; moves < mostMoves; moves++ {
		for _, seat := range seats {
			seat.Until(func() bool { return seat.Moves == moves })
		}
		asked := slices.IndexFunc(seats, func(w *webtest.Window) bool { return w.Question != nil && len(w.Question.Offers) > 0 })
		if asked < 0 {
			break
		}
		if asked == 0 {
			a.lookAfter(moves)
			questions++
			a.requireAClearQuestion(red.Question)
			if stack := red.View.Zone("stack"); stack != nil && stack.Look.Shape == "stack" && stack.Count > 0 {
				withStack++
				require.Contains(a, a.inView(".subjects p"), stack.Pieces[stack.Count-1].Name, "move %d", moves)
			}
		}
		seats[asked].Play(webtest.AnyMove(seats[asked].Question, rng.IntN))
	}
	return questions, withStack
}

func (a asking) requireAClearQuestion(question *runtime.Question) {
	require.Equal(a, question.Prompt.Text, a.inView(".status strong"))
	require.NotEmpty(a, a.inView(".verbs button"), question.Prompt.Text)
	require.True(a, read[bool](a.browser, `(({scrollWidth, clientWidth}) => scrollWidth <= clientWidth)(document.querySelector(".dock"))`), "the dock fits")
	if a.count(".felt .live") > 0 {
		// The caption of a roll may cover them for a moment.
		a.until("something lit to be in view at: "+question.Prompt.Text, func() bool { return a.inView(".felt .live") != "" })
	}
	for _, owner := range read[[]string](a.browser, `[...document.querySelectorAll(".others .seat:has(.zone .live)")].map(seat => seat.ariaLabel)`) {
		require.Contains(a, a.text(".signposts"), owner)
	}
	require.NotRegexp(a, `[a-z]\.[a-z0-9]|\b1 [a-z]+s\b|[a-z]=|x-?\dy`, read[string](a.browser, `document.querySelector(".actions").innerText`))
}
