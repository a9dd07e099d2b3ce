package sandbox_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

// loadedValues are there before each program, so that the compiler has something frozen to fold.
const loadedValues = `local seven, word, late, nothing = 7, "word"
	local fixed = {4, 5, 6, x = 1, no = false, inner = {8, y = "y"}, [2.5] = "half"}
	late = 9
	local function adder(by) return function(x, ...) return x + by, ... end end
	local add2 = adder(2)
	library = {add3 = adder(3), seven = seven}
	function library:own(k) return self.seven, k end
`

// grammar gives, for each <symbol>, what it may become. The first choice must
// lead to an end.
var grammar = map[string][]string{
	"file": {"local function f0(p, q) <helper> end local function f1(p, q) <helper> end " +
		"local function f2(p, q) <outer> end local function f3(p) local q = <plain>; <outer> end function play() <program> end"},
	// Helpers are small enough to be inlined.
	"helper": {
		"return p", "", "return", "return <plain>, <plain>", "note(<plain>)", "p = <plain>; return p, q", "if <plain> then return <plain> end",
		"if <plain> then return <plain>, 2, one(3) else return end", "if <plain> then return <plain> end return <plain>", "return two(<plain>)",
		"for i = 1, 3 do if i == 2 and p then return i, q elseif q then break end end return <plain>",
		"local function get() return p end p = q; return get()", "local k = p; return (function() k = not k; return k, q end)()",
		"while more() do if <plain> then return q end end", "return p == q", "return {p, q}", "q, p = p, q; return p or q",
	},
	"outer": {
		"return f0(q, p)", "return f1(<plain>), f0(<plain>, p)", "f0(p) return (f1(q))", "if f0(p, q) then return f1(f0(q)) end",
		"local x, y = f1(p, q); return y, x", "return f0(p) or f1(q, p, one(1))", "p = f0(p, p); return {f1(p)}", "<helper>",
		// These call themselves, at once or from a function inside.
		"if more() then return f2(q, p), p end", "if more() then return f2(f0(p)) end return q",
		"return more() and (function(k) return f2(k, p) end)(q)",
	},
	"plain":  {"p", "q", "not p", "p and q", "(q or seven)", "p ~= q", "one(q)", "<atom>", "fixed[2]"},
	"helped": {"f0", "f1", "f2", "f3"},
	"program": {`local u, v = 7, false
		local function body(p, q, ...)
			local a, b, c, n, t, fs = 1, nil, "c", 3, {10, 20, 30, x = 5}, {}
			local function bump() n = n + 1; return n end
			<stmt> <stmt> <stmt> <stmt>
			local z1, z2, z3 = 91, 92, 93
			for _, f in ipairs(fs) do note(f()) end
			return a, b, c, n, p, q, t, u, v
		end
		return body(<atom>, <atom>, 8, nil, 9)`},
	"stmt": {
		"<var> = <any>;", "<var> = <any>;", "<place> = <any>;", "n = <num>;", "note(<list>);",
		"<var>, <place> = <list>;", "a, b = b, a;", "<place>, <var> = <list>;", "a, t.x, b, t[2] = <list>;", "t[n], n = <any>, 2;",
		"q, u, p = <list>;", "a, b, c = <var>, <atom>, <var>;", "a, b, a = <list>;", "a = a == b or not a and <var> ~= a;", "<var> = <list>;", "local a, b = <list>;", "local c = <any>;", "local b;",
		"local a = function() return a end; note(a());", "fs[#fs + 1] = function() return a, b, c end;",
		"do local k = <any>; fs[#fs + 1] = function() return k end; <stmt> end",
		"if <any> then <stmt> end", "if <any> then <stmt> elseif <any> then <stmt> else <stmt> end",
		"for i = 1, 2 do <loop> end", "for i = 3, one(1), -1 do note(i); <loop> end",
		"for k in next, {5, 6} do note(k); <loop> end", "for k, w in ipairs({<atom>, 4}) do <loop> end",
		"for k, w, x, y in next, {5} do note(k, w, x, y) end", "for k in pairs({1, 2}) do <loop> end",
		"for k, w in one(ipairs)({7, 8}) do note(k, w) end", "for k in one({next})[one(1)], {7} do note(k) end",
		"while <any> do <stmt> break end", "while true do <stmt> break end", "while more() do <loop> end",
		"repeat <loop> until not more()", "repeat local k = <any>; fs[#fs + 1] = function() return k end until k or not more()",
		"function t:m(k) return self.x, k end note(t:m(<list>)); t.m = nil;", "do return <list> end", "<helped>(<list>);", "<var> = <helped>(<var>, <var>);", "do return <helped>(<list>) end",
		"do local function f(k, ...) <stmt> return k, ... end note(f(<list>)) end",
		"do local function f(k, w) a, b = k, <var>; return w end note(f(<list>), f(<any>)) end",
		"do local function f(k, ...) if k < 1 then return ... end return f(k - 1, k, ...) end note(f(<small>, <list>)) end",
		"do local function f(k) if k < 1 then return 0 end return k + f(k - 1) end note(f(<small>)) end",
		"do local f; f = function(k) return k > 0 and f(k - 1) or <var> end note(f(2)) end",
		"do local k = 0; local function f() k = k + 1; return k end note(f(), k + f(), k < f(), k, f()) end",
		"for i = 1, 3 do fs[#fs + 1] = function() i = i + 1; return i end; <loop> end",
		"for i, w in ipairs(fixed) do fs[#fs + 1] = function() return i, w end; i = 0; <loop> end",
		"for i, w, x in ipairs(fixed) do note(i, w, x); <loop> end", "for i = -0, #fixed.inner do fs[#fs + 1] = function() return 1 / i end; <loop> end",
		"fenced(function(...) <stmt> <stmt> <stmt> end);", "fenced(function(...) local _ = <table>; t.y, a = <table>, <text>; <stmt> end);",
		"t[a or 1], a, t.y, b = b, 5, a, <any>;",
		"for i = <small>, <small>, <step> do note(i) end", "for k, w in pairs(fixed.inner) do a = a or k ~= w end",
		"for k, w in function(_, i) if i < 2 then return i + 1, <var> end end, nil, 0 do note(k, w); <loop> end",
		"do local k, w = <atom>, <frozen>; fs[#fs + 1] = function() return function() return k, w, seven end, k end; note(w) end",
		"do local x, y, z = <many>; note(x, y, z) end", "note(select('#', <list>));", "note((select(-1, 1, <list>)));",
		"do local s = {} <change> <change> <change> <change> note(s, #s > -1) end",
		"do local s = {} for i = 1, <small> * 9 do s[<key>] = i; s['k' .. i] = i; s[-i] = s.k1 end <change> note(s, s[<key>], s.k9) end",
		"do local s = {a = 1, b = 2, 3, 4} for k, w in pairs(s) do s[k] = w % 2 == 0 and w + 1 or nil end note(s) end",
		"do local s = {<small>, <small>, <small>} <listchange> <listchange> <listchange> note(#s, unpack(s)) end",
	},
	"loop": {
		"<stmt>", "<stmt> <stmt>", "break", "", "if <any> then break end <stmt>", "do break end <stmt>",
		"if <any> then local k = <any>; fs[#fs + 1] = function() return k end; break end",
	},
	"small":  {"0", "1", "3", "2", "seven", "#fixed"},
	"step":   {"1", "2", "-1", "0.5", "-seven"},
	"key":    {"1", "2", "4", "'a'", "'b'", "0", "(0 * -n)", "-1", "1.5", "true", "word", "'wo' .. 'rd'", "seven", "40"},
	"change": {"s[<key>] = <atom>;", "s[<key>] = <any>;", "s[<key>], s[<key>] = 1, 1;", "s.a = s[<key>];"},
	"listchange": {
		"s[#s + 1] = <num>;", "s[#s] = nil;", "table.insert(s, <num>);", "table.insert(s, 1, <num>);", "note(table.remove(s));",
		"note(table.remove(s, 1));", "table.sort(s);", "table.sort(s, function(x, y) return x > y end);", "s = {0, unpack(s)};",
	},
	"frozen": {
		"seven", "word", "late", "nothing", "fixed[2]", "fixed.no", "fixed.inner.y", "fixed.none", "fixed[2.5]", "#fixed", "fixed.inner",
		"fixed[n]", "library.seven", "fixed[seven - 5]", "not fixed.no", "(nothing or word)", "(fixed.no and a)", "word:len()",
	},
	"var":   {"a", "b", "c", "p", "q", "u", "v"},
	"place": {"t.x", "t[1]", "t.y", "t[one(2)]", "one(t).z", "t[b and 1 or 3]"},
	"atom":  {"1", "nil", "false", "true", "2.5", `"s"`},
	"list":  {"<any>", "<any>, <any>", "<any>, <many>", "<many>", "<any>, <any>, <any>"},
	"many": {"...", "none()", "two(<any>)", "one(<any>)", "select(2, <list>)", "add2(<num>, <list>)", "library.add3(<num>)",
		"<helped>(<list>)", "<helped>(<var>, <var>)", "<helped>(<var>)", "<helped>()", "library:own(<any>)", "unpack(fixed)", "math.max(<num>, <num>)", "math.min(<num>, two(<num>))", "(function(...) return <list> end)(<list>)"},
	"any": {
		"<var>", "<var>", "<var>", "<atom>", "<atom>", "<num>", "<place>", "(<many>)", "one(<any>)", "<table>",
		"<any> and <any>", "<any> or <any>", "(<any> and <any>)", "(<any> or <any>)", "not <any>", "<any> and <any> or <any>",
		"(<num> < <num>)", "(<num> >= <num>)", "((<any>) == (<any>))", "((<any>) ~= <var>)", "(<text>)",
		"(function(k) return k or <var> end)(<any>)", "<frozen>", "<frozen>", "(<frozen> == <frozen>)", "(<num> == 0)", "(<num> <= <num>)",
		"(<num> > <num>)", "((<text>) < (<text>))", "(0/0 ~= n/0 - n/0)", "(not (<any>) == (<any>))", "(function(...) return <num> < <num> and not (<any>) end)()",
	},
	"num": {
		"n", "2", "0010", "0x1f", "1e2", ".5", "#'abc'", "(<num> + <num>)", "(<num> - <num>)", "<num> * 3", "<num> / 4",
		"(<num> % 3)", "(<num> % -0.7)", "(1 + - <num>)", "2 ^ 3", "one(<num>)", "(<var> and <num> or <num>)", `("4" + <num>)`,
		"seven", "late", "fixed.x", "(n + bump())", "(bump() - n)", "math.min(<num>, <num>)", "math.max(<num>, '3')", "math.floor(<num>)", "(5 - <num>)", `("010" * n)`,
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
