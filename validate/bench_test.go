package validate_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/validate"
)

// BenchmarkValidation reports, for each game's shared records, the time to read
// and judge them over the time that yaml.v3 alone takes to parse them. Illegal
// records stand apart, since each is played again for its other readings and its
// explanation. Hints are left out.
func BenchmarkValidation(b *testing.B) {
	validator := &validate.Validator{Library: grimoire.NewLibrary(), NoHints: true}
	for _, game := range validator.Library.Games() {
		b.Run(game+"/legal", func(b *testing.B) { against(b, validator, game, "game-[0-9]*.yaml") })
		b.Run(game+"/illegal", func(b *testing.B) { against(b, validator, game, "*.bad.yaml") })
		b.Run(game+"/illegal at the end", func(b *testing.B) { against(b, validator, game, "game-[0-9]*.yaml", wrongWinners) })
	}
}

// wrongWinners spoils a record's last line, so that every reading of it must be tried.
func wrongWinners(data []byte) []byte {
	claim := "result: {winners: []}"
	if bytes.Contains(data, []byte(claim)) {
		claim = "result: {winners: [red]}"
	}
	return append(regexp.MustCompile(`(?m)^result:.*\n`).ReplaceAll(data, nil), claim...)
}

func against(b *testing.B, validator *validate.Validator, game, pattern string, changes ...func([]byte) []byte) {
	paths, err := filepath.Glob(filepath.Join(testenv.Shared(b, "records", game), pattern))
	require.NoError(b, err)
	var files [][]byte
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(b, err)
		for _, change := range changes {
			data = change(data)
		}
		files = append(files, data)
	}
	var parsing, validating time.Duration
	for b.Loop() {
		start := time.Now()
		for _, data := range files {
			require.NoError(b, yaml.Unmarshal(data, new(yaml.Node)))
		}
		parsed := time.Now()
		for _, data := range files {
			for report := range validator.File(b.Context(), game, data, nil) {
				require.NotEqual(b, validate.Error, report.Verdict)
			}
		}
		parsing, validating = parsing+parsed.Sub(start), validating+time.Since(parsed)
	}
	b.ReportMetric(float64(validating)/float64(parsing), "×yaml.v3")
}
