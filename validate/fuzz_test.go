package validate_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/validate"
)

// FuzzValidate takes any text through the reader, the judge and the games' scripts.
func FuzzValidate(f *testing.F) {
	paths, err := filepath.Glob(testenv.Root(f, "testdata", "*", "*.yaml"))
	require.NoError(f, err)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(f, err)
		for text := range bytes.SplitSeq(data, []byte("\n---\n")) {
			f.Add(text)
		}
	}
	limits := grimoire.Limits{Moves: 2000, Steps: 200, Instructions: 1_000_000}
	validator := &validate.Validator{Library: grimoire.NewLibrary().WithLimits(limits), Budget: 200}
	f.Fuzz(func(t *testing.T, data []byte) {
		for report := range validator.File(t.Context(), "fuzz.yaml", data, nil) {
			if !bytes.Contains(data, []byte("internal error")) {
				require.NotContains(t, report.Message, "internal error")
			}
			if report.Verdict != validate.Valid {
				require.Positive(t, report.Line)
				require.NotEmpty(t, report.Message)
			}
		}
	})
}
