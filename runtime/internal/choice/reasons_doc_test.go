package choice

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/phrase"
)

func TestEveryReasonIsDocumentedWithItsArguments(t *testing.T) {
	page, err := os.ReadFile("../../../docs/events.md")
	require.NoError(t, err)
	for id, text := range reasons {
		template, _ := phrase.Parse(text)
		assert.Regexp(t, "(?m)^\\| `"+id+"` \\|.*"+strings.Join(template.Names(), "`, `"), string(page))
	}
}
