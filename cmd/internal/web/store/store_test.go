package store

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATableIsReadBackFromAnOddlyNamedFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my tables?#%41.db")
	s, err := Open(path)
	require.NoError(t, err)
	const id = 1
	err = s.Create(Table{ID: id, Fingerprint: "f", Bundle: []byte("rules"), Timer: time.Minute, Saved: []byte("game"),
		Seats: []Seat{{Player: "red", Link: "secret"}, {Player: "green", Bot: "random"}, {Player: "blue", Bot: "random"}}}, Opening{})
	require.NoError(t, err)
	require.NoError(t, s.Close())

	s, err = Open(path)
	require.NoError(t, err)
	defer s.Close()
	table, err := s.Load(id)
	require.NoError(t, err)
	assert.Equal(t, Table{ID: id, Fingerprint: "f", Bundle: []byte("rules"), Timer: time.Minute, Saved: []byte("game"),
		Seats: []Seat{{Player: "red"}, {Player: "green", Bot: "random"}, {Player: "blue", Bot: "random"}}}, table)
	_, _, err = s.Find("")
	assert.ErrorIs(t, err, ErrNoLink)
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Positive(t, info.Size())

	_, err = Open(path)
	assert.ErrorContains(t, err, "another server is using this file")
}

func TestOtherFilesAreRefusedAndLeftAlone(t *testing.T) {
	for words, setup := range map[string]string{
		"not Grimoire's":   "CREATE TABLE recipes (name)",
		"a newer Grimoire": "CREATE TABLE tables (id); PRAGMA application_id = 0x4772696d; PRAGMA user_version = 99",
		"not a database":   "",
	} {
		path := filepath.Join(t.TempDir(), "other.db")
		if setup == "" {
			require.NoError(t, os.WriteFile(path, []byte("title: A game that took a year to write\n"), 0o600))
		} else {
			db, err := sql.Open("sqlite", path)
			require.NoError(t, err)
			_, err = db.Exec(setup)
			require.NoError(t, err)
			require.NoError(t, db.Close())
		}
		before, _ := os.ReadFile(path)
		_, err := Open(path)
		assert.ErrorContains(t, err, words)
		after, _ := os.ReadFile(path)
		assert.Equal(t, before, after)
	}
}
