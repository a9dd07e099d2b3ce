package sandbox_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

// Each rule runs behind a fence, as while a question is open. What the step then
// makes would overwrite anything that was wrongly released.
func TestWhatCrossesAFenceIsKept(t *testing.T) {
	for _, c := range []struct {
		name, rule, read, want string
		released               bool
	}{
		{"garbage", `local t = {"a" .. n}`, `#old`, "2", true},
		{"a number", `old[1] = 5`, `old[1]`, "5", true},
		{"an older table", `old[1] = keyed`, `old[1].x`, "1", true},
		{"a table", `old[1] = {7}`, `old[1][1]`, "7", false},
		{"a string", `keyed.x = "a" .. n`, `keyed.x`, "a1", false},
		{"a key", `keyed["k" .. n] = 3`, `keyed["k" .. n]`, "3", false},
		{"a function", `local k = n + 1; keyed.x = function() return k end`, `keyed.x()`, "2", false},
		{"a local", `shared = {8}`, `shared[1]`, "8", false},
		{"table.insert", `table.insert(old, 1, {9})`, `old[1][1]`, "9", false},
		{"a longer list", `for i = 1, 20 do old[i] = i end`, `old[3] + old[20]`, "23", true},
		{"more keys", `for i = 1, 20 do keyed[-i] = i end`, `keyed[-3] + keyed[-20]`, "23", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			b, released := sandbox.New(defaults), false
			define(b, "ask", func(b *sandbox.Box) {
				b.Fence()
				b.Call(b.Arg(1))
				released = b.ReleaseToFence()
			})
			got, err := call(frozen(t, b, fmt.Sprintf(`function play()
				local old, keyed, shared, n = {1, 2}, {x = 1}, 0, #{1}
				ask(function() %s end)
				for i = 1, 30 do local t = {0, 0, 0, "b" .. i, function() return i end} end
				return %s
			end`, c.rule, c.read)), "play")
			require.NoError(t, err)
			assert.Equal(t, c.want, got)
			assert.Equal(t, c.released, released)
		})
	}
}

const busy = `local names = {"a", "b", x = {1, 2}}
	function play()
		local t = {}
		for i = 1, 50 do t[names[i % 2 + 1] .. i % 7] = {i, #names.x} end
		return t.a0[1] + t.b6[2]
	end`

func TestBoxesOfOneImageRunAtOnce(t *testing.T) {
	loader := sandbox.New(defaults)
	mustRun(t, loader, busy)
	image := loader.Freeze()
	var group sync.WaitGroup
	for n := range 4 {
		group.Go(func() {
			b := image.NewBox()
			if n%2 == 0 {
				b.OnLine(func(string, int) {})
			}
			for range 20 {
				b.Reset()
				got, err := call(b, "play")
				assert.NoError(t, err)
				assert.Equal(t, "44", got) // the last even multiple of 7 is 42
			}
		})
	}
	group.Wait()
}

func TestRunningMakesNoGarbage(t *testing.T) {
	b := frozen(t, sandbox.New(defaults), `function play()
		local t, n = {}, 0
		for i = 1, 50 do t[i] = {id = i, function() n = n + i end} end
		for _, item in ipairs(t) do item[1]() end
		return n
	end`)
	play := b.Get(b.Globals(), b.Intern("play"))
	step := func() { b.Reset(); b.Refill(); b.Call(play) }
	for range 5 {
		step() // until the heap has its room
	}
	require.Zero(t, testing.AllocsPerRun(10, step))
}

func TestTheSameCallAlwaysCostsTheSame(t *testing.T) {
	b := frozen(t, sandbox.New(defaults), busy)
	cost := func() [2]int64 {
		b.Reset()
		before := b.Work()
		_, err := call(b, "play")
		require.NoError(t, err)
		return [2]int64{b.Work() - before, int64(b.MemoryLeft())}
	}
	require.Equal(t, cost(), cost())
}
