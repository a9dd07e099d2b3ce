package watch_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/watch"
)

func TestOnlyAGamesFilesCountAsChanges(t *testing.T) {
	t.Chdir(t.TempDir())
	w := watch.New(watch.LibraryPaths([]string{"mine"}, []string{"by-id", "short.yaml"})...)
	for path, counts := range map[string]bool{
		"content/g/game.yaml": true, "mine/scripts/g/main.lua": true, "testdata/g/a.yaml": true, "short.yaml": true, "short.lua": true,
		"short.de.po": true, "included.yml": true, "report.json": false,
		"content/g/.game.yaml.swp": false, "content/g/game.yaml~": false, "findings/g-leak.yaml": false, "notes.txt": false,
	} {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
		require.NoError(t, os.WriteFile(path, []byte("x"), 0o600))
		assert.Equal(t, counts, w.Changed(), path)
	}
	require.NoError(t, os.Remove("short.lua"))
	assert.True(t, w.Wait(t.Context()))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.False(t, w.Wait(ctx))
}
