package sandbox_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

// litter makes enough garbage for what crosses a fence to be moved.
const litter = `for i = 1, 200 do local t = {0, 0, 0, "b" .. i, function() i = i + 1 end} end `

// Each rule runs behind a fence, as while a question is open. What the step then
// makes would overwrite anything that was wrongly released.
func TestWhatCrossesAFenceIsKept(t *testing.T) {
	const crosses, offer = true, sandbox.FirstClass
	for _, c := range []struct {
		name, rule, read, want string
		crosses                bool
	}{
		{"garbage", `local t = {"a" .. n}`, `#old`, "2", !crosses},
		{"a number", `old[1] = 5`, `old[1]`, "5", !crosses},
		{"an older table", `old[1] = keyed`, `old[1].x`, "1", !crosses},
		{"a longer list", `for i = 1, 20 do old[i] = i end`, `old[3] + old[20]`, "23", !crosses},
		{"more keys", `for i = 1, 20 do keyed[-i] = i end`, `keyed[-3] + keyed[-20]`, "23", !crosses},
		{"a table", `old[1] = {7}`, `old[1][1]`, "7", crosses},
		{"a string", `keyed.x = "a" .. n`, `keyed.x == "a" .. n and keyed.x`, "a1", crosses},
		{"a key", `keyed["k" .. n] = 3`, `keyed["k" .. n]`, "3", crosses},
		{"many keys", `for i = 1, 20 do keyed["k" .. i] = {i} end`, `keyed["k" .. 3][1] + keyed["k" .. 20][1]`, "23", crosses},
		{"tables as keys", `shared = {} for i = 1, 20 do old[i] = {}; shared[old[i]] = i end`, `shared[old[17]]`, "17", crosses},
		{"a cycle", `local t = {} t.own, t.old = t, old; old[1] = t`, `old[1].own.old[1] == old[1]`, "true", crosses},
		{"a function", `local k = n + 1; keyed.x = function() return k end`, `keyed.x()`, "2", crosses},
		{"a shared local", `local k = {} old[1], old[2] = function() k = {k} end, function() return #k end`, `old[1]() or old[2]()`, "1", crosses},
		{"an iterator", `shared = ("a" .. n):gmatch(".") shared()`, `shared()`, "1", crosses},
		{"a local", `shared = {8}`, `shared[1]`, "8", crosses},
		{"table.insert", `table.insert(old, 1, {9})`, `old[1][1]`, "9", crosses},
		{"the host's object", `old[1] = {offer}`, `type(old[1][1])`, "userdata", crosses},
	} {
		for _, garbage := range []string{"", litter} {
			b, released := sandbox.New(defaults), false
			b.DefineClass(offer, sandbox.Class{Transient: true})
			setGlobal(b, "offer", offer.Of(0))
			define(b, "ask", func(b *sandbox.Box) {
				b.Fence()
				b.Call(b.Arg(1))
				released = b.ReleaseToFence()
			})
			got, err := call(frozen(t, b, fmt.Sprintf(`function play()
				local old, keyed, shared, n = {1, 2}, {x = 1}, 0, #{1}
				ask(function() %s %s %[1]s end)
				%[3]s %[3]s
				return %s
			end`, garbage, c.rule, litter, c.read)), "play")
			require.NoError(t, err, c.name)
			assert.Equal(t, c.want, got, c.name)
			assert.Equal(t, !c.crosses || garbage != "" && c.want != "userdata", released, c.name)
		}
	}
}
