package tables

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPeoplesTablesThinkFirstAndClientsTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1)
		require.NoError(t, q.enter(t.Context(), claim{client: "crowd"}))
		var order []string
		wait := func(ctx context.Context, name string, c claim) {
			go func() {
				if q.enter(ctx, c) == nil {
					order = append(order, name)
					q.leave()
				}
			}()
			synctest.Wait()
		}
		calledOff, cancel := context.WithCancel(t.Context())
		wait(calledOff, "called off", claim{client: "third"})
		wait(t.Context(), "bots alone", claim{alone: true, client: "fourth"})
		wait(t.Context(), "the crowd's idle table", claim{client: "crowd", unattended: 9})
		wait(t.Context(), "the crowd's busy table", claim{client: "crowd"})
		wait(t.Context(), "another client", claim{client: "guest", unattended: 20})
		cancel()
		synctest.Wait()
		q.leave()
		synctest.Wait()
		assert.Equal(t, []string{"another client", "the crowd's busy table", "the crowd's idle table", "bots alone"}, order)
		assert.Equal(t, 1, q.free)
	})
}
