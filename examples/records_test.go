package examples_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/validate"
)

func TestEveryRecordIsValid(t *testing.T) {
	validator := &validate.Validator{Library: grimoire.NewLibrary(os.DirFS("."))}
	require.NoError(t, filepath.WalkDir("testdata", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.HasSuffix(path, ".yaml") {
			return err
		}
		t.Run(path, func(t *testing.T) {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			for report := range validator.File(t.Context(), path, data, os.DirFS(filepath.Dir(path))) {
				assert.Equal(t, validate.Valid, report.Verdict, "line %d: %s", report.Line, report.Message)
			}
		})
		return nil
	}))
}

func TestEveryGameHasRecords(t *testing.T) {
	games, err := filepath.Glob("content/*/game.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, games)
	for _, game := range games {
		assert.DirExists(t, filepath.Join("testdata", filepath.Base(filepath.Dir(game))))
	}
}
