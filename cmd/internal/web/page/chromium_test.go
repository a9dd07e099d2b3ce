package page_test

import (
	"context"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

// chromium is a process, which takes seconds to start.
type chromium struct {
	once sync.Once
	ctx  context.Context
	err  error
	stop func()
}

// Tests share one. Each site has a port of its own, and so a storage of its own.
var shared chromium

func TestMain(m *testing.M) {
	defer shared.close()
	m.Run()
}

func chromiumWith(t *testing.T, flags []chromedp.ExecAllocatorOption) context.Context {
	c, path := &shared, testenv.Tool(t, "chromium")
	if len(flags) > 0 {
		c = &chromium{}
		t.Cleanup(c.close)
	}
	c.once.Do(func() { c.start(path, flags) })
	require.NoError(t, c.err)
	return c.ctx
}

func (c *chromium) start(path string, flags []chromedp.ExecAllocatorOption) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("force-prefers-reduced-motion", true), chromedp.WSURLReadTimeout(webtest.Patience), chromedp.StartTimeout(webtest.Patience))
	// Left alone, it starts renderers for its own address bar, for the next page and for the last one.
	options = append(options, chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("disable-features", "Translate,BackForwardCache,SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), append(options, flags...)...)
	ctx, cancel := chromedp.NewContext(allocator)
	c.ctx, c.err = ctx, chromedp.Do(ctx)
	c.stop = func() {
		_ = chromedp.Cancel(ctx)
		cancel()
		release()
	}
}

func (c *chromium) close() {
	if c.stop != nil {
		c.stop()
	}
}
