package sandbox_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

const long = `local s, z = ("1"):rep(10000), ("1"):rep(10000) `

// runaways gives, for each script, the limit that must stop it.
var runaways = []struct{ name, limit, source string }{
	{"loop", "instructions", `while true do end`},
	{"tail calls", "instructions", `local function f() return f() end f()`},
	{"iterator", "instructions", `for _ in type, 1 do end`},
	{"recursion", "recursion", `local function f() return 1 + f() end f()`},
	{"recursion through sort", "recursion", `local function f() table.sort({1, 2}, f) end f()`},
	{"recursion through gsub", "recursion", `local function f() string.gsub("a", ".", f) end f()`},
	{"growing arguments", "instructions", `local function f(...) return f(1, ...) end f()`},
	{"deep arguments", "recursion", `local function f(...) f(...) end f(unpack({}, 1, 7000))`},
	{"rep", "memory", `return ("x"):rep(1e12)`},
	{"rep of nothing", "instructions", `while true do string.rep("", 1e12) end`},
	{"doubling", "memory", `local s = "x" while true do s = s .. s end`},
	{"many strings", "memory", long + `local t = {} for i = 1, 1e9 do t[i] = s .. i end`},
	{"table.concat", "memory", long + `local t = {} for i = 1, 1e4 do t[i] = s end return table.concat(t)`},
	{"gsub growth", "memory", long + `return s:gsub(".", s)`},
	{"format growth", "memory", `local s = "x" while true do s = ("%s%q"):format(s, s) end`},
	{"format of extremes", "instructions", `while true do string.format("%.99e", 1e-300) end`},
	{"backtracking", "instructions", `return ("a"):rep(50):find(("a*"):rep(30) .. "b")`},
	{"long sets", "instructions", long + `while true do s:find("[" .. ("%a"):rep(400) .. "]") end`},
	{"balancing", "instructions", `return ("("):rep(10000):find("%b()")`},
	{"plain search", "instructions", long + `while true do s:find("12", 1, true) end`},
	{"comparing strings", "instructions", long + `while s <= z do end`},
	{"hashing strings", "instructions", long + `local t = {[s] = 1} while t[z] do end`},
	{"parsing strings", "instructions", long + `while true do tonumber(s) end`},
	{"arithmetic on strings", "instructions", `local s = "0." .. ("1"):rep(10000) while s + 1 do end`},
	{"arithmetic on tiny strings", "instructions", `local s = "4.9e-324" while s + 1 do end`},
	{"parsing tiny strings", "instructions", `while tonumber("4.9e-324") do end`},
	{"powers", "instructions", `local x = 1.0000001 while x ^ 1e18 do end`},
	{"fmod", "instructions", `while true do math.fmod(1e308, 3) end`},
	{"sparse index", "memory", `local t = {} t[6e7] = 1`},
	{"sparse constructor", "memory", `return {[6e7] = 1}`},
	{"sparse insert", "memory", `table.insert({}, 6e7, 1)`},
	{"reopened gap", "instructions", `local t = {} while true do t[1e4] = 1; t[1e4] = nil; local _ = #t end`},
	{"length after nils", "instructions", `local t = {unpack({}, 1, 7000)} while #t do end`},
	{"deleted keys", "instructions", `local t = {} for i = 1, 5000 do t[-i] = 1; t[-i] = nil end while true do next(t) end`},
	{"shifting", "instructions", `local t = {} while true do table.insert(t, 1, 0) end`},
	{"sorting", "instructions", `local t = {} for i = 1, 5000 do t[i] = i * 7919 % 5003 end while true do table.sort(t, math.min) end`},
	{"long list", "memory", `local t = {} for i = 1, 1e9 do t[i * 4] = i end`},
	{"many keys", "memory", `local t = {} for i = 1, 1e9 do t[-i] = i end`},
	{"tables", "memory", `local t while true do t = {next = t} end`},
	{"copies", "memory", `local function f(...) local t while true do t = {t, ...} end end f(unpack({}, 1, 7000))`},
	{"closures", "memory", `local f while true do local g = f; f = function() return g end end`},
	{"unpack", "memory", `return unpack({}, 1, 1e8)`},
	{"nested tables", "nesting", "return " + strings.Repeat("{", 1e4) + strings.Repeat("}", 1e4)},
	{"nested blocks", "nesting", strings.Repeat("do ", 1e4) + strings.Repeat("end ", 1e4)},
	{"long sum", "nesting", "return 1" + strings.Repeat("+1", 1e4)},
	{"long file", "script-size", strings.Repeat(" ", 1<<20)},
}

func TestRunawaysAreStopped(t *testing.T) {
	b := sandbox.New(limits.Limits{Instructions: 10_000_000 / 16, Memory: 64 << 20 / 16}.OrDefault())
	for _, runaway := range runaways {
		t.Run(runaway.name, func(t *testing.T) {
			_, err := run(b, runaway.source)
			p := asProblem(t, err)
			assert.Equal(t, runaway.limit, p.Limit, p.Message)
			assert.Equal(t, "test.lua", p.File)
			assert.Equal(t, "ok", mustRun(t, b, `return "ok"`))
		})
	}
}

// BenchmarkRunaway shows how long each takes to reach the default limits.
func BenchmarkRunaway(b *testing.B) {
	for _, runaway := range runaways {
		b.Run(runaway.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := run(sandbox.New(defaults), runaway.source)
				require.NotEmpty(b, asProblem(b, err).Limit)
			}
		})
	}
}

func TestNoRunOfJumpsIsFree(t *testing.T) {
	for _, statement := range []string{"if true then else f() end ", "if false then end ", "while true do break end "} {
		b := sandbox.New(defaults)
		mustRun(t, b, strings.Repeat(statement, 100))
		assert.GreaterOrEqual(t, b.Work()-sandbox.New(defaults).Work(), int64(100), statement)
	}
}

func TestOtherExcessesAreRefused(t *testing.T) {
	var constants strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&constants, "f(%d)", i)
	}
	for source, want := range map[string]string{
		`return ("%999999999d"):format(1)`:                                    "width under 100",
		`return ("a"):find(("a?"):rep(1000))`:                                 "at most 1000 bytes",
		`local function f() pcall(f) end f()`:                                 "cannot catch errors",
		`coroutine.wrap(type)`:                                                "coroutine is nil",
		constants.String():                                                    "split it",
		strings.Repeat("f(function()end)", 6000):                              "split it",
		strings.Repeat("local a ", 300):                                       "split it",
		"return " + strings.Repeat("'a'..", 300) + "'a'":                      "split it",
		"local a if a then" + strings.Repeat(" elseif a then", 9000) + " end": "split it",
	} {
		_, err := run(sandbox.New(defaults), source)
		assert.ErrorContains(t, err, want, "%.40s", source)
	}
}

func TestNothingChangesAfterFreezing(t *testing.T) {
	const counter = `local function counter() local n = 0; return function() n = n + 1 end end `
	for name, source := range map[string]string{
		"global":               `function play() count = 1 end`,
		"global function":      `function play() function other() end end`,
		"file local":           `local n = 0; function play() n = n + 1 end`,
		"block local":          `do local n = 0; function play() n = n + 1 end end`,
		"global table":         `seen = {}; function play() seen.x = 1 end`,
		"local table":          `local seen = {}; function play() seen[1] = 1 end`,
		"nested table":         `local a = {b = {{}}}; function play() local c = a.b[1]; c.x = 1 end`,
		"cyclic table":         `local a = {}; a.a = a; function play() a.a.a = nil end`,
		"table as key":         `local a = {[{}] = 1}; function play() next(a).x = 1 end`,
		"multiple assignment":  `local a = {}; function play() local x; x, a.y = 1, 2 end`,
		"method":               `local a = {}; function play() function a:m() end end`,
		"library":              `function play() math.pi = 3 end`,
		"string methods":       `function play() string.upper = nil end`,
		"insert":               `local a = {}; function play() table.insert(a, 1) end`,
		"remove":               `local a = {1}; function play() table.remove(a) end`,
		"sort":                 `local a = {2, 1}; function play() table.sort(a) end`,
		"closure":              counter + `play = counter()`,
		"closure made in play": `local function make() local n; return function() (function() n = 1 end)() end end play = make()`,
		"table in a closure":   `play = (function() local t = {}; return function() t.x = 1 end end)()`,
		"iterator":             `local words = ("a b"):gmatch("%a"); function play() words() end`,
	} {
		t.Run(name, func(t *testing.T) {
			b := sandbox.New(defaults)
			if _, err := run(b, source); err != nil {
				require.ErrorContains(t, err, "a function cannot assign")
				return
			}
			b.Freeze()
			_, err := run(b, "play()")
			require.Regexp(t, "^test.lua:1: cannot (change|go on)", err)
		})
	}

	b := sandbox.New(defaults)
	mustRun(t, b, counter+`kept = counter(); function play() local t = {}; t.x = 1; counter()(); return t.x end`)
	b.Freeze()
	assert.Equal(t, "1", mustRun(t, b, "return play()"), "what is made in play may change")
	_, err := run(b, "late = 1")
	assert.ErrorContains(t, err, "after loading")
}
