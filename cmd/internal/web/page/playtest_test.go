package page_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

// enter types into a field, and presses Enter.
func (b *browser) enter(selector, text string) {
	b.t.Helper()
	b.click(selector)
	b.do(chromedp.KeyEvent(text + "\r"))
}

func (b *browser) awaitWords(selector, words string) {
	b.t.Helper()
	b.until(words, func() bool { return strings.Contains(b.text(selector), words) })
}

func (b *browser) fromMenu(id string) {
	b.t.Helper()
	b.click(`[data-id="menu"]`)
	b.click(`.menu [data-id="` + id + `"]`)
}

func TestThePlaytestLoopOnAPhone(t *testing.T) {
	t.Parallel()
	phone, site := newBrowser(t, 390, 800), webtest.Start(t, webtest.Options{})
	links := site.Create(webtest.JSON{"game": "shazamm"})
	green := site.Open(links["green"])
	phone.visit(site.URL + "/#seat=" + links["red"])
	phone.await(yourTurn)

	t.Run("chat is text", func(t *testing.T) {
		b := phone.in(t)
		site.Expect(http.StatusOK, "seat/chat", green.Link, webtest.JSON{"text": "<img src=x> good luck"})
		b.awaitWords(`[data-id="panel chat"] .unread`, "1")
		b.click(`[data-id="panel chat"]`)
		assert.Contains(t, b.text(".chat li"), "<img src=x> good luck")
		assert.Zero(t, b.count(".chat img"))
		b.enter(".chat input", "and to you")
		green.Until(func() bool { return len(green.Chat) > 0 && green.Chat[len(green.Chat)-1].Text == "and to you" })
		b.enter(".chat input", links["red"])
		b.awaitWords(".chat .problem", "holds a seat's link")
		b.click(`[data-id="panel chat"]`)
	})

	t.Run("a take-back needs consent, and says what it would give away", func(t *testing.T) {
		b := phone.in(t)
		site.Open(links["red"]).Play("play bid=7")
		green.Play("play bid=3")
		site.Expect(http.StatusOK, "seat/takeback", green.Link, webtest.JSON{})
		b.awaitWords(".take-back", "green asks to take back their last move.")
		assert.Contains(t, b.text(".take-back"), "Someone has learnt a secret since")
		b.click(`[data-id="refuse"]`)
		green.Until(func() bool { return green.TakeBack != nil && green.TakeBack.Failed == "refused" })

		b.fromMenu("take back")
		b.click(`[data-id="really take back"]`)
		b.awaitWords(".take-back", "Waiting for green.")
		green.Until(func() bool { return green.TakeBack != nil && green.TakeBack.Player == "red" })
		site.Expect(http.StatusOK, "seat/consent", green.Link, webtest.JSON{"id": green.TakeBack.ID, "agree": true})
		b.awaitWords(".log", "red takes a move back")
		assert.NotContains(t, b.text(".log"), "bids")
		assert.Empty(t, b.text(".take-back"))
		b.await(yourTurn)
	})

	t.Run("a remark, a rating and a rematch", func(t *testing.T) {
		b := phone.in(t)
		site.Open(links["red"]).Play("play bid=9")
		site.Open(green.Link).Play("play bid=2")
		b.fromMenu("remark")
		b.awaitWords(".notebook select", "Move 1: red bids 9")
		b.choose(".notebook select", "1")
		b.enter(".notebook input", "too dear")
		b.awaitWords(".pinned", "too dear")
		b.click(`.notebook [aria-label="Close"]`)

		site.Expect(http.StatusOK, "seat/move", green.Link, webtest.JSON{"move": "resign"})
		b.click(`[data-id="stars 4"]`)
		b.enter(".postgame input", "tense")
		b.awaitWords(".postgame .given", "tense")
		assert.Equal(t, 4, b.count(".stars .lit"))
		record := site.Record(links[""])
		assert.Contains(t, record, "{player: red, move: 1, text: too dear}")
		assert.Contains(t, record, "{player: red, stars: 4, text: tense}")

		next := webtest.Decode[struct{ Link string }](t, site.Expect(http.StatusOK, "seat/rematch", green.Link, webtest.JSON{}))
		b.awaitWords(".rematch", "At the next table: green")
		b.click(`[data-id="rematch"]`)
		again := site.Open(next.Link)
		again.Until(func() bool { return again.Seats[1].Player == "red" && again.Seats[1].Online })
		b.await(yourTurn)
	})

	t.Run("the log says that a timer ran out", func(t *testing.T) {
		b := phone.in(t)
		links := site.Create(webtest.JSON{"game": "turnier", "timer": 1, "bots": []string{"", "random"}})
		b.visit(site.URL + "/#seat=" + links["red"])
		b.awaitWords(".log .told-timeout", "red runs out of time, so the table makes the move")
		b.awaitWords(".log .told-timeout + .told-move", "red chooses")
	})
}
