package store

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func released(t *testing.T, folder string) string {
	data, err := os.ReadFile(testenv.Root(t, "cmd/internal/compat/testdata", folder, "tables.db"))
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "tables.db")
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return path
}

// contents gives the version, and every value that version 1 stores.
func contents(t *testing.T, path string) (int, []string) {
	s, version, err := share(path)
	require.NoError(t, err)
	defer s.Close()
	rows, err := rowsOf(s, func(row *string) []any { return []any{row} }, `
		SELECT json_array(key, fingerprint, hex(bundle)) FROM rules UNION
		SELECT json_array(id, rules, timer, created, stopped, hex(saved)) FROM tables UNION
		SELECT json_array(rowid, table_id, player, bot, link, joined, glimpsed) FROM seats`)
	require.NoError(t, err)
	require.NotEmpty(t, rows)
	return version, rows
}

func TestReleasedFilesAreMigratedWholeAndNeverExpire(t *testing.T) {
	for _, folder := range []string{"format-1", "edition-1"} {
		path := released(t, folder)
		version, before := contents(t, path)
		require.Equal(t, 1, version)
		s, err := Open(path)
		require.NoError(t, err)
		listings, err := s.List()
		require.NoError(t, err)
		require.NotEmpty(t, listings)
		next, err := s.NextID()
		require.NoError(t, err)
		assert.Equal(t, listings[len(listings)-1].ID+1, next)
		expiring, err := s.Unplayed(time.Now().AddDate(100, 0, 0))
		require.NoError(t, err)
		assert.Empty(t, expiring)
		require.NoError(t, s.Close())
		version, after := contents(t, path)
		assert.Equal(t, 2, version)
		assert.Equal(t, before, after)
	}
}

func TestAMigrationThatRunsOutOfRoomChangesNothing(t *testing.T) {
	path := released(t, "format-1")
	_, before := contents(t, path)
	s, _, err := share(path)
	require.NoError(t, err)
	require.NoError(t, s.LimitSize(0))
	require.ErrorContains(t, s.migrate(), "full")
	require.NoError(t, s.Close())
	version, after := contents(t, path)
	assert.Equal(t, 1, version)
	assert.Equal(t, before, after)
	s, err = Open(path)
	require.NoError(t, err)
	require.NoError(t, s.Close())
}
