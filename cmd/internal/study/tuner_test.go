package study

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

func TestAnInterruptedSearchGivesNoVerdict(t *testing.T) {
	run := runOf(1000)
	tuner := &Tuner{Library: library, Setup: runtime.Setup{Game: "bazaar"}, Run: run, Vary: []string{"handicap=0..3"}, Aims: []string{"moves=3"}}
	require.NoError(t, tuner.Check())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := tuner.Tune(endingAfter{ctx, cancel, run, 100})
	require.NoError(t, err)
	assert.True(t, result.Interrupted)
	assert.False(t, result.Met)
	assert.Empty(t, result.Aims()[0].Standing)
	assert.NotEmpty(t, result.Best)
}

// endingAfter is a context that ends once a run has played so many games.
type endingAfter struct {
	context.Context
	cancel func()
	run    *Run
	games  int64
}

func (c endingAfter) Err() error {
	if c.run.Done.Load() >= c.games {
		c.cancel()
	}
	return c.Context.Err()
}
