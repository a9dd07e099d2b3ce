package sandbox_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

// grammar gives, for each <symbol>, what it may become. The first choice must
// lead to an end.
var grammar = map[string][]string{
	"program": {`local u, v = 7, false
		local function body(p, q, ...)
			local a, b, c, n, t, fs = 1, nil, "c", 3, {10, 20, 30, x = 5}, {}
			<stmt> <stmt> <stmt> <stmt>
			local z1, z2, z3 = 91, 92, 93
			for _, f in ipairs(fs) do note(f()) end
			return a, b, c, n, p, q, t, u, v
		end
		return body(<atom>, <atom>, 8, nil, 9)`},
	"stmt": {
		"<var> = <any>;", "<var> = <any>;", "<place> = <any>;", "n = <num>;", "note(<list>);",
		"<var>, <place> = <list>;", "a, b = b, a;", "<place>, <var> = <list>;", "a, t.x, b, t[2] = <list>;", "t[n], n = <any>, 2;",
		"q, u, p = <list>;", "<var> = <list>;", "local a, b = <list>;", "local c = <any>;", "local b;",
		"local a = function() return a end; note(a());", "fs[#fs + 1] = function() return a, b, c end;",
		"do local k = <any>; fs[#fs + 1] = function() return k end; <stmt> end",
		"if <any> then <stmt> end", "if <any> then <stmt> elseif <any> then <stmt> else <stmt> end",
		"for i = 1, 2 do <loop> end", "for i = 3, one(1), -1 do note(i); <loop> end",
		"for k in next, {5, 6} do note(k); <loop> end", "for k, w in ipairs({<atom>, 4}) do <loop> end",
		"for k, w, x, y in next, {5} do note(k, w, x, y) end", "for k in pairs({1, 2}) do <loop> end",
		"for k, w in one(ipairs)({7, 8}) do note(k, w) end", "for k in one({next})[one(1)], {7} do note(k) end",
		"while <any> do <stmt> break end", "while true do <stmt> break end", "while more() do <loop> end",
		"repeat <loop> until not more()", "repeat local k = <any>; fs[#fs + 1] = function() return k end until k or not more()",
		"function t:m(k) return self.x, k end note(t:m(<list>)); t.m = nil;", "do return <list> end",
	},
	"loop": {
		"<stmt>", "<stmt> <stmt>", "break", "", "if <any> then break end <stmt>", "do break end <stmt>",
		"if <any> then local k = <any>; fs[#fs + 1] = function() return k end; break end",
	},
	"var":   {"a", "b", "c", "p", "q", "u", "v"},
	"place": {"t.x", "t[1]", "t.y", "t[one(2)]", "one(t).z", "t[b and 1 or 3]"},
	"atom":  {"1", "nil", "false", "true", "2.5", `"s"`},
	"list":  {"<any>", "<any>, <any>", "<any>, <many>", "<many>", "<any>, <any>, <any>"},
	"many":  {"...", "none()", "two(<any>)", "one(<any>)", "select(2, <list>)"},
	"any": {
		"<var>", "<var>", "<var>", "<atom>", "<atom>", "<num>", "<place>", "(<many>)", "one(<any>)", "<table>",
		"<any> and <any>", "<any> or <any>", "(<any> and <any>)", "(<any> or <any>)", "not <any>", "<any> and <any> or <any>",
		"(<num> < <num>)", "(<num> >= <num>)", "((<any>) == (<any>))", "((<any>) ~= <var>)", "(<text>)",
		"(function(k) return k or <var> end)(<any>)",
	},
	"num": {
		"n", "2", "0010", "0x1f", "1e2", ".5", "#'abc'", "(<num> + <num>)", "(<num> - <num>)", "<num> * 3", "<num> / 4",
		"(<num> % 3)", "(<num> % -0.7)", "(1 + - <num>)", "2 ^ 3", "one(<num>)", "(<var> and <num> or <num>)", `("4" + <num>)`,
	},
	"text":  {`"x" .. <num>`, `<num> .. "y" .. <text>`, `(<text>) .. (b and "p" or n .. "q")`, `(<text>):upper()`, `"z" .. two(n)`},
	"table": {"{}", "{<list>}", "{<any>, x = <many>}", "{x = <any>, <list>}", "{[<num> + 0.1] = <any>, <any>; y = <any>}", "{<fifty> <many>}", "{<fifty> k = <any>, <list>}", "{<fifty> <any>, k = <many>}"},
	"fifty": {strings.Repeat("1, n, ", 25), strings.Repeat("2, ", 49), strings.Repeat("3, ", 100)},

	"call": {
		"string.byte(<s>, <i>, <i>)", "string.byte(<s>)", "string.char(65, <i> + 250)", "string.len(<s>)", "string.lower(<s>)",
		"string.upper(<s>)", "string.rep(<s>, <i>)", "string.reverse(<s>)", "string.sub(<s>, <i>, <i>)", "(<s>):sub(<i>)",
		"string.find(<s>, <pattern>)", "string.find(<s>, <pattern>, <i>)", "string.find(<s>, <pattern>, <i>, true)",
		"string.match(<s>, <pattern>)", "string.match(<s>, <pattern>, <i>)", "all(string.gmatch(<s>, <pattern>))",
		"string.gsub(<s>, <pattern>, <with>)", "string.gsub(<s>, <pattern>, <with>, <i>)",
		`string.format("%<flag><width><float>|%%", <x>)`, `string.format("%<flag><width>d %i", <i> * 37.5, <i>)`,
		`string.format("%<width><unsigned>", <i> + 300)`, `string.format("%-<width>s|%<width>s|%q", <s>, <x>, <s>)`,
		`string.format("%d %s", 1)`, `string.format("%100d", 1)`, `string.format("%d", <s>)`, `string.format("%3c", 70 + <i>)`,
		"math.abs(<x>)", "math.ceil(<x>)", "math.floor(<x>)", "math.fmod(<x>, <x>)", "math.max(<x>, <x>, <x>)", "math.min(<x>, <x>)",
		"math.modf(<x>)", "math.pow(<i>, 3)", "math.sqrt(<x>)", "math.pi, math.huge, -math.huge", "math.floor(<s>)", "<x> % <x>", `<x> .. ""`,
		"table.concat(<items>, <s>)", "table.concat(<items>, 0, <i>, <i>)", "table.concat(<items>)",
		"change(<items>, table.insert, <x>)", "change(<items>, table.insert, math.abs(<i>) + 1, <s>)",
		"change(<items>, table.remove)", "change(<items>, table.remove, <i>)", "change(<items>, table.sort)",
		"change(<items>, table.sort, function(x, y) return x > y end)",
		"assert(<atom>, <s>)", "error(<s>)", "all(ipairs(<items>))", "all(pairs(<items>))", "next(<items>)", "next({x = 1}, 'x')",
		"select(<i>, 1, nil, 3)", "select('#', unpack(<items>))", "unpack(<items>, <i>, <i>)",
		"tonumber(<numeral>)", "tonumber(<x>)", "tonumber('ff', 16), tonumber('z', 36), tonumber('8', 8)", "tonumber(<atom>)",
		"tostring(<x>)", "tostring(<atom>)", "type(<atom>), type(type), type({})",
	},
	"i":        {"1", "0", "2", "3", "-1", "-2", "5", "-20", "20"},
	"x":        {"1", "0", "(-7)", "2.5", "(-0.375)", "1e15", "123456789012345", "99999999999999", "0.1", "(1/3)", "1e-5", "1e100", "100000", "1234567.5", "'12'", "2^53"},
	"s":        {`""`, `"hello World"`, `"a,b,,c"`, `"f(a(b)c) [x]"`, `"  12 apples\n"`, `"aaab"`, `"caf\195\169"`, `"say \"a\\b\""`, `"k=v; K2=0x1F"`, `"12"`, `"a.b-c^d%"`},
	"numeral":  {`"10"`, `" 0x1F "`, `"1e3"`, `"010"`, `"1_000"`, `"0b1"`, `""`, `"5."`, `"-.5"`, `"1e"`, `"1 2"`, `"1e999"`},
	"pattern":  {`"<piece>"`, `"<piece><piece>"`, `"^<piece><piece>"`, `"<piece><piece>$"`, `"<piece><piece><piece>"`, `""`, `"[a"`, `"(a"`, `"%"`},
	"piece":    {"<class>", "<class>*", "<class>+", "<class>-", "<class>?", "(<piece>)", "(<piece><piece>)", "()", "%b()", "%f[%w]", "(.)%1"},
	"class":    {"a", ".", "l", ",", "%a", "%A", "%c", "%d", "%l", "%p", "%s", "%S", "%u", "%w", "%x", "%z", "%.", "%%", "[a-c]", "[^,]", "[%d_-]", "[]x]", "[^%s%]]"},
	"with":     {`"-"`, `"<%0>"`, `"%1%%"`, `"%2"`, "7", "{a = 1, l = false, hello = 'bye'}", "string.upper", "none"},
	"flag":     {"", "-", "+", "0", " "},
	"width":    {"", "8", ".3", "12.2", ".1"},
	"float":    {"f", "e", "E", "g", "G"},
	"unsigned": {"x", "X", "o", "u"},
	"items":    {"{}", "{3, 1, 2}", "{'b', 'a', 'C'}", "{1, 'a'}", "shortened({5, 4, 9, 7})", "{9, 3, 14, 1, 12, 5, 7, 2, 11, 4, 13, 8, 6, 10, 3}"},
}

var symbols = regexp.MustCompile(`<[a-z]+>`)

func generate(random *rand.Rand, symbol string, depth int) string {
	choices := grammar[symbol]
	choice := choices[0]
	if depth > 0 || !strings.Contains(strings.Join(choices, ""), "<") {
		choice = choices[random.IntN(len(choices))]
	}
	return symbols.ReplaceAllStringFunc(choice, func(inner string) string {
		return generate(random, strings.Trim(inner, "<>"), depth-1)
	})
}
