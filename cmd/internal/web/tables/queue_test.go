package tables

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

func TestPeoplesTablesThinkFirstAndClientsTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1)
		require.NoError(t, q.enter(t.Context(), priority{client: "crowd"}))
		var order []string
		wait := func(ctx context.Context, name string, p priority) {
			go func() {
				if q.enter(ctx, p) == nil {
					order = append(order, name)
					q.leave()
				}
			}()
			synctest.Wait()
		}
		calledOff, cancel := context.WithCancel(t.Context())
		wait(calledOff, "called off", priority{client: "third"})
		wait(t.Context(), "bots alone", priority{alone: true, client: "fourth"})
		wait(t.Context(), "the crowd's idle table", priority{client: "crowd", unattended: 9})
		wait(t.Context(), "the crowd's busy table", priority{client: "crowd"})
		wait(t.Context(), "another client", priority{client: "guest", unattended: 20})
		cancel()
		synctest.Wait()
		q.leave()
		synctest.Wait()
		assert.Equal(t, []string{"another client", "the crowd's busy table", "the crowd's idle table", "bots alone"}, order)
		assert.Equal(t, 1, q.free)
	})
}

func TestABotsMoveInALongGameIsStoredInItsTurn(t *testing.T) {
	library := runtime.NewLibrary(fstest.MapFS{
		"content/toy/game.yaml": {Data: []byte("players: 1\nverbs: {left: {}, right: {}}")},
		"scripts/toy/main.lua":  {Data: []byte(`function steps.setup() return "go" end function steps.go() ask(players[1], offer.left(), offer.right()) return "go" end`)},
	})
	records, err := record.Parse("long", []byte("game: toy\nmoves:\n"+strings.Repeat("- red: left\n", longGame)))
	require.NoError(t, err)
	rules, err := library.LoadFor(records[0], nil)
	require.NoError(t, err)
	file, err := store.Open(filepath.Join(t.TempDir(), "tables.db"))
	require.NoError(t, err)
	defer file.Close()
	hall, q := NewHall(file, Config{Pace: Pace{Move: 200 * time.Millisecond}}), newQueue(1)
	defer hall.Close()
	hall.thinking = q
	opened, err := hall.Create(t.Context(), Plan{Rules: rules, From: records[0], Bots: []string{"random"}})
	require.NoError(t, err)
	visit, err := hall.Enter(opened.Seats[1].Link)
	require.NoError(t, err)
	_, err = visit.table.arrive(runtime.Onlooker)
	require.NoError(t, err)

	require.Eventually(t, func() bool {
		q.mu.Lock()
		defer q.mu.Unlock()
		return q.turns > 0
	}, time.Minute, time.Millisecond, "the bot thinks")
	require.NoError(t, q.enter(t.Context(), priority{}))
	moves := visit.table.position().Moves()
	hasMoved := func() bool { return visit.table.position().Moves() > moves }
	assert.Never(t, hasMoved, 400*time.Millisecond, 10*time.Millisecond)
	q.leave()
	assert.Eventually(t, hasMoved, time.Minute, time.Millisecond)
}
