package testenv

import (
	"flag"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyAShortRunLeavesCasesOut(t *testing.T) {
	t.Setenv("GRIMOIRE_PROMISE", "")
	defer func(was bool) { require.NoError(t, flag.Set("test.short", fmt.Sprint(was))) }(testing.Short())
	cases, named := []byte("abcdefghijkl"), map[string]int{"a": 1, "b": 2, "c": 3}

	require.NoError(t, flag.Set("test.short", "false"))
	assert.Equal(t, 12, Repeats(12))
	assert.Equal(t, cases, Some(cases))
	assert.Equal(t, named, SomeOf(named))

	require.NoError(t, flag.Set("test.short", "true"))
	assert.Equal(t, 2, Repeats(12))
	assert.Equal(t, "dj", string(Some(cases)))
	assert.Equal(t, map[string]int{"b": 2}, SomeOf(named))
}
