package page_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

func TestAGermanBrowserInChromium(t *testing.T) {
	b, site := newBrowser(t, 390, 800, chromedp.Flag("accept-lang", "de-DE,de")), webtest.Start(t, webtest.Options{})
	b.visit(site.URL + "/#seat=" + site.Create(webtest.JSON{"game": "shazamm"})["red"])
	b.await(".seat.own")
	assert.Equal(t, "de", read[string](b, "document.documentElement.lang"))
	assert.Contains(t, b.text("body"), "Scheinzauber")
	assert.NotRegexp(t, `(?i)\b(the|you|your|and|cards|menu)\b`, b.text("body"))
	assert.Equal(t, 390, read[int](b, "document.documentElement.scrollWidth"), "longer words fit a phone")
	b.await(".dial")
	assert.Zero(t, read[int](b, `(dock => dock.scrollWidth - dock.clientWidth)(document.querySelector(".dock"))`))

	b.visit(site.URL + "/#seat=unknown")
	b.await(`.dock[data-mood="trouble"]`)
	assert.Contains(t, b.text(".status"), "keinen Tisch")
}
