package sandbox_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

func TestChunkListsUses(t *testing.T) {
	c, err := sandbox.Parse("game.lua", []byte(`local turns = require("lib.turns")
function helper(game) return game.hidden end
function steps.bid(player)
  log("bid", rules["higher"])
  local inner = function() return "inner" end
  if player:has() then
    return "award", inner
  end
end`), defaults)
	require.NoError(t, err)
	type uses = []sandbox.Use
	use := func(name, member string, line int) sandbox.Use {
		return sandbox.Use{Name: name, Member: member, Line: line}
	}
	assert.Equal(t, uses{use("require", "", 1), use("steps", "", 3), use("log", "", 4), use("rules", "", 4)}, c.Globals)
	assert.Equal(t, uses{use("helper", "", 2)}, c.Defines)
	assert.Equal(t, uses{use("rules", "higher", 4)}, c.Members)
	assert.Equal(t, uses{use("steps", "bid", 3)}, c.Sets)
	assert.Equal(t, uses{use("require", "lib.turns", 1), use("log", "bid", 4)}, c.Calls)
	assert.Equal(t, uses{use("steps", "award", 7)}, c.Returns)
	assert.Equal(t, []string{"award", "bid", "has", "hidden", "higher", "inner", "lib.turns"}, c.Words)
	assert.Equal(t, []int{2, 4, 5, 6, 7}, c.Lines)
}

func TestWhatGopherLuaGetsWrong(t *testing.T) {
	for source, want := range map[string]string{
		`local a, b = 1, 2; a, b = b, a; return a .. b`:                                 "21",
		`local a, b = 1, 2; local function f() return false end a = f() and b return a`: "false",
		`return #{1, x = type(1)}`:                                                      "1",
		`local t = {3, 2, 1}; t[#t] = nil; table.sort(t); return table.remove(t)`:       "3",
		`local f = 1; local f = function() return f end; return f()`:                    "1",
		`return 0010`:      "10",
		`return "010" + 0`: "10",
	} {
		assert.Equal(t, want, mustRun(t, sandbox.New(defaults), source), source)
	}
}

func TestAFunctionMayCallItselfFromOneInside(t *testing.T) {
	b := frozen(t, sandbox.New(defaults), `
		local function sum(list, f) local n = 0 for _, item in ipairs(list) do n = n + f(item) end return n end
		function size(tree) return 1 + sum(tree, function(branch) return size(branch) end) end`)
	require.Equal(t, "4", mustRun(t, b, "return size({{}, {{}}})"))
}

func TestCompilingStaysInProportion(t *testing.T) {
	doubling := "function f0() end "
	for n := range 60 {
		doubling += fmt.Sprintf("function f%d() return function() f%d() f%[2]d() end end ", n+1, n)
	}
	const nested = 5
	for name, source := range map[string]string{
		"closures that double": doubling,
		"many inlined calls": "function h(a) return a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a end; " + strings.Repeat("(function() ", nested) +
			strings.Repeat("type(function(a) h(h(h(h(h(h(h(h(a)))))))) end)", 2000) + strings.Repeat("end)()", nested),
	} {
		b := sandbox.New(defaults)
		mustRun(t, b, source)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		b.Freeze()
		runtime.ReadMemStats(&after)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(64<<20), name)
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for source, want := range map[string]string{
		"local card = {}\nreturn card.cost.gold":         `2: cannot read the field "gold": card.cost is nil`,
		"local hand, i = {}, 2\nhand[i].up = true":       `2: cannot set the field "up": hand[i] is nil`,
		"local card\ncard:flip()":                        `2: cannot call the method "flip": card is nil`,
		"local card = {}\ncard:flip()":                   "2: cannot call card:flip: it is nil",
		"return math.random(6)":                          "1: cannot call math.random: it is nil; chance must come",
		"local p = {}\nreturn 1 + p.mana":                "2: cannot do arithmetic: p.mana is nil",
		"local p = {}\nreturn p.mana % 2":                "2: cannot do arithmetic: p.mana is nil",
		"local bid, top = 1\nreturn bid > top":           "2: cannot compare top (nil) with bid (a number)",
		"local name\nreturn 'a' .. name .. 'b'":          "2: cannot join with ..: name is nil",
		"local list\nreturn #list":                       "2: cannot take a length with #: list is nil",
		"local n\nfor i = 1, n do end":                   "2: a for loop counts with numbers, but n is nil",
		"local t = {}\nfor x in t do end":                "2: cannot loop with for ... in: t is a table; write ipairs",
		"local t = {}\nfor _ in ipairs(t.cards) do end":  "2: ipairs needs a table as argument 1, but t.cards is nil",
		"local t = {}\nt[nil] = 1":                       "2: a table's key cannot be nil",
		"local function f() error('100%', 2) end\nf()":   "2: 100%",
		"return ('%d'):format()":                         "1: format needs a value as argument 2",
		"function f()\n  total = 1\nend":                 "2: a function cannot assign the global total; write `local total`",
		"function f()\n  if x then\n    y()\nend\nf()\n": `2: syntax error: this "if" has no matching "end"`,
		"if x = 1 then end":                              `1: syntax error: unexpected "="; compare with ==`,
		"if x\n  y()\nend":                               `2: syntax error: unexpected "y"; is "then" missing`,
		"\nif x != 1 then end":                           `2: syntax error: "not equal" is written ~=`,
		"x += 1":                                         `1: syntax error: unexpected "+"; to change a value`,
		"x = 'abc\ny = 1":                                "1: syntax error: a string has no closing quote",
		"\n--[[ note\n\n":                                "2: syntax error: a long string or comment has no closing ]]",
		"x = {\n1\n2}":                                   `3: syntax error: unexpected "2"; is a comma missing, or the "}" for the "{" on line 1?`,
		"f()\nend":                                       `2: syntax error: this "end" closes nothing`,
		"f()\nx =":                                       "2: syntax error: the file ends in the middle of a statement",
		"x = “a”":                                        "1: syntax error: outside strings and comments only ASCII",
		"while x do\ncontinue\nend":                      "2: syntax error: Lua has no continue",
		"ask(p, offer.go(),\n offer.end())":              `2: syntax error: "end" is a word of Lua's own, and cannot be a name; write offer["end"], or`,
		"x = player.until":                               `1: syntax error: "until" is a word of Lua's own, and cannot be a name; write player["until"], or`,
		"offer.go{ to = 1, in = 2 }":                     `1: syntax error: "in" is a word of Lua's own, and cannot be a name; write ["in"] = ..., or`,
		"offer.go{ not = 2 }":                            `1: syntax error: "not" is a word of Lua's own`,
		"function steps.repeat() end":                    `1: syntax error: "repeat" is a word of Lua's own`,
		"local end = 1":                                  `1: syntax error: "end" is a word of Lua's own, and cannot be a name; choose another name`,
		"goto done":                                      "1: Lua 5.1 has no goto",
		"\nbreak":                                        "2: break is not inside a loop",
	} {
		_, err := run(sandbox.New(defaults), source)
		assert.ErrorContains(t, err, "test.lua:"+want, source)
	}
}

func TestDocs(t *testing.T) {
	page, err := os.ReadFile(testenv.Root(t, "docs", "sandbox.md"))
	require.NoError(t, err)
	examples := regexp.MustCompile("(?s)```lua\n(.*?)```\n+```\n(.*?)\n```").FindAllStringSubmatch(string(page), -1)
	require.NotEmpty(t, examples)
	for _, example := range examples {
		b := sandbox.New(defaults)
		_, err := run(b, example[1])
		if err == nil {
			b.Freeze()
			_, err = run(b, "play()")
		}
		assert.EqualError(t, err, example[2])
	}
	for _, global := range sandbox.Globals() {
		for _, name := range append(sandbox.Members(global), global) {
			assert.Contains(t, string(page), "`"+name+"`")
		}
	}
}

func TestTokensHaveTheirPlaces(t *testing.T) {
	source := "\ufeffx = 'a--b' -- note\r\n--[[ long\n]] y.z = [[1\r2]] .. 3.5\n\rreturn x<=y"
	var texts []string
	for _, token := range sandbox.Tokens([]byte(source)) {
		texts = append(texts, fmt.Sprint(token.Line, token.Text, token.Literal))
		if !token.IsString() {
			assert.Equal(t, token.Text, source[token.Offset:][:len(token.Text)])
		}
	}
	assert.Equal(t, strings.Split("1x 1= 1\"a--b 3y 3. 3z 3= 3\"1\n2 4.. 43.5 5return 5x 5<= 5y", " "), texts)
}

// FuzzCompileAndRun runs a script as it loads, and its function play before and after freezing.
func FuzzCompileAndRun(f *testing.F) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		f.Add("local function one(x) return x end local note, two, none, more = one, one, one, one function fenced(f) f() end " +
			loadedValues + generate(random, "file", 4))
		f.Add("function play() return " + generate(random, "call", 3) + " end")
	}
	small := limits.Limits{Instructions: 20_000, Memory: 1 << 20}.OrDefault()
	f.Fuzz(func(t *testing.T, source string) {
		check := func(_ string, err error) {
			if err != nil {
				require.NotEmpty(t, asProblem(t, err).Message)
			}
		}
		b := sandbox.New(small)
		check(run(b, source))
		check(call(b, "play"))
		check("", b.Protect(func() { b = b.Freeze().NewBox() }))
		check(call(b, "play"))
		b.Reset()
		require.Equal(t, "2", mustRun(t, b, "return 1 + 1"))
	})
}
