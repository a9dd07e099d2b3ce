package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func TestTheNoticesAreThoseOfWhatIsLinked(t *testing.T) {
	text, err := notices(testenv.Root(t, "cmd", "grimoire"), []string{"linux/amd64"})
	require.NoError(t, err)
	for _, part := range []string{"modernc.org/sqlite: LICENSE", "gopkg.in/yaml.v3: NOTICE", "Yusuke Inuzuka", "standard library: LICENSE\n\nCopyright 2009 The Go Authors"} {
		assert.Contains(t, string(text), part)
	}
	assert.NotContains(t, string(text), "testify")
}

// A wheel is built from its own folder alone.
func TestThePythonPackageHasOurLicence(t *testing.T) {
	ours, err := os.ReadFile(testenv.Root(t, "LICENSE"))
	require.NoError(t, err)
	copied, err := os.ReadFile(testenv.Root(t, "clients", "python", "LICENSE"))
	require.NoError(t, err)
	assert.Equal(t, string(ours), string(copied))
}
