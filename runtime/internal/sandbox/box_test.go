package sandbox_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

var defaults = limits.Limits{}.OrDefault()

// run gives a script's first result as text.
func run(b *sandbox.Box, source string) (result string, err error) {
	chunk, err := sandbox.Parse("test.lua", []byte(source), defaults)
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

func setGlobal(b *sandbox.Box, name string, v sandbox.Value) { b.Set(b.Globals(), b.Intern(name), v) }

func define(b *sandbox.Box, name string, f func(*sandbox.Box)) {
	setGlobal(b, name, b.NewNative(func(b *sandbox.Box) sandbox.Value { f(b); return sandbox.Nothing }))
}

// frozen loads a script, and returns another Box that shares what it built.
func frozen(t testing.TB, b *sandbox.Box, source string) *sandbox.Box {
	t.Helper()
	mustRun(t, b, source)
	return b.Freeze().NewBox()
}

// call gives the first result of a global function as text.
func call(b *sandbox.Box, name string) (result string, err error) {
	b.Refill()
	err = b.Protect(func() { result = b.Text(b.Call(b.Get(b.Globals(), b.Intern(name)))) })
	return result, err
}

func TestProtectNestsAndKeepsUpvalues(t *testing.T) {
	for name, leave := range map[string]func(*sandbox.Box){
		"unwind": (*sandbox.Box).Unwind,
		"fail":   func(b *sandbox.Box) { b.Fail("no") },
	} {
		t.Run(name, func(t *testing.T) {
			b := sandbox.New(defaults)
			define(b, "leave", leave)
			define(b, "try", func(b *sandbox.Box) {
				tried := b.Arg(1)
				err := b.Protect(func() { b.Call(tried) })
				if name == "unwind" {
					require.ErrorIs(t, err, sandbox.ErrUnwound)
				} else {
					require.Equal(t, 4, asProblem(t, err).Line)
				}
				require.Equal(t, []sandbox.Value{tried}, b.ArgsFrom(1))
			})
			require.Equal(t, "2 inner", mustRun(t, b, `return (function()
				local count, escaped = 0
				local function bump() count = count + 1 end
				try(function() local word = "inner"; escaped = function() return word end; bump(); leave() end)
				local a, b, c, d = 1, 2, 3, 4
				bump()
				return count .. " " .. escaped()
			end)()`))
		})
	}
}

func TestAPanicInGoIsNoFaultOfTheScript(t *testing.T) {
	b := sandbox.New(defaults)
	define(b, "broken", func(*sandbox.Box) { panic("bug") })
	_, err := run(b, "broken()")
	var internal *problem.Internal
	require.ErrorAs(t, err, &internal)
	require.Contains(t, internal.GoStack, "box_test.go")
	require.NotErrorAs(t, err, new(*problem.Error))
}

func TestAnErrorNamesEveryCaller(t *testing.T) {
	b := sandbox.New(defaults)
	prepared := &problem.Error{Message: "too many", Limit: "pieces"}
	define(b, "here", func(b *sandbox.Box) { b.FailWith(prepared) })
	_, err := call(frozen(t, b, `cards = {}
		local function helper() here() end
		function cards.play() return helper() end
		function play() table.sort({1, 2}, function()
			cards.play()
		end) end`), "play")
	require.Equal(t, &problem.Error{File: "test.lua", Line: 2, Message: "too many", Limit: "pieces"}, err)
	require.Equal(t, []problem.Frame{
		{File: "test.lua", Line: 2, Function: "helper"},
		{File: "test.lua", Line: 3, Function: "cards.play"},
		{File: "test.lua", Line: 5, Function: "table.sort(...)"},
		{File: "test.lua", Line: 4, Function: "play"},
	}, asProblem(t, err).Stack())
	require.Empty(t, prepared.File, "a prepared error may be shared")
}

func TestInlinedCallsCountAsRecursion(t *testing.T) {
	b := frozen(t, sandbox.New(defaults), `function even(n) return n == 0 or not odd(n - 1) end
		function odd(n) return n ~= 0 and not even(n - 1) end`)
	mustRun(t, b, "even(195)")
	_, err := run(b, "even(250)")
	require.Equal(t, "recursion", asProblem(t, err).Limit)
}

func TestAnInlinedTailCallIsNoRecursion(t *testing.T) {
	b := frozen(t, sandbox.New(defaults), `function below(n) return visit(n - 1) end
		function visit(n, ...) return n == 0 and 0 or 1 + below(n) end`)
	require.Equal(t, "190", mustRun(t, b, "return visit(190)"))
}

func TestRecursionEndsAtOneDepthWhateverRanBefore(t *testing.T) {
	loader := sandbox.New(defaults)
	define(loader, "deeper", func(b *sandbox.Box) { *b.Host.(*int)++ })
	b := frozen(t, loader, `function even() deeper() odd() end function odd() even() end`)
	deepest := func() (depth int) {
		b.Host = &depth
		_, err := call(b, "even")
		require.Equal(t, "recursion", asProblem(t, err).Limit)
		return depth
	}
	require.Equal(t, deepest(), deepest())
}

func TestTailCallsHaveNoLimit(t *testing.T) {
	require.Equal(t, "5000 3 150", mustRun(t, sandbox.New(defaults), `
		local function count(n, done) if n == 0 then return done end return count(n - 1, done + 1) end
		local function pass(n, ...) if n == 0 then return select("#", ...) end return pass(n - 1, ...) end
		local function deep(n) if n == 0 then return count(500, 0) - 500 end return 1 + deep(n - 1) end
		return count(5000, 0) .. " " .. pass(5000, 1, nil, nil) .. " " .. deep(150)`))
}

func TestTailCallsWithManyArgumentsLeaveRoom(t *testing.T) {
	require.Equal(t, "7000", mustRun(t, sandbox.New(defaults), `local there
		local function back(n) return there(n - 1, unpack({}, 1, 7000)) end
		function there(n, ...) if n == 0 then return select("#", ...) end return back(n) end
		local function deep(n) if n > 0 then deep(n - 1) end end
		deep(20) -- so that no frame is new
		return there(40)`))
}

func TestCallsSurviveTheRegistersMoving(t *testing.T) {
	require.Equal(t, "1275 3000", mustRun(t, sandbox.New(defaults), `
		local function sum(n)
			local a, b, c, d, e, f, g, h, i, j, k, l, m, o, p = n
			local function own() return a end
			if n == 0 then return 0 end
			return sum(n - 1) + own()
		end
		local many = {}
		for n = 1, 3000 do many[n] = n end
		local function all() return unpack(many) end
		return sum(50) .. " " .. #{all()}`))
}

func TestAContextStopsEveryKindOfLoop(t *testing.T) {
	for _, source := range []string{
		`while true do end`, `for i = 1, 1e9 do end`, `for _ in type, 1 do end`, `local function f() return f() end f()`,
		`("a"):rep(50):find(("a*"):rep(30) .. "b")`,
	} {
		b := sandbox.New(defaults)
		ctx, cancel := context.WithCancel(t.Context())
		b.Watch(ctx)
		define(b, "cancel", func(*sandbox.Box) { cancel() })
		before := b.Work()
		_, err := run(b, "cancel(); "+source)
		require.ErrorIs(t, err, context.Canceled, source)
		require.Less(t, b.Work()-before, int64(10_000), source)
	}
}

func TestProtectDoesNotAllocate(t *testing.T) {
	b := sandbox.New(defaults)
	require.Zero(t, testing.AllocsPerRun(10, func() { _ = b.Protect(func() { b.Charge(1, 1) }) }))
}

func TestObjects(t *testing.T) {
	const zone = sandbox.FirstClass
	b, sizes := sandbox.New(defaults), []int{0, 0}
	b.DefineClass(zone, sandbox.Class{
		Noun: "a zone",
		Get:  func(b *sandbox.Box, _, key sandbox.Value) sandbox.Value { return b.Intern("no " + b.Text(key)) },
		Len:  func(*sandbox.Box, int) int { return 3 },
		Item: func(_ *sandbox.Box, _, n int) sandbox.Value { return sandbox.Int(10 * n) },
		Text: func(*sandbox.Box, int) string { return "hand" },
	})
	b.DefineMember(zone, "size", sandbox.Member{
		Read:  func(_ *sandbox.Box, index int) sandbox.Value { return sandbox.Int(sizes[index]) },
		Write: func(_ *sandbox.Box, index int, v sandbox.Value) { sizes[index] = int(v.Float()) },
	})
	b.DefineMember(zone, "rank", sandbox.Member{Each: []sandbox.Value{sandbox.Nothing, sandbox.Int(7)}})
	setGlobal(b, "pile", zone.Of(0))
	setGlobal(b, "hand", zone.Of(1))
	b = frozen(t, b, `function play()
		local text = hand .. ":"
		for i, card in pairs(hand) do text = text .. " " .. i .. "=" .. card end
		hand.size = 4
		for _, own in ipairs({pile, hand}) do text = text .. " " .. own.rank .. "/" .. own["si" .. "ze"] end
		return text .. " " .. hand.rank .. " " .. pile.rank
	end`)
	require.Equal(t, "hand: 1=10 2=20 3=30 no rank/0 7/4 7 no rank", mustRun(t, b, "return play()"))
	_, err := run(b, "return hand + 1")
	require.EqualError(t, err, "test.lua:1: cannot do arithmetic: hand is a zone")
	_, err = run(b, "hand.rank = 1")
	require.EqualError(t, err, `test.lua:1: cannot set the field "rank": hand is a zone`)
}

func TestOnLine(t *testing.T) {
	b := frozen(t, sandbox.New(defaults), `function sign(x)
		if x < 0 then
			return -1
		end
		local one = 1
		return one
	end
	local function unused() return 0 end`)
	var lines []int
	b.OnLine(func(_ string, line int) { lines = append(lines, line) })
	mustRun(t, b, "sign(1) sign(-1)")
	traced := b.Work()
	b.OnLine(nil)
	mustRun(t, b, "sign(1) sign(-1)")
	require.Equal(t, []int{2, 5, 6, 2, 3}, lines)
	require.Equal(t, 2*traced, b.Work(), "reporting lines costs nothing")
}

func TestEitherBranchReportsALineThatTheyShare(t *testing.T) {
	b := frozen(t, sandbox.New(defaults), "function pick(x) if x then\n return 1 else return 2 end end")
	var lines []int
	b.OnLine(func(_ string, line int) { lines = append(lines, line) })
	mustRun(t, b, "pick(false)")
	require.Equal(t, []int{1, 2}, lines)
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
	b := sandbox.New(defaults)
	for name := range b.Pairs(b.Globals()) {
		names = append(names, b.String(name))
	}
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
