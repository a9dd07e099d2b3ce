package sandbox_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

var (
	programs = flag.Int("programs", 800, "how many generated programs to compare with lua5.1")
	seed     = flag.Uint64("seed", 1, "the seed of the generated programs")
)

// compareWithLua runs each function body in both interpreters. They must note
// the same values, or both fail.
func compareWithLua(t *testing.T, bodies []string) {
	lua51 := testenv.Tool(t, "lua5.1")
	prelude, err := os.ReadFile("testdata/prelude.lua")
	require.NoError(t, err)
	setUp := "for name, value in pairs((function() " + string(prelude) + " end)()) do helpers[name] = value end\n"
	wrap := func(body string) string { return "return observe(function() " + body + " end)" }

	var script strings.Builder
	script.WriteString("local helpers = _G " + setUp +
		"function try(source) local ok, text = pcall(assert(loadstring(source))); io.write(ok and text or 'error', '\\n') end\n")
	for _, body := range bodies {
		fmt.Fprintf(&script, "try[====[%s]====]\n", wrap(body))
	}
	command := exec.Command(lua51, "-")
	command.Stdin, command.Env = strings.NewReader(script.String()), []string{"LC_ALL=C"}
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output[max(len(output)-500, 0):])
	want := strings.Split(strings.TrimSuffix(string(output), "\n"), "\n")
	require.Len(t, want, len(bodies))

	var b *sandbox.Box
	failures, differences := 0, 0
	for i, body := range bodies {
		if i%200 == 0 { // a Box keeps every file that it has run
			b = sandbox.New(defaults)
			b.L.SetGlobal("helpers", b.L.G.Global)
			mustRun(t, b, setUp)
		}
		got, err := run(b, wrap(body))
		if err != nil {
			require.NotContains(t, err.Error(), "internal error", body)
			got = "error"
			failures++
		}
		if !assert.Equal(t, want[i], got, "%s\n%v", body, err) {
			differences++
			require.Less(t, differences, 4)
		}
	}
	assert.Less(t, failures, len(bodies)/4+1, "too many programs fail for the comparison to mean much")
}

func generated(symbol string, count int) []string {
	random := rand.New(rand.NewPCG(*seed, 0))
	bodies := make([]string, count)
	for i := range bodies {
		bodies[i] = generate(random, symbol, 3+i%4)
	}
	return bodies
}

func TestLanguageAgreesWithLua51(t *testing.T) { compareWithLua(t, generated("program", *programs)) }

func TestLibrariesAgreeWithLua51(t *testing.T) {
	calls := generated("call", 3**programs)
	for i := range calls {
		calls[i] = "return " + calls[i]
	}
	compareWithLua(t, calls)

	all := strings.Join(calls, "\n")
	for _, global := range sandbox.Globals() {
		assert.True(t, strings.Contains(all, global), "%s is not compared", global)
		for _, member := range sandbox.Members(global) {
			assert.True(t, strings.Contains(all, global+"."+member), "%s.%s is not compared", global, member)
		}
	}
}
