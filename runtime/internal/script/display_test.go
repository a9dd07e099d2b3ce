package script

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

func TestDisplayLosesNoKeyAndSplitsNoCharacter(t *testing.T) {
	m := bareMachine(t)
	for source, want := range map[string]string{
		`{["a-b"] = 1, a_b = 2}`: "{a-b = 1, a_b = 2}",
		`{["a-b"] = 1, a_b = 1}`: "{a_b = 1}",
		`"a" .. ("é"):rep(500)`:  `"a` + strings.Repeat("é", longestDisplayed-1) + `"…`,
	} {
		chunk, err := sandbox.Parse("test.lua", []byte("return "+source), m.model.Limits)
		require.NoError(t, err)
		var shown string
		require.NoError(t, m.Protect(func() { shown = m.Display(m.Box.Run(chunk), 1) }))
		assert.Equal(t, want, shown, source)
	}
}
