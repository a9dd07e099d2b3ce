package runtime

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryEventTypeIsDocumentedWithItsArguments(t *testing.T) {
	page, err := os.ReadFile("../docs/events.md")
	require.NoError(t, err)
	for _, form := range eventForms {
		assert.Regexp(t, "(?m)^\\| `"+form.name+"` \\|.*"+strings.Join(strings.Fields(form.args), "`.*`"), string(page))
	}
}
