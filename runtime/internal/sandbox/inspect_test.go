package sandbox_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

// inspect runs a script's function play, and looks at each line.
func inspect(t *testing.T, source string, look func(b *sandbox.Box, line int)) {
	loader := sandbox.New(defaults)
	mustRun(t, loader, source)
	image := loader.Freeze()
	b := image.NewBox()
	b.Inspect(image.Inspected(), func(_ string, line int) {
		if line != sandbox.StatementDone {
			look(b, line)
		}
	}, nil)
	mustRun(t, b, "play()")
}

func TestAFunctionThatBeginsWithALoopIsEnteredOnce(t *testing.T) {
	var entered []string
	inspect(t, `local function count_down(n)
		repeat
			n = n - 1
		until n == 0
	end
	function play() count_down(3) count_down(2) end`, func(b *sandbox.Box, line int) {
		if _, args, isAtStart := b.Entered(); isAtStart && len(args) > 0 {
			entered = append(entered, fmt.Sprint("line ", line, " with ", b.Text(args[0])))
		}
	})
	assert.Equal(t, []string{"line 3 with 3", "line 3 with 2"}, entered)
}

func TestLocalsAreThoseInScope(t *testing.T) {
	seen := map[int]string{}
	inspect(t, `local limit = 7
	function play()
		local n = limit
		local function add(more)
			n = n + more
		end
		for i = 2, 2 do
			add(i)
		end
		return n
	end`, func(b *sandbox.Box, line int) {
		for _, local := range b.Locals(0) {
			seen[line] += local.Name + "=" + b.Text(local.Value) + " "
		}
	})
	assert.Equal(t, map[int]string{
		3: "limit=7 ", 4: "limit=7 n=7 ", 5: "n=7 more=2 ", 7: "limit=7 n=7 add=function ",
		8: "limit=7 n=7 add=function i=2 ", 10: "limit=7 n=9 add=function ",
	}, seen)
}
