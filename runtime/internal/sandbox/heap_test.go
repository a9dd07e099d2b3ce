package sandbox_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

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
