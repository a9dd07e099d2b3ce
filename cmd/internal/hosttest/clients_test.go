package hosttest

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func TestThePythonClient(t *testing.T) {
	output(t, python(t, "-m", "unittest", "discover", "-s", "clients/python/tests"))
	// With -S there is only the standard library.
	assert.Regexp(t, `^red gets \S+\ngreen gets \S+\nvalid\n$`, output(t, python(t, "-S", "examples/hosts/python/random_agents.py")))
}

func TestCFRReachesTheValueOfKuhnPoker(t *testing.T) {
	var sets int
	var value float64
	_, err := fmt.Sscanf(output(t, python(t, "examples/hosts/python/kuhn_cfr.py")), "information sets: %d\nvalue: %f", &sets, &value)
	require.NoError(t, err)
	assert.Equal(t, 12, sets, "three cards at each of four points of the betting")
	assert.InDelta(t, -1.0/18, value, 0.005)
}

func TestTheJavaScriptPackage(t *testing.T) {
	cmd := node(t, "--test", "--test-reporter=spec", "test/client.test.js", "test/package.test.js")
	cmd.Env = append(os.Environ(), "CHROMIUM="+testenv.Tool(t, cmp.Or(os.Getenv("CHROMIUM"), "chromium")))
	t.Log(output(t, cmd))
}

func TestImportingGrimoireLinksNoCommandsDatabaseOrWebCode(t *testing.T) {
	linked := output(t, command(t, ".", "go", "list", "-deps", ".", "./rpc"))
	assert.Contains(t, linked, "gopher-lua")
	assert.Empty(t, regexp.MustCompile(`(?m)^(net|net/http|database/sql|html/template|testing|.*(cobra|sqlite|websocket).*)$`).FindAllString(linked, -1))
}

// A block that follows a link to a file is part of that file, which other tests run.
func TestTheDocsQuoteTheExamples(t *testing.T) {
	quote := regexp.MustCompile("(?s)\\]\\(\\.\\./([^)]+)\\):\n\n```\\w+\n(.*?)```")
	for _, name := range []string{"go.md", "python.md", "reinforcement-learning.md", "javascript.md"} {
		page, err := os.ReadFile(testenv.Root(t, "docs", name))
		require.NoError(t, err)
		blocks := quote.FindAllStringSubmatch(string(page), -1)
		require.NotEmpty(t, blocks, name)
		for _, block := range blocks {
			file, err := os.ReadFile(testenv.Root(t, block[1]))
			require.NoError(t, err)
			assert.Contains(t, string(file), block[2], name)
		}
	}
}
