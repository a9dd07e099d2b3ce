package page_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/internal/web/webtest"
)

// browser is one Chromium process with one tab. It uses real clicks and keys.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T, width, height int64) *browser {
	webtest.Heavy(t)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testenv.Tool(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("force-prefers-reduced-motion", true), chromedp.WSURLReadTimeout(webtest.Patience), chromedp.StartTimeout(webtest.Patience))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	b := &browser{t, ctx}
	b.do(chromedp.EmulateViewport(width, height))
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
		release()
	})
	return b
}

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
	for end := time.Now().Add(webtest.Patience); !holds(); time.Sleep(10 * time.Millisecond) {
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

func (b *browser) moves() int {
	return read[int](b, `Number(document.querySelector(".room")?.dataset.moves ?? -1)`)
}

// clickAnyMove clicks what is lit until a move is made. It knows no game.
func (b *browser) clickAnyMove(rng *rand.Rand) {
	b.t.Helper()
	const lit = `.live, .verbs .whole, .dial [data-id^="more"]`
	before := b.moves()
	for clicks := 0; b.count(yourTurn) > 0 && b.moves() == before; clicks++ {
		require.Less(b.t, clicks, 100, "no move comes of clicking: %s", b.text(".dock, .note"))
		if b.count(".picked") > 0 && b.count(".verbs .primary") > 0 {
			b.click(".verbs .primary")
		} else {
			n := b.count(lit)
			require.Positive(b.t, n, "nothing is lit: %s", b.text(".dock"))
			b.do(chromedp.MouseClickXY(b.point(lit, rng.IntN(n))))
		}
	}
	b.until("the move to count", func() bool {
		require.Zero(b.t, b.count(".note .citation, .note .problem"), "a lit move was refused: %s", b.text(".note"))
		return b.moves() > before
	})
}
