package page_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

// browser is one window of Chromium. It uses real clicks and keys.
type browser struct {
	t   *testing.T
	ctx context.Context
}

// newBrowser opens a window. Only one that needs flags gets a process of its own.
func newBrowser(t *testing.T, width, height int64, flags ...chromedp.ExecAllocatorOption) *browser {
	webtest.Heavy(t)
	ctx, cancel := chromedp.NewContext(chromiumWith(t, flags))
	b := &browser{t, ctx}
	b.do(chromedp.EmulateViewport(width, height), keepFocus)
	messages, drained := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("the page reports: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		_ = chromedp.Cancel(ctx)
		cancel()
		<-drained
	})
	return b
}

// keepFocus keeps another test's new window from taking it.
var keepFocus = chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
	_, err := cdp.Call(ctx, target, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return err
})

// in gives the same tab to a subtest.
func (b *browser) in(t *testing.T) *browser { return &browser{t, b.ctx} }

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, steps...))
}

func (b *browser) visit(address string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

// read evaluates an expression, in which each %s is a value.
func read[T any](b *browser, expression string, values ...any) T {
	b.t.Helper()
	for _, value := range values {
		literal, _ := json.Marshal(value)
		expression = strings.Replace(expression, "%s", string(literal), 1)
	}
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	require.NoError(b.t, err)
	return result
}

func (b *browser) count(selector string) int {
	return read[int](b, "document.querySelectorAll(%s).length", selector)
}

func (b *browser) text(selector string) string {
	return read[string](b, `[...document.querySelectorAll(%s)].map(e => e.textContent).join("\n")`, selector)
}

func (b *browser) until(what string, holds func() bool) {
	b.t.Helper()
	for end := time.Now().Add(webtest.Patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			b.t.Fatalf("waited in vain for %s; the page says: %s", what, b.text(".dock, .note, .problem"))
		}
	}
}

func (b *browser) await(selector string) {
	b.t.Helper()
	b.until(selector, func() bool { return b.count(selector) > 0 })
}

// point scrolls to the n-th match, and finds its middle. It fails if something covers that.
func (b *browser) point(selector string, n int) (x, y float64) {
	b.t.Helper()
	var at []float64
	b.until("a clear view of "+selector, func() bool {
		at = read[[]float64](b, `(() => {
			const element = document.querySelectorAll(%s)[%s];
			if (!element) return [];
			element.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
			const box = element.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
			return element.contains(document.elementFromPoint(x, y)) ? [x, y] : [];
		})()`, selector, n)
		return len(at) > 0
	})
	return at[0], at[1]
}

func (b *browser) click(selector string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.point(selector, 0)))
}

// choose sets a field or a menu as typing would.
func (b *browser) choose(selector, value string) {
	b.t.Helper()
	b.await(selector)
	read[bool](b, `(() => {
		const field = document.querySelector(%s);
		field.value = %s;
		return ["input", "change"].every(type => field.dispatchEvent(new Event(type, {bubbles: true})));
	})()`, selector, value)
}

const yourTurn = `.dock[data-mood="yours"]`

const lit = `.live, .verbs .whole, .dial [data-id^="more"], .good [data-id^="more"]:enabled, .verbs:not(:has([data-id="clear"])) .unfinished`

// sight is what a player takes in at a glance.
type sight struct {
	Moves, Lit                    int
	Yours, Whole, Ended, Watching bool
	Refusal                       string
}

func (b *browser) look() sight {
	return read[sight](b, `(() => {
		const $ = selector => document.querySelector(selector);
		return {Moves: Number($(".room")?.dataset.moves ?? -1), Lit: document.querySelectorAll(%s).length, Yours: !!$(%s),
			Watching: !!$(".status")?.textContent.startsWith("Watch"), Whole: !!($('[data-id="clear"]') && $(".verbs .primary")),
			 Ended: !!$(".result"), Refusal: $(".note .citation, .note .problem")?.textContent ?? ""};
	})()`, lit, yourTurn)
}

// lookAfter waits until the page shows a number of moves, and any glimpse has passed.
func (b *browser) lookAfter(moves int) (seen sight) {
	b.t.Helper()
	b.until("the move to be pushed", func() bool {
		seen = b.look()
		require.Empty(b.t, seen.Refusal, "a lit move was refused")
		return seen.Moves == moves && !seen.Watching
	})
	return seen
}

// clickAnyMove clicks what is lit until a move is made. It knows no game.
func (b *browser) clickAnyMove(seen sight, rng *rand.Rand) {
	b.t.Helper()
	for clicks, before := 0, seen.Moves; seen.Yours && seen.Moves == before; clicks, seen = clicks+1, b.look() {
		require.Empty(b.t, seen.Refusal, "a lit move was refused")
		if clicks == 100 || !seen.Whole && seen.Lit == 0 {
			b.t.Fatalf("no move comes of clicking: %s", b.text(".dock"))
		}
		if seen.Whole {
			b.click(".verbs .primary")
		} else {
			b.do(chromedp.MouseClickXY(b.point(lit, rng.IntN(seen.Lit))))
		}
	}
}
