package server_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

func summary(site *webtest.Site, link string) *tables.Summary {
	return webtest.Decode[struct{ Tables []*tables.Summary }](site.T, site.Expect(http.StatusOK, "tables/summary", "", JSON{"links": []string{link}})).Tables[0]
}

func open(site *webtest.Site, plan JSON) tables.Opened {
	return webtest.Decode[tables.Opened](site.T, site.Expect(http.StatusOK, "tables", "", plan))
}

func TestAKeyOpensOneTableHoweverOftenItIsSent(t *testing.T) {
	site := start(t)
	plan := JSON{"game": "shazamm", "bots": []string{"", "random"}, "key": "0123456789abcdef0123456789abcdef"}
	assert.Equal(t, open(site, plan), open(site, plan))
	all, _, err := site.Store.Count("")
	require.NoError(t, err)
	assert.Equal(t, 1, all)
	site.Expect(http.StatusUnprocessableEntity, "tables", "", JSON{"game": "shazamm", "key": "1"})
}

func TestAnOpenerDeletesATableButNoPlayedGame(t *testing.T) {
	site := start(t)
	unplayed, played := open(site, JSON{"game": "shazamm"}), open(site, JSON{"game": "shazamm"})
	red := site.Open(played.Seats[0].Link)
	red.Play("play bid=4")
	assert.Equal(t, "new", summary(site, unplayed.Owner).State)
	standing := summary(site, red.Link)
	assert.Equal(t, "playing", standing.State)
	assert.Equal(t, []tables.Standing{{Player: "red"}, {Player: "green", Asked: true}}, standing.Seats)

	site.Expect(http.StatusForbidden, "tables/delete", red.Link, JSON{})
	site.Expect(http.StatusNotFound, "tables/delete", "", JSON{})
	assert.JSONEq(t, `{"kept": false}`, site.Expect(http.StatusOK, "tables/delete", unplayed.Owner, JSON{}))
	assert.JSONEq(t, `{"kept": true}`, site.Expect(http.StatusOK, "tables/delete", played.Owner, JSON{}))
	red.Until(func() bool { return strings.Contains(red.Error, "deleted") })
	assert.Nil(t, summary(site, red.Link))
	site.Expect(http.StatusNotFound, "seat/record", red.Link, nil)
	left, err := site.Store.List()
	require.NoError(t, err)
	require.Len(t, left, 1)
	rec, err := tables.Export(site.Store, left[0].ID)
	require.NoError(t, err)
	assert.Contains(t, string(rec.Marshal()), "red: play bid=4")
}

func TestOnlyTablesThatNobodyHasPlayedExpire(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Options{Tables: tables.Config{Expiry: 2 * time.Second, Tidying: 20 * time.Millisecond}})
	waiting := site.Open(site.Create(JSON{"game": "shazamm"})["red"])
	played := site.Create(JSON{"game": "shazamm"})["red"]
	site.Expect(http.StatusOK, "seat/move", played, JSON{"question": 1, "move": "play bid=1"})
	left := site.Open(site.Create(JSON{"game": "shazamm", "bots": []string{"", "random"}})["red"])
	left.Until(func() bool { return left.Moves == 1 })
	left.Close()
	require.Eventually(t, func() bool { return summary(site, left.Link) == nil }, webtest.Patience, 20*time.Millisecond)
	assert.Zero(t, summary(site, played).Expires)
	assert.NotZero(t, summary(site, waiting.Link).Expires)
}

// isAtRest reports that a table makes no move for a while.
func isAtRest(site *webtest.Site, link string, while time.Duration) bool {
	before := summary(site, link).Moves
	time.Sleep(while)
	return summary(site, link).Moves == before
}

func TestBotsAloneRestWhileNobodyWatches(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Options{Tables: tables.Config{Pace: tables.Pace{Move: 10 * time.Millisecond}}})
	link := site.Create(JSON{"game": "shazamm", "bots": []string{"random", "random"}, "options": JSON{"bridge": "99"}})[""]
	site.Record(link)
	assert.True(t, isAtRest(site, link, 200*time.Millisecond))
	for range 2 {
		onlooker := site.Open(link)
		moves := onlooker.Moves
		onlooker.Until(func() bool { return onlooker.Moves > moves })
		onlooker.Close()
		require.Eventually(t, func() bool { return isAtRest(site, link, 200*time.Millisecond) }, webtest.Patience, time.Millisecond)
		assert.Equal(t, "playing", summary(site, link).State)
	}
}

// from posts to the test's own server. The address is only a header, as a proxy would add it.
func from(site *webtest.Site, address, route, link, body string) *http.Response {
	request, err := http.NewRequest(http.MethodPost, site.URL+"/api/"+route, strings.NewReader(body))
	require.NoError(site.T, err)
	request.Header = http.Header{"Content-Type": {"application/json"}, "X-Forwarded-For": {address}, "Authorization": {"Bearer " + link}}
	response, err := http.DefaultClient.Do(request)
	require.NoError(site.T, err)
	response.Body.Close()
	return response
}

func behindAProxy(t *testing.T, config tables.Config) *webtest.Site {
	_, options := counterLibrary(t)
	options.Tables, options.Server.Proxies = config, []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	return webtest.Start(t, options)
}

func TestEachClientHasAnAllowanceOfItsOwn(t *testing.T) {
	site := behindAProxy(t, tables.Config{})
	create := func(address string) *http.Response { return from(site, address, "tables", "", `{"game": "counter"}`) }
	for i := range 30 {
		require.Equal(t, http.StatusOK, create(fmt.Sprintf("2001:db8::%x", i)).StatusCode)
	}
	for _, address := range []string{"2001:db8::ffff", "192.0.2.9, 2001:db8::1", "2001:db8::1, 127.0.0.1"} {
		refused := create(address)
		assert.Equal(t, http.StatusTooManyRequests, refused.StatusCode, address)
		assert.NotEmpty(t, refused.Header.Get("Retry-After"))
	}
	assert.Equal(t, http.StatusOK, create("2001:db8:0:1::1").StatusCode)

	link := site.Create(JSON{"game": "counter"})["red"]
	untilRefused := func(address, route, body string) (count int) {
		for ; from(site, address, route, link, body).StatusCode == http.StatusOK; count++ {
			require.Less(t, count, 5000)
		}
		return count
	}
	assert.InDelta(t, 35, untilRefused("192.0.2.1", "seat/chat", `{"text": "spam"}`), 5)
	assert.GreaterOrEqual(t, untilRefused("192.0.2.2", "seat/check", `{"move": "add 1"}`), 300)
	site.Open(link).Play("add 1")
}

func TestAClientHasFewUploadsUnderWay(t *testing.T) {
	site := behindAProxy(t, tables.Config{})
	var uploads []net.Conn
	for range 32 {
		upload, err := net.Dial("tcp", strings.TrimPrefix(site.URL, "http://"))
		require.NoError(t, err)
		defer upload.Close()
		fmt.Fprint(upload, "POST /api/study HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 192.0.2.1\r\n"+
			"Content-Type: application/json\r\nContent-Length: 1000\r\nExpect: 100-continue\r\n\r\n")
		line, err := bufio.NewReader(upload).ReadString('\n')
		require.NoError(t, err)
		require.Contains(t, line, "100 Continue", "the server waits for the body")
		uploads = append(uploads, upload)
	}
	describe := func(address string) int { return from(site, address, "describe", "", `{"game": "counter"}`).StatusCode }
	assert.Equal(t, http.StatusTooManyRequests, describe("192.0.2.1"))
	assert.Equal(t, http.StatusOK, describe("192.0.2.2"))
	uploads[0].Close()
	require.Eventually(t, func() bool { return describe("192.0.2.1") == http.StatusOK }, webtest.Patience, 50*time.Millisecond)
}

func TestOneClientCannotFillTheFile(t *testing.T) {
	site := behindAProxy(t, tables.Config{MaxTables: 20})
	var statuses []int
	for _, address := range []string{"192.0.2.1", "192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"} {
		statuses = append(statuses, from(site, address, "tables", "", `{"game": "counter"}`).StatusCode)
	}
	assert.Equal(t, []int{200, 200, 429, 200}, statuses)
}

func TestLoopbackHasNoLimitsAndAStrangersHeaderNoWeight(t *testing.T) {
	_, options := counterLibrary(t)
	options.Tables.MaxTables = 10
	for proxy, second := range map[string]int{"": http.StatusOK, "192.0.2.0/24": http.StatusTooManyRequests} {
		options.File, options.Server.Proxies = "", nil
		if prefix, err := server.ParseProxy(proxy); err == nil {
			options.Server.Proxies = []netip.Prefix{prefix}
		}
		site := webtest.Start(t, options)
		assert.Equal(t, http.StatusOK, from(site, "198.51.100.1", "tables", "", `{"game": "counter"}`).StatusCode)
		assert.Equal(t, second, from(site, "198.51.100.2", "tables", "", `{"game": "counter"}`).StatusCode, proxy)
	}
}

func TestAnInternationalNameIsAnsweredInPunycode(t *testing.T) {
	public, err := server.ParseURL("https://Spiele.MÜNCHEN.example")
	require.NoError(t, err)
	site := webtest.Start(t, webtest.Options{Server: server.Config{URL: public}})
	status, lobby := get(t, site, "/api/games", "spiele.xn--mnchen-3ya.example", "https://spiele.xn--mnchen-3ya.example")
	assert.Equal(t, http.StatusOK, status)
	assert.Contains(t, lobby, `"url":"https://spiele.xn--mnchen-3ya.example"`)
}

func TestOnlookersWhoComeLateReadTheSameLog(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "shazamm"})
	red, green := site.Open(links["red"]), site.Open(links["green"])
	var onlookers []*webtest.Window
	for bid := range 4 {
		onlookers = append(onlookers, site.Open(links[""]))
		red.Play(fmt.Sprint("play bid=", bid+1))
		green.Play("play bid=2")
	}
	for _, w := range onlookers {
		w.Until(func() bool { return w.Moves == 8 })
		assert.Equal(t, onlookers[0].Lines, w.Lines)
		assert.Equal(t, 4, strings.Count(w.Text(), "red bids"))
	}
}
