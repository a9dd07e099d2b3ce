package server_test

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

type JSON = webtest.JSON

const dance = "dance figures=witch,troll,elf,cat,dragon,sorcerer,fairy"

var race = JSON{"game": "schatten", "variants": []string{"seconds"}, "players": []string{"red", "green", "blue"}}

func start(t *testing.T) *webtest.Site { return webtest.Start(t, webtest.Options{}) }

// atOnce sends moves together, and returns their statuses, sorted.
func atOnce(windows []*webtest.Window, moves ...string) []int {
	statuses := make([]int, len(moves))
	var all sync.WaitGroup
	for i, w := range windows {
		all.Go(func() { statuses[i], _, _ = w.Try("seat/move", w.Link, w.Answer(moves[i])) })
	}
	all.Wait()
	slices.Sort(statuses)
	return statuses
}

func TestTwoSealedMovesAtOnceBothCount(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "shazamm"})
	red, green := site.Open(links["red"]), site.Open(links["green"])
	assert.Equal(t, []int{200, 200}, atOnce([]*webtest.Window{red, green}, "play bid=7", "play bid=3"))
	red.Until(func() bool { return red.Moves == 2 })
	assert.Equal(t, []int{43, 47, 11}, []int{red.Value("red.mana"), red.Value("green.mana"), red.Value("wall")})
}

func TestADoubleClickNeverAnswersTheNextQuestion(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "shazamm"})
	site.Open(links["green"]).Play("play bid=1")
	red := site.Open(links["red"])
	assert.True(t, red.View.Players[1].Ready)
	assert.Equal(t, []int{200, 409}, atOnce([]*webtest.Window{red, red}, "play bid=2", "play bid=2"))
	assert.Equal(t, 2, site.Open(links[""]).Moves)
	site.Expect(http.StatusBadRequest, "seat/move", red.Link, JSON{"move": "play bid=2"})
}

func TestOneOfTwoRacingMovesGetsTheCard(t *testing.T) {
	site := start(t)
	links := site.Create(race)
	site.Open(links["red"]).Play(dance)
	green, blue := site.Open(links["green"]), site.Open(links["blue"])
	assert.Equal(t, []int{200, 409}, atOnce([]*webtest.Window{green, blue}, "take card=owl", "take card=owl"))
	green, blue = site.Open(links["green"]), site.Open(links["blue"])
	assert.Equal(t, []int{200, 200}, atOnce([]*webtest.Window{green, blue}, "take card=cat", "take card=elf"))
	view := site.Open(links[""]).View
	assert.Equal(t, 3, view.Zone("green.taken").Count+view.Zone("blue.taken").Count)
}

func TestARefusalNamesItsRule(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "shazamm"})
	red := site.Open(links["red"])
	assert.Contains(t, site.Expect(http.StatusConflict, "seat/move", red.Link, red.Answer("play bid=51")), `"rule":{"id":"bid"`)
	assert.Contains(t, site.Expect(http.StatusOK, "seat/check", red.Link, JSON{"move": "play bid=51"}), `"rule":{"id":"bid"`)
	assert.JSONEq(t, "{}", site.Expect(http.StatusOK, "seat/check", red.Link, JSON{"move": "play bid=50"}))
	site.Expect(http.StatusForbidden, "seat/move", links[""], red.Answer("play bid=1"))
	site.Expect(http.StatusBadRequest, "seat/move", red.Link, red.Answer(`play bid="1`))
	assert.Zero(t, site.Open(links[""]).Moves)
}

func TestAReconnectBringsTheWholeLog(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "shazamm"})
	red, green := site.Open(links["red"]), site.Open(links["green"])
	red.Play("play bid=4")
	green.Until(func() bool { return green.Moves == 1 })
	red.Close()
	green.Until(func() bool { return !green.Seats[0].Online })
	green.Play("play bid=9")
	red = site.Open(links["red"])
	assert.Contains(t, red.Text(), "red bids 4\ngreen bids 9\n")
	assert.NotNil(t, red.Question)
}

func TestBotsPlayToTheEnd(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "shazamm", "bots": []string{"random", "random"}, "options": JSON{"bridge": "9"}})
	assert.Empty(t, links["red"], "a bot's seat has no link")
	onlooker := site.Open(links[""])
	onlooker.Until(func() bool { return onlooker.View.Result != nil })
	assert.Contains(t, site.Record(links[""]), "result:")
}

func TestEveryBotCanMove(t *testing.T) {
	site := webtest.Start(t, webtest.Options{Tables: tables.Config{Logf: t.Errorf}})
	for _, bot := range tables.Bots {
		green := site.Open(site.Create(JSON{"game": "schatten", "bots": []string{bot}})["green"])
		green.Until(func() bool { return green.Question != nil })
		assert.Contains(t, green.Text(), "red starts the dance", bot)
	}
}

func TestABotLeavesPeopleTheirHeadStartInARace(t *testing.T) {
	site := webtest.Start(t, webtest.Options{Tables: tables.Config{Pace: tables.Pace{Race: time.Hour}}})
	links := site.Create(JSON{"game": race["game"], "variants": race["variants"], "players": race["players"], "bots": []string{"random", "random"}})
	blue := site.Open(links["blue"])
	blue.Play("take card=owl")
	blue.Play("take card=cat")
	assert.NotContains(t, blue.Text(), "green takes")
	assert.True(t, blue.View.Players[1].Asked)
}

func TestATimerStartsWhenAllHaveComeAndMovesForThem(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "shazamm", "timer": 1})
	red := site.Open(links["red"])
	assert.Zero(t, red.Seats[0].LeftMS)
	assert.Positive(t, site.Open(links["green"]).Seats[0].LeftMS)
	red.Until(func() bool { return strings.Contains(red.Text(), "green bids") })
	assert.Contains(t, red.Text(), "red bids")
}
