package sandbox_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

var defaults = limits.Limits{}.OrDefault()

// run gives a script's first result as text.
func run(b *sandbox.Box, source string) (result string, err error) {
	chunk, err := sandbox.Compile("test.lua", []byte(source), defaults)
	if err != nil {
		return "", err
	}
	b.Refill()
	err = b.Protect(func() { result = b.Text(b.Run(chunk)) })
	return result, err
}

func mustRun(t testing.TB, b *sandbox.Box, source string) string {
	t.Helper()
	result, err := run(b, source)
	require.NoError(t, err)
	return result
}

func asProblem(t testing.TB, err error) *problem.Error {
	t.Helper()
	var p *problem.Error
	require.ErrorAs(t, err, &p)
	return p
}

func define(b *sandbox.Box, name string, f func()) {
	b.L.Register(name, func(*lua.LState) int { f(); return 0 })
}

func TestProtectNestsAndKeepsUpvalues(t *testing.T) {
	for name, leave := range map[string]func(*sandbox.Box){
		"unwind":    (*sandbox.Box).Unwind,
		"fail":      func(b *sandbox.Box) { b.Fail("no") },
		"lua error": func(b *sandbox.Box) { b.L.RaiseError("no") },
		"go panic":  func(*sandbox.Box) { panic("bug") },
	} {
		t.Run(name, func(t *testing.T) {
			b := sandbox.New(defaults)
			define(b, "leave", func() { leave(b) })
			define(b, "try", func() {
				err := b.Protect(func() { b.L.Push(b.L.Get(1)); b.L.Call(0, 0) })
				if name == "unwind" {
					require.ErrorIs(t, err, sandbox.ErrUnwound)
				} else {
					require.Equal(t, 4, asProblem(t, err).Line)
				}
				require.Equal(t, 1, b.L.GetTop())
			})
			require.Equal(t, "2 inner", mustRun(t, b, `return (function()
				local count, escaped = 0
				local function bump() count = count + 1 end
				try(function() local word = "inner"; escaped = function() return word end; bump(); leave() end)
				local a, b, c, d = 1, 2, 3, 4
				bump()
				return count .. " " .. escaped()
			end)()`))
			require.Zero(t, b.L.GetTop())
		})
	}
}
