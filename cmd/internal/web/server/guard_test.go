package server_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

// get always goes to the test's own server. Host and Origin are only headers.
func get(t *testing.T, site *webtest.Site, path, host, origin string) (int, string) {
	request, err := http.NewRequest(http.MethodGet, site.URL+path, nil)
	require.NoError(t, err)
	request.Host = host
	if origin != "" {
		request.Header.Set("Origin", origin)
	}
	status, reply, err := webtest.Send(request)
	require.NoError(t, err)
	return status, reply
}

func TestHostAndOriginAreChecked(t *testing.T) {
	public, err := server.ParseURL("https://games.example:443/")
	require.NoError(t, err)
	site := webtest.Start(t, webtest.Options{Server: server.Config{URL: public}})
	for _, c := range []struct {
		path, host, origin string
		status             int
	}{
		{"/", "localhost:8080", "", 200},
		{"/api/games", "[::1]:8080", "http://[::1]:8080", 200},
		{"/api/games", "games.example", "https://games.example", 200},
		{"/api/games", "", "https://games.example", 200},
		{"/", "other.example", "", 421},
		{"/api/games", "localhost.other.example", "http://localhost.other.example", 421},
		{"/api/games", "localhost:8080", "http://localhost:9090", 403},
		{"/api/games", "", "null", 403},
		{"/api/seat/updates", "", "https://other.example", 403},
	} {
		status, _ := get(t, site, c.path, c.host, c.origin)
		assert.Equal(t, c.status, status, "%+v", c)
	}
	_, err = server.ParseURL("https://games.example/grimoire")
	assert.ErrorContains(t, err, "no path")
}

func TestThePageComesUnderAStrictPolicy(t *testing.T) {
	response, err := http.Get(start(t).URL)
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Contains(t, response.Header.Get("Content-Security-Policy"), "default-src 'none'; script-src 'self';")
	assert.NotContains(t, response.Header.Get("Content-Security-Policy"), "unsafe")
	assert.Equal(t, "no-referrer", response.Header.Get("Referrer-Policy"))
}

func TestLinksAreNotInTheFile(t *testing.T) {
	options := webtest.Options{File: filepath.Join(t.TempDir(), "tables.db")}
	site := webtest.Start(t, options)
	links := site.Create(JSON{"game": "shazamm"})
	site.Expect(http.StatusNotFound, "seat/record", links["red"][1:], nil)
	site.Expect(http.StatusNotFound, "seat/record", "", nil)
	assert.Equal(t, "no table has this link", site.Open("guess").Error)
	site.Stop()
	data, err := os.ReadFile(options.File)
	require.NoError(t, err)
	assert.Contains(t, string(data), "game: shazamm")
	assert.NotContains(t, string(data), links["red"])
	assert.GreaterOrEqual(t, len(links["red"]), 26, "128 bits in base 32")
}

func TestBadPlansAreRefusedInWords(t *testing.T) {
	site := webtest.Start(t, webtest.Options{Tables: tables.Config{MaxTables: 1}})
	for words, plan := range map[string]JSON{
		"shazamm":          {"game": "shazam"},
		"no bot called":    {"game": "shazamm", "bots": []string{"mcts:1000000"}},
		"only 2 seats":     {"game": "shazamm", "bots": []string{"", "", "random"}},
		"a day at most":    {"game": "shazamm", "timer": 1 << 30},
		"24 characters":    {"game": "shazamm", "players": []string{strings.Repeat("a", 25), "b"}},
		"mana":             {"game": "shazamm", "options": JSON{"mana": "0"}},
		"names a file":     {"game": "shazamm", "variants": []string{"content/shazamm/variants/full-hand.yaml"}},
		"record:2: \\\"my": {"record": "game: shazamm\nvariants: [my.yaml]\nmoves: []"},
	} {
		assert.Contains(t, site.Expect(http.StatusUnprocessableEntity, "tables", "", plan), words)
	}
	site.Expect(http.StatusBadRequest, "tables", "", JSON{"game": "shazamm", "patches": JSON{"options.mana": "1"}})
	site.Expect(http.StatusRequestEntityTooLarge, "study", "", JSON{"record": strings.Repeat("#", 1536<<10)})

	link := site.Create(JSON{"game": "shazamm"})["red"]
	site.Expect(http.StatusTooManyRequests, "tables", "", JSON{"game": "shazamm"})
	for range 8 {
		assert.Empty(t, site.Open(link).Error)
	}
	assert.Contains(t, site.Open(link).Error, "at most 8 windows")
}

func TestOnlyPicturesLeaveALibrary(t *testing.T) {
	dir, options := counterLibrary(t)
	outside := t.TempDir()
	write(t, dir, "content/counter/art/cat.svg", "<svg/>")
	write(t, dir, "private.png", "private")
	write(t, outside, "photo.png", "private")
	require.NoError(t, os.Symlink(filepath.Join(outside, "photo.png"), filepath.Join(dir, "content/counter/link.png")))
	site := webtest.Start(t, options)
	_, picture := get(t, site, "/pictures/content/counter/art/cat.svg", "", "")
	assert.Equal(t, "<svg/>", picture)
	for _, path := range []string{"content/counter/game.yaml", "private.png", "content/%2e%2e/private.png", "content/counter/link.png"} {
		status, _ := get(t, site, "/pictures/"+path, "", "")
		assert.Equal(t, http.StatusNotFound, status, path)
	}
}
