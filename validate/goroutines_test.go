package validate_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/validate"
)

func TestGoroutinesShareAValidator(t *testing.T) {
	files := []struct{ name, text, want string }{
		{"a.yaml", "game: shazamm\nmoves:\n- red: play 4\n- green: play 9\n", "valid"},
		{"b.yaml", "game: shazamm\nmoves:\n- red: play 4\n- green: play 99\n", "invalid 4"},
		{"c.txt", "ShaZamm!\nAnna vs. Bernd\nAnna play 4\nBernd play 9\n", "valid"},
	}
	shared := &validate.Validator{Library: grimoire.NewLibrary()}
	got := testenv.Together(2*len(files), func(i int) []validate.Report {
		file := files[i/2]
		return slices.Collect(shared.File(t.Context(), file.name, []byte(file.text), nil))
	})
	for i, reports := range got {
		require.Len(t, reports, 1)
		assert.Equal(t, files[i/2].want, verdictAndLine(reports[0]), reports[0].Message)
	}
}
