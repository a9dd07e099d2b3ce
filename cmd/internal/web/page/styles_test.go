package page_test

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/page"
)

// With such a selector Chromium styles every piece anew for each line of the log.
func TestNoStyleDependsOnAllThatTheRoomHolds(t *testing.T) {
	sheets, _ := fs.Glob(page.Files(), "css/*.css")
	require.NotEmpty(t, sheets)
	for _, sheet := range sheets {
		styles, err := fs.ReadFile(page.Files(), sheet)
		require.NoError(t, err)
		assert.NotRegexp(t, `(\.room|#app|body|:root)\S*:has\(`, string(styles), sheet)
	}
}
