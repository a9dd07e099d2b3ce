package sandbox_test

import (
	"strings"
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
				} else if name == "go panic" {
					require.ErrorAs(t, err, new(*problem.Internal))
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

func TestPositions(t *testing.T) {
	b := sandbox.New(defaults)
	library, err := sandbox.Compile("lib.lua", []byte("return function()\n  here()\nend"), defaults)
	require.NoError(t, err)
	b.L.Register("require", func(L *lua.LState) int { L.Push(b.Run(library)); return 1 })
	prepared := &problem.Error{Message: "too many", Limit: "pieces"}
	define(b, "here", func() {
		require.Equal(t, []problem.Pos{{File: "lib.lua", Line: 2}, {File: "test.lua", Line: 3}}, b.Stack())
		b.FailWith(prepared)
	})
	_, err = run(b, "local f = require()\n\nf()")
	require.EqualError(t, err, "lib.lua:2: too many")
	require.Empty(t, prepared.File, "a prepared error may be shared")
	require.Zero(t, b.Where())
}

func TestProtectDoesNotAllocate(t *testing.T) {
	b := sandbox.New(defaults)
	require.Zero(t, testing.AllocsPerRun(10, func() { _ = b.Protect(func() { b.Charge(1, 1) }) }))
}

type recorder map[string]lua.LValue

func (r recorder) SetField(key, value lua.LValue) { r[key.String()] = value }

func TestUserdata(t *testing.T) {
	b, fields := sandbox.New(defaults), recorder{}
	meta := b.L.SetFuncs(b.L.NewTable(), map[string]lua.LGFunction{
		"__len":      func(L *lua.LState) int { L.Push(lua.LNumber(3)); return 1 },
		"__index":    func(L *lua.LState) int { L.Push(10 * L.CheckNumber(2)); return 1 },
		"__tostring": func(L *lua.LState) int { L.Push(lua.LString("hand")); return 1 },
	})
	meta.RawSetString("__name", lua.LString("zone"))
	b.L.SetGlobal("hand", &lua.LUserData{Value: fields, Metatable: meta})
	b.Freeze()
	require.Equal(t, "hand: 1=10 2=20 3=30 hand", mustRun(t, b, `
		local text = hand .. ":"
		for i, card in ipairs(hand) do text = text .. " " .. i .. "=" .. card end
		hand.size = 4
		return text .. " " .. tostring(hand)`))
	require.Equal(t, recorder{"size": lua.LNumber(4)}, fields)
	_, err := run(b, "return hand + 1")
	require.EqualError(t, err, "test.lua:1: cannot do arithmetic: hand is a zone")
}

func TestOnLine(t *testing.T) {
	b := sandbox.New(defaults)
	var lines []int
	b.OnLine(func(_ string, line int) { lines = append(lines, line) })
	const source = `local function sign(x)
		if x < 0 then
			return -1
		end
		return 1
	end
	local function unused() return 0 end
	sign(1) sign(-1)`
	mustRun(t, b, source)
	b.OnLine(nil)
	mustRun(t, b, source)
	require.Equal(t, []int{2, 5, 2, 3}, lines)
}

func TestRepeatable(t *testing.T) {
	for source, want := range map[string]string{
		`local s = "" for k in pairs(table) do s = s .. k .. " " end return s`: "concat insert remove sort ",
		`local t, s = {z = 1, 7, a = 2, [0] = 3}, "" t.m = 4
		 for k in pairs(t) do s = s .. k; t[k] = nil end return s`: "1za0m",
		`return tostring({}) .. tostring(type) .. tostring(0/0)`: "tablefunctionnan",
		`local t = {} for i = 1, 20 do t[i] = i end
		 table.sort(t, function(a, b) return a % 2 < b % 2 end)
		 return table.concat(t, " ")`: "2 4 6 8 10 12 14 16 18 20 1 3 5 7 9 11 13 15 17 19",
	} {
		for range 10 {
			require.Equal(t, want, mustRun(t, sandbox.New(defaults), source))
		}
	}
}

func TestOnlyAllowedGlobals(t *testing.T) {
	var names []string
	sandbox.New(defaults).L.G.Global.ForEach(func(name, _ lua.LValue) { names = append(names, name.String()) })
	allowed := strings.Fields("assert error ipairs math next pairs select string table tonumber tostring type unpack")
	require.ElementsMatch(t, allowed, names)
	require.Equal(t, allowed, sandbox.Globals())
	require.NotContains(t, sandbox.Members("math"), "random")
	require.Nil(t, sandbox.Members("os"))
	require.Contains(t, sandbox.Explain("pcall"), "catch errors")
	require.Empty(t, sandbox.Explain("banana"))
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		sandbox.New(defaults)
	}
}

// BenchmarkStep runs one function in the sandbox and in bare gopher-lua.
func BenchmarkStep(b *testing.B) {
	const source = `local lines = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 5, 9}}
	return function()
		local board, won = {}, 0
		for cell = 1, 9 do board[cell] = cell % 2 end
		for _, line in ipairs(lines) do
			if board[line[1]] == board[line[2]] and board[line[2]] == board[line[3]] then won = won + 1 end
		end
		return won
	end`
	b.Run("bare", func(b *testing.B) {
		L := lua.NewState()
		require.NoError(b, L.DoString(source))
		step := L.Get(-1)
		for b.Loop() {
			L.Push(step)
			_ = L.PCall(0, 0, nil)
		}
	})
	b.Run("sandbox", func(b *testing.B) {
		box := sandbox.New(defaults)
		chunk, err := sandbox.Compile("step.lua", []byte(source), defaults)
		require.NoError(b, err)
		var step lua.LValue
		require.NoError(b, box.Protect(func() { step = box.Run(chunk) }))
		for b.Loop() {
			box.Refill()
			_ = box.Protect(func() { box.L.Push(step); box.L.Call(0, 0) })
		}
	})
}

func BenchmarkProtect(b *testing.B) {
	box := sandbox.New(defaults)
	for name, f := range map[string]func(){"return": func() {}, "unwind": box.Unwind} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_ = box.Protect(f)
			}
		})
	}
}
