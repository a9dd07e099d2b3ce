package server_test

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/playtest"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

func notesOf(site *webtest.Site, link string) playtest.Notes {
	records, err := record.Parse("download", []byte(site.Record(link)))
	require.NoError(site.T, err)
	return playtest.Read(records[0])
}

// request asks for a take-back, and returns it as another seat sees it.
func request(site *webtest.Site, asker, other string) *tables.TakeBack {
	site.Expect(http.StatusOK, "seat/takeback", asker, JSON{})
	w := site.Open(other)
	defer w.Close()
	require.NotNil(site.T, w.TakeBack)
	return w.TakeBack
}

func TestChatIsTextWithLimitsAndOutlastsARestart(t *testing.T) {
	options := webtest.Options{File: filepath.Join(t.TempDir(), "tables.db")}
	site := webtest.Start(t, options)
	links := site.Create(JSON{"game": "shazamm"})
	green := site.Open(links["green"])
	site.Expect(http.StatusOK, "seat/chat", links["red"], JSON{"text": " {green.hand}\n\x1b[2J\u202e%s "})
	green.Until(func() bool { return green.Chat != nil })
	assert.Equal(t, []tables.Message{{Player: "red", Text: "{green.hand} [2J %s"}}, green.Chat)

	for _, text := range []string{"", " \n", strings.Repeat("é", 501), "come to " + site.URL + "/#seat=" + links["red"]} {
		site.Expect(http.StatusUnprocessableEntity, "seat/chat", links["red"], JSON{"text": text})
	}
	site.Expect(http.StatusForbidden, "seat/chat", links[""], JSON{"text": "bid 9!"})
	site.Expect(http.StatusBadRequest, "seat/chat", links["red"], JSON{"text": "I resign", "player": "green"})
	for i := range 200 {
		site.Expect(http.StatusOK, "seat/chat", links["green"], JSON{"text": fmt.Sprint("message ", i)})
	}
	site.Stop()
	site = webtest.Start(t, options)
	chat := site.Open(links[""]).Chat
	require.Len(t, chat, 200)
	assert.Equal(t, "message 0", chat[0].Text)
	site.Expect(http.StatusOK, "seat/move", links["red"], JSON{"move": "resign"})
	assert.NotContains(t, site.Record(links[""]), "message")
}

func TestNotesReachOtherSeatsOnlyAtTheEnd(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "shazamm"})
	red, green := site.Open(links["red"]), site.Open(links["green"])
	time.Sleep(200 * time.Millisecond)
	red.Play("play bid=7")
	green.Play("play bid=3")
	red.Play("play bid=41")
	seenByGreen := func() string {
		return site.Record(green.Link) + site.Record(links[""]) + site.Expect(http.StatusOK, "seat/remarks", green.Link, nil) + site.Open(green.Link).Raw
	}
	before := seenByGreen()
	site.Expect(http.StatusOK, "seat/remarks", red.Link, JSON{"move": 3, "text": "all in: yes # 007"})
	assert.Equal(t, before, seenByGreen())
	assert.NotContains(t, before, "meta")
	assert.JSONEq(t, `{"remarks": [], "moves": [{"number": 1, "player": "red", "text": "red bids 7"},
		{"number": 2, "player": "green", "text": "green bids 3"}, {"number": 3, "player": "red"}]}`, site.Expect(http.StatusOK, "seat/remarks", green.Link, nil))
	remarks := []playtest.Remark{{Player: "red", Move: 3, Text: "all in: yes # 007"}}
	assert.Equal(t, playtest.Notes{Remarks: remarks, Times: map[int]playtest.Time{}}, notesOf(site, red.Link))

	site.Expect(http.StatusUnprocessableEntity, "seat/remarks", red.Link, JSON{"move": 4, "text": "too soon"})
	site.Expect(http.StatusUnprocessableEntity, "seat/rating", red.Link, JSON{"stars": 3})
	site.Expect(http.StatusOK, "seat/move", green.Link, JSON{"move": "resign"})
	site.Expect(http.StatusUnprocessableEntity, "seat/rating", red.Link, JSON{"stars": 6})
	site.Expect(http.StatusForbidden, "seat/rating", links[""], JSON{"stars": 1})
	site.Expect(http.StatusOK, "seat/rating", red.Link, JSON{"stars": 2})
	site.Expect(http.StatusOK, "seat/rating", red.Link, JSON{"stars": 5, "text": "I won"})
	notes := notesOf(site, green.Link)
	assert.Equal(t, remarks, notes.Remarks)
	assert.Equal(t, []playtest.Rating{{Player: "red", Stars: 5, Text: "I won"}}, notes.Ratings)
	assert.Len(t, notes.Times, 4)
	assert.GreaterOrEqual(t, notes.Times[1].Seconds, 0.2)
}

func TestATakeBackNeedsEveryoneAndOutlastsARestart(t *testing.T) {
	options := webtest.Options{File: filepath.Join(t.TempDir(), "tables.db")}
	site := webtest.Start(t, options)
	links := site.Create(JSON{"game": "turnier", "players": []string{"red", "green", "blue"}, "options": JSON{"first": "red"}})
	site.Expect(http.StatusUnprocessableEntity, "seat/takeback", links["red"], JSON{})
	red := site.Open(links["red"])
	stale := red.Answer("choose wizard=frost")
	red.Play("choose wizard=ember")
	site.Expect(http.StatusOK, "seat/remarks", red.Link, JSON{"move": 1, "text": "a slip"})

	asked := request(site, red.Link, links["green"])
	assert.Equal(t, []string{"green", "blue"}, asked.Awaited)
	assert.False(t, asked.Drew || asked.Disclosed)
	agree := JSON{"id": asked.ID, "agree": true}
	site.Expect(http.StatusForbidden, "seat/consent", links[""], agree)
	site.Expect(http.StatusConflict, "seat/consent", links["blue"], JSON{"id": asked.ID + 1, "agree": true})
	for _, player := range []string{"red", "green", "green"} {
		site.Expect(http.StatusOK, "seat/consent", links[player], agree)
	}
	assert.Equal(t, 1, site.Open(links[""]).Moves)
	site.Expect(http.StatusOK, "seat/consent", links["blue"], agree)
	red.Until(func() bool { return red.Moves == 0 })
	assert.NotContains(t, red.Text(), "chooses")
	assert.True(t, strings.HasSuffix(red.Text(), "red takes a move back\n"))

	site.Stop()
	site = webtest.Start(t, options)
	again := site.Open(red.Link)
	assert.Equal(t, red.Text(), again.Text())
	site.Expect(http.StatusConflict, "seat/move", red.Link, stale)
	again.Play("choose wizard=frost")
	assert.Equal(t, []playtest.Remark{{Player: "red", Text: "a slip", TakenBack: true}}, notesOf(site, red.Link).Remarks)
}

func TestAMoveStandsUnlessAllAgree(t *testing.T) {
	site := webtest.Start(t, webtest.Options{Tables: tables.Config{Pace: tables.Pace{Consent: 500 * time.Millisecond}}})
	links := site.Create(JSON{"game": "shazamm"})
	red := site.Open(links["red"])
	red.Play("play bid=44")
	site.Expect(http.StatusOK, "seat/takeback", red.Link, JSON{})
	red.Until(func() bool { return red.TakeBack != nil && red.TakeBack.Failed == "unanswered" })
	assert.Contains(t, site.Expect(http.StatusUnprocessableEntity, "seat/takeback", red.Link, JSON{}), "after the next move")

	site = start(t)
	links = site.Create(JSON{"game": "shazamm"})
	site.Open(links["red"]).Play("play bid=44")
	asked := request(site, links["red"], links["green"])
	assert.Equal(t, tables.TakeBack{ID: asked.ID, Player: "red", Moves: 1, Awaited: []string{"green"}}, *asked, "a sealed move stays sealed")
	green := site.Open(links["green"])
	green.Play("play bid=1")
	assert.Equal(t, "overtaken", green.TakeBack.Failed)
	site.Expect(http.StatusConflict, "seat/consent", green.Link, JSON{"id": asked.ID, "agree": true})

	asked = request(site, links["red"], green.Link)
	assert.True(t, asked.Disclosed, "the bids have been opened")
	assert.Contains(t, asked.Lines, "green bids 1")
	site.Expect(http.StatusOK, "seat/consent", green.Link, JSON{"id": asked.ID, "agree": false})
	assert.Equal(t, 2, site.Open(links[""]).Moves)
	site.Expect(http.StatusOK, "seat/move", green.Link, JSON{"move": "resign"})
	assert.Contains(t, site.Expect(http.StatusUnprocessableEntity, "seat/takeback", links["red"], JSON{}), "the game is over")
}

func TestNobodyBidsAgainAgainstAKnownBid(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "shazamm"})
	red, green := site.Open(links["red"]), site.Open(links["green"])
	first := red.Answer("play bid=7")
	red.Play("play bid=7")
	green.Play("play bid=3")
	asked := request(site, green.Link, red.Link)
	assert.Equal(t, 2, asked.Moves)
	site.Expect(http.StatusOK, "seat/consent", red.Link, JSON{"id": asked.ID, "agree": true})
	assert.NotNil(t, site.Open(red.Link).Question)
	site.Expect(http.StatusConflict, "seat/move", red.Link, first)
}

func TestSealedAnswersAreTakenBackAfterAnotherHasResigned(t *testing.T) {
	dir, options := counterLibrary(t)
	write(t, dir, "content/counter/game.yaml", strings.Replace(counterYAML, "players: 1", "players: 3", 1))
	write(t, dir, "scripts/counter/main.lua", `function steps.setup() return "turn" end
function steps.turn()
  ask_sealed(players, function() return offer.add(number(1, 9)) end)
  return "turn"
end`)
	site := webtest.Start(t, options)
	links := site.Create(JSON{"game": "counter"})
	site.Expect(http.StatusOK, "seat/move", links["blue"], JSON{"move": "resign"})
	for _, player := range []string{"red", "green", "red", "green"} {
		site.Open(links[player]).Play("add 2")
	}
	asked := request(site, links["green"], links["red"])
	assert.Equal(t, 2, asked.Moves)
	assert.Equal(t, []string{"red"}, asked.Awaited)
}

func TestATakeBackForetellsNoDraw(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "turnier", "players": []string{"red", "green"}, "options": JSON{"first": "red"}})
	red, green := site.Open(links["red"]), site.Open(links["green"])
	red.Play("choose wizard=ember")
	green.Play("choose wizard=frost")
	red.Until(func() bool { return red.Moves == 2 })
	hand, draws := red.View.Zone("red.hand"), map[string]bool{}
	for range 8 {
		red.Play("draw deck=spells")
		drawn := red.View.Zone("red.hand")
		draws[fmt.Sprint(drawn.Pieces)] = true
		asked := request(site, red.Link, green.Link)
		require.True(t, asked.Drew && asked.Disclosed)
		for _, piece := range drawn.Pieces {
			assert.NotContains(t, strings.Join(asked.Lines, "\n"), piece.Name)
		}
		site.Expect(http.StatusOK, "seat/consent", green.Link, JSON{"id": asked.ID, "agree": true})
		red.Until(func() bool { return red.Moves == 2 })
		require.Equal(t, hand, red.View.Zone("red.hand"), "what was dealt before stays")
	}
	assert.Greater(t, len(draws), 1)
}

func TestATakeBackBringsNoGlimpseBackAndHidesNoNewOne(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "schatten", "players": []string{"red", "green"}})
	red := site.Open(links["red"])
	red.Play(dance)
	green := site.Open(links["green"])
	require.Len(t, glimpsed(green.Lines), 7)
	asked := request(site, red.Link, links["green"])
	site.Expect(http.StatusOK, "seat/consent", links["green"], JSON{"id": asked.ID, "agree": true})
	green.Until(func() bool { return green.Moves == 0 })
	assert.Empty(t, glimpsed(green.Lines))
	site.Open(red.Link).Play(dance)
	green.Until(func() bool { return green.Moves == 1 })
	assert.Len(t, glimpsed(green.Lines), 7)
}

func TestBotsAgreeToATakeBack(t *testing.T) {
	site := start(t)
	red := site.Open(site.Create(JSON{"game": "shazamm", "bots": []string{"", "random"}})["red"])
	red.Until(func() bool { return red.Moves == 1 })
	red.Play("play bid=20")
	site.Expect(http.StatusOK, "seat/takeback", red.Link, JSON{})
	assert.Equal(t, 50, site.Open(red.Link).Value("red.mana"))
	site.Expect(http.StatusOK, "seat/move", red.Link, JSON{"move": "resign"})
	notes := notesOf(site, red.Link)
	assert.Equal(t, []string{"human", "random"}, notes.Bots)
	require.Len(t, notes.TakeBacks, 1)
	assert.True(t, notes.TakeBacks[0].Disclosed)
}

func TestARematchGivesEachTheirOwnSeatUnderTheLatestRules(t *testing.T) {
	dir, options := counterLibrary(t)
	write(t, dir, "content/counter/game.yaml", strings.Replace(counterYAML, "players: 1", "players: 2", 1))
	site := webtest.Start(t, options)
	links := site.Create(JSON{"game": "counter", "players": []string{"Ann", "Bo"}})
	rematch := func(player string) tables.Rematch {
		return webtest.Decode[tables.Rematch](t, site.Expect(http.StatusOK, "seat/rematch", links[player], JSON{}))
	}
	site.Expect(http.StatusUnprocessableEntity, "seat/rematch", links["Ann"], JSON{})
	site.Expect(http.StatusOK, "seat/move", links["Bo"], JSON{"move": "resign"})
	site.Expect(http.StatusForbidden, "seat/rematch", links[""], JSON{})
	write(t, dir, "scripts/counter/main.lua", strings.Replace(counterLua, "+ n", "+ 100 * n", 1))
	ann := rematch("Ann")
	assert.Equal(t, ann, rematch("Ann"))

	site.Stop()
	site = webtest.Start(t, options)
	assert.Equal(t, []string{"Ann"}, site.Open(links["Bo"]).Rematch)
	bo := rematch("Bo")
	assert.Empty(t, bo.Owner)
	site.Open(bo.Link).Play("add 2")
	for player, link := range map[string]string{"Ann": ann.Link, "Bo": bo.Link, "": rematch("").Link} {
		w := site.Open(link)
		assert.Equal(t, player, w.View.Viewer)
		assert.Equal(t, 200, w.Value("total"))
	}
	site.Expect(http.StatusOK, "tables/delete", ann.Owner, JSON{})
}
