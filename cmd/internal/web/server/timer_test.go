package server_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

func TestATimerPlaysNothingInAnEmptyRoom(t *testing.T) {
	t.Parallel()
	site := start(t)
	links := site.Create(JSON{"game": "shazamm", "timer": 1})
	onlooker := site.Open(links[""])
	site.Open(links["red"]).Close()
	site.Open(links["green"]).Close()
	onlooker.Until(func() bool { return !onlooker.Seats[0].Online && !onlooker.Seats[1].Online })
	require.Eventually(t, func() bool { return isAtRest(site, links[""], 1500*time.Millisecond) }, webtest.Patience, time.Millisecond)
	require.NotEqual(t, "over", summary(site, links[""]).State)

	red := site.Open(links["red"])
	assert.Greater(t, red.Seats[0].LeftMS+red.Seats[1].LeftMS, int64(500), "the clock is wound up again")
	red.Until(func() bool { return strings.Contains(red.Text(), "green bids") })
	told := func(kind string) int {
		return slices.IndexFunc(red.Lines, func(l tables.Line) bool { return l.Type == kind })
	}
	assert.Contains(t, red.Text(), "green runs out of time")
	assert.Less(t, told("timeout"), told("move"))
	assert.Equal(t, red.Lines, site.Open(red.Link).Lines[:len(red.Lines)], "after a reload")
	site.Expect(200, "seat/move", red.Link, JSON{"move": "resign"})
	assert.True(t, notesOf(site, red.Link).Times[1].Timeout)
}
