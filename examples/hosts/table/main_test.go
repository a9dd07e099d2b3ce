package main

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
)

// sitDown types some lines at the table, stops it, and returns what it printed.
func sitDown(t *testing.T, dir string, lines ...string) string {
	ctx, stop := context.WithCancel(t.Context())
	typed, out := make(chan string), new(strings.Builder)
	go func() {
		for _, line := range lines {
			typed <- line
		}
		stop()
	}()
	require.ErrorIs(t, host(ctx, dir, time.Hour, typed, out), context.Canceled)
	return out.String()
}

func TestTheTableSurvivesARestartAndPlaysForTheAbsent(t *testing.T) {
	dir := t.TempDir()
	assert.Contains(t, sitDown(t, dir, "dance"), `refused: you: dance: there is no move called "dance"`)

	game, err := resume(t.Context(), dir)
	require.NoError(t, err)
	move, err := game.Fallback(t.Context(), you, nil)
	require.NoError(t, err)
	before, after := sitDown(t, dir, move.String(), "dance"), sitDown(t, dir, "dance")
	questions := regexp.MustCompile(`(?m)^question .*`)
	require.Len(t, questions.FindAllString(before, -1), 2)
	assert.Equal(t, questions.FindAllString(before, -1)[1], questions.FindString(after))

	out := new(strings.Builder)
	require.NoError(t, host(t.Context(), dir, 0, nil, out))
	assert.Contains(t, out.String(), "time is up")
	saved, err := os.ReadFile(filepath.Join(dir, "game.yaml"))
	require.NoError(t, err)
	rec, err := grimoire.ParseRecord("game.yaml", saved)
	require.NoError(t, err)
	report := (&grimoire.Validator{Library: grimoire.NewLibrary()}).Record(t.Context(), rec, nil)
	assert.Equal(t, grimoire.Valid, report.Verdict)
	assert.True(t, report.Finished)
}
