package validate_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/validate"
)

// eachRecord judges the records of each built-in game that lie in a folder.
func eachRecord(t *testing.T, dir string, check func(t *testing.T, data []byte, report validate.Report)) {
	validator := &validate.Validator{Library: grimoire.NewLibrary()}
	for _, game := range validator.Library.Games() {
		paths, err := filepath.Glob(filepath.Join(dir, game, "*.yaml"))
		require.NoError(t, err)
		for _, path := range paths {
			t.Run(game+"/"+filepath.Base(path), func(t *testing.T) {
				data, err := os.ReadFile(path)
				require.NoError(t, err)
				for report := range validator.File(t.Context(), path, data, os.DirFS(filepath.Dir(path))) {
					check(t, data, report)
				}
			})
		}
	}
}

func TestTheGamesOwnRecordsAreValid(t *testing.T) {
	eachRecord(t, testenv.Root(t, "testdata"), func(t *testing.T, _ []byte, report validate.Report) {
		assert.Equal(t, validate.Valid, report.Verdict, "line %d: %s", report.Line, report.Message)
	})
}

var statedFault = regexp.MustCompile(`\A# line (\d+): (.*)`)

func TestSharedRecordsGetTheirStatedVerdicts(t *testing.T) {
	eachRecord(t, testenv.Shared(t, "records"), func(t *testing.T, data []byte, report validate.Report) {
		stated := statedFault.FindStringSubmatch(string(data))
		if !strings.HasSuffix(report.File, ".bad.yaml") {
			require.Equal(t, validate.Valid, report.Verdict, "line %d: %s", report.Line, report.Message)
			assert.Equal(t, strings.Contains(string(data), "\nresult:"), report.Finished)
			assert.Empty(t, report.Notes)
			return
		}
		require.Equal(t, validate.Invalid, report.Verdict, report.Message)
		assert.Equal(t, stated[1], strconv.Itoa(report.Line))
		assert.Contains(t, strings.Split(stated[2], " or "), report.Rule)
	})
}
