package server_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

func speaking(site *webtest.Site, languages string) webtest.Client {
	client := site.Client
	client.Languages = languages
	return client
}

func TestEachBrowserAtATableReadsItsOwnLanguage(t *testing.T) {
	site := start(t)
	links := speaking(site, "de").Create(JSON{"game": "shazamm"})
	red, green := speaking(site, "fr, de-CH;q=0.8, en;q=0.5").Open(links["red"]), speaking(site, "en-GB, de;q=0.9").Open(links["green"])
	assert.Contains(t, red.Expect(http.StatusConflict, "seat/move", red.Link, red.Answer("play bid=51")), "muss")
	assert.Contains(t, green.Expect(http.StatusConflict, "seat/move", green.Link, green.Answer("play bid=51")), "must be")
	red.Play("play bid=4")
	green.Play("play bid=9")
	for _, w := range []*webtest.Window{red, green} {
		w.Until(func() bool { return w.Moves == 2 })
	}
	assert.Contains(t, red.Text(), "red bietet 4\ngreen bietet 9\n")
	assert.Contains(t, green.Text(), "red bids 4\ngreen bids 9\n")
	assert.Contains(t, red.Expect(http.StatusOK, "seat/remarks", red.Link, nil), "green bietet 9")
	assert.Contains(t, green.Expect(http.StatusOK, "seat/remarks", green.Link, nil), "green bids 9")
	assert.Contains(t, speaking(site, "de").Open(links[""]).Text(), "red bietet 4\n")
	assert.Contains(t, speaking(site, ";;q=x").Open(links[""]).Text(), "red bids 4\n")
	assert.Equal(t, green.Record(links[""]), red.Record(links[""]))
}

func TestAServerMaySetTheLanguageForAll(t *testing.T) {
	site := webtest.Start(t, webtest.Options{Server: server.Config{Language: "de"}})
	assert.Contains(t, speaking(site, "en").Expect(http.StatusOK, "words", "", nil), `"code":"de"`)
	assert.Contains(t, speaking(site, "en").Expect(http.StatusOK, "describe", "", JSON{"game": "shazamm"}), "Verstärkung")
}
