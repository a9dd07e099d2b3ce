package sandbox_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

var (
	programs = flag.Int("programs", 600, "how many generated programs to compare with lua5.1")
	seed     = flag.Uint64("seed", 1, "the seed of the generated programs")
)

// inLua51 gives what each file's function play notes in lua5.1, or "error".
func inLua51(t *testing.T, prelude string, files []string) []string {
	var script strings.Builder
	script.WriteString(`local notes
		function emit(text) notes[#notes + 1] = text; return #notes end
		function fenced(f) f() end
		function try(source)
			notes = {}
			local ok = pcall(assert(loadstring(source .. " note(play())")))
			io.write(ok and table.concat(notes, " ") or "error", "\n")
		end ` + prelude)
	for _, file := range files {
		fmt.Fprintf(&script, "try[====[%s]====]\n", file)
	}
	command := exec.Command(testenv.Tool(t, "lua5.1"), "-")
	command.Stdin, command.Env = strings.NewReader(script.String()), []string{"LC_ALL=C"}
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output[max(len(output)-500, 0):])
	return strings.Split(strings.TrimSuffix(string(output), "\n"), "\n")
}

// inSandbox is inLua51 for one file, three times: as compiled for loading, as compiled
// after freezing, and that again in the memory that the second run has left. After
// freezing, fenced(f) calls f behind a fence, as if a question were open.
func inSandbox(t *testing.T, prelude *sandbox.Chunk, file string) (outcomes []string, err error) {
	var notes []string
	b := sandbox.New(defaults)
	setGlobal(b, "emit", b.NewNative(func(b *sandbox.Box) sandbox.Value {
		notes = append(notes, b.String(b.Arg(1)))
		return sandbox.Int(len(notes))
	}))
	fenced := false
	define(b, "fenced", func(b *sandbox.Box) {
		if fenced || !b.IsFrozen(sandbox.Nil) {
			b.Call(b.Arg(1))
			return
		}
		fenced = true
		defer func() { fenced = false }()
		b.Fence()
		b.Allocate(1 << 15) // as if there were garbage enough to move what crosses
		b.Call(b.Arg(1))
		b.ReleaseToFence()
	})
	require.NoError(t, b.Protect(func() { b.Run(prelude) }))
	mustRun(t, b, file+" function observe() note(play()) end")
	observe := func() {
		notes = nil
		if _, failure := call(b, "observe"); failure != nil {
			notes, err = []string{"error"}, asProblem(t, failure)
		}
		outcomes = append(outcomes, strings.Join(notes, " "))
	}
	observe()
	b = b.Freeze().NewBox()
	observe()
	b.Reset()
	observe()
	return outcomes, err
}

// compareWithLua runs files that define the function play in both interpreters. They must note
// the same values, or both fail.
func compareWithLua(t *testing.T, bodies []string) {
	source, err := os.ReadFile("testdata/prelude.lua")
	require.NoError(t, err)
	prelude, err := sandbox.Parse("prelude.lua", source, defaults)
	require.NoError(t, err)
	failures, differences := 0, 0
	for batch := range slices.Chunk(bodies, 5000) {
		files := make([]string, len(batch))
		for i, body := range batch {
			files[i] = loadedValues + body
		}
		want := inLua51(t, string(source), files)
		require.Len(t, want, len(files))
		for i, file := range files {
			got, err := inSandbox(t, prelude, file)
			if err != nil {
				failures++
			}
			if !assert.Equal(t, []string{want[i], want[i], want[i]}, got, "%s\n%v", batch[i], err) {
				differences++
				require.Less(t, differences, 4)
			}
		}
	}
	t.Logf("%d programs, of which %d fail in both", len(bodies), failures)
	assert.Less(t, failures, len(bodies)/4+1, "too many programs fail for the comparison to mean much")
}

func generated(symbol string, count int) []string {
	random := rand.New(rand.NewPCG(*seed, 0))
	bodies := make([]string, count)
	for i := range bodies {
		bodies[i] = generate(random, symbol, 4+i%4)
	}
	return bodies
}

func TestLanguageAgreesWithLua51(t *testing.T) { compareWithLua(t, generated("file", *programs)) }

func TestLibrariesAgreeWithLua51(t *testing.T) {
	calls := generated("call", 2**programs)
	for i := range calls {
		calls[i] = "function play() return " + calls[i] + " end"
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
