package yamlfile

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// show writes trees on one line, with each scalar between angle brackets.
func show(nodes ...*yaml.Node) string {
	var parts []string
	for _, n := range nodes {
		switch n.Kind {
		case yaml.MappingNode:
			parts = append(parts, "{"+show(n.Content...)+"}")
		case yaml.SequenceNode:
			parts = append(parts, "["+show(n.Content...)+"]")
		default:
			parts = append(parts, "<"+n.Value+">")
		}
	}
	return strings.Join(parts, "")
}

func fault(t *testing.T, err error) *problem.Error {
	t.Helper()
	var p *problem.Error
	require.ErrorAs(t, err, &p)
	require.Equal(t, "f", p.File)
	return p
}

func TestText(t *testing.T) {
	const want = "a: Ét’\nb\n"
	inputs := []string{want, "\uFEFF" + want, "a: Ét’\r\nb\r\n", "a: Ét’\rb\r", "a: \xC9t\x92\nb\n"}
	for _, order := range []unicode.Endianness{unicode.BigEndian, unicode.LittleEndian} {
		for _, mark := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
			wide, err := unicode.UTF16(order, mark).NewEncoder().String("a: Ét’\r\nb\r\n")
			require.NoError(t, err)
			inputs = append(inputs, wide)
		}
	}
	for _, input := range inputs {
		got, err := Text("f", []byte(input))
		require.NoError(t, err)
		assert.Equal(t, want, string(got), "%q", input)
	}
}

func TestEveryByteOfWindows1252(t *testing.T) {
	for b := range 256 {
		assert.Equal(t, string(charmap.Windows1252.DecodeByte(byte(b))), string(fromWindows1252([]byte{byte(b)})), "%#x", b)
	}
}

func TestRead(t *testing.T) {
	fsys := fstest.MapFS{"ok": {Data: []byte("1234")}, "big": {Data: []byte("12345")}, "dir/x": {}, "pipe": {Mode: fs.ModeNamedPipe}}
	l := limits.Limits{FileSize: 4}
	data, err := Read(fsys, "ok", "f", l)
	require.NoError(t, err)
	assert.Equal(t, "1234", string(data))
	for path, want := range map[string]string{"big": "file-size", "dir": "regular", "pipe": "regular", "gone": "no such file"} {
		_, err := Read(fsys, path, "f", l)
		assert.Contains(t, fault(t, err).Message, want)
	}
	_, err = ReadAll(strings.NewReader("12345"), "f", l)
	assert.Equal(t, "file-size", fault(t, err).Limit)
}

var readable = map[string]string{
	"":                                "",
	"# note\n---\n---\n":              "",
	"[no, 010, 1.50, ~]":              "[<no><010><1.50><~>]",
	"---\na\n---\n---\nb\n...\n--- c": "<a><b><c>",
	"%YAML 1.1\n---\na: 1":            "{<a><1>}",
	"a:\n\u00A0\u00A0b:\u00A0c":       "{<a>{<b><c>}}",
	"“a b”: [“c, d”, ‘it’s’, „e“, « f »]":  "{<a b>[<c, d><it’s><e><f>]}",
	"a: “x: \\y” # note":                   `{<a><x: \y>}`,
	"a: “Boost” beats “Clone”":             "{<a><“Boost” beats “Clone”>}",
	"a: Play “x”, “y”\nb: '“z”'":           "{<a><Play “x”, “y”><b><“z”>}",
	"a: |\n  “x”\n  it's [\nb: “y”":        "{<a><“x”\nit's [\n><b><y>}",
	"- a: one\n    “two”\n  b: “3”":        "[{<a><one “two”><b><3>}]",
	"\t{\n\t\"a\":[\n\t\t1,\t2\n\t]\n}\n":  "{<a>[<1><2>]}",
	`{"a":"\/\ud83c\udfb2\\/"}`:            `{<a></🎲\/>}`,
	"{\"a\":1}\n{\n\"b\":2\n}\n{\"c\":3}":  "{<a><1>}{<b><2>}{<c><3>}",
	"a:\n\t\n\t# note\n  -\tb":             "{<a>[<b>]}",
	"a: &x [1]\nb: *x":                     "{<a>[<1>]<b>[<1>]}",
	"- &x {a: 1, b: 2}\n- {<<: *x, a: 3}":  "[{<a><1><b><2>}{<b><2><a><3>}]",
	"<<: [{a: 1}, {a: 2, b: 3}]":           "{<a><1><b><3>}",
	"{é: play cards=a,b, c, rule: hand}":   "{<é><play cards=a,b,c><rule><hand>}",
	"[{a: x, b: , c: 1}, {d, e}]":          "[{<a><x><b><><c><1>}{<d><><e><>}]",
	"a: Card # 1\nb: 3 #1 each\nc: d #why": "{<a><Card><b><3><c><d>}",
}

func TestParse(t *testing.T) {
	for text, want := range readable {
		roots, err := Parse("f", []byte(text), limits.Limits{})
		if assert.NoError(t, err, text) {
			assert.Equal(t, want, show(roots...), text)
		}
	}
}

var faulty = []struct {
	text  string
	line  int
	cause string
}{
	{"a: 1\nb:\n\t- c\n", 3, "tab"},
	{"a:\n  - b\n\t- c\n", 3, "tab"},
	{"a: 1\nb:2\nc: 3\n", 2, `"b: 2"`},
	{"a:1\n\nb: 2\n", 1, `"a: 1"`},
	{"a: 1\nb: {c:2}\n", 2, `"c: 2"`},
	{"a: 1\nb: {x: y, c:2}\n", 2, `"c: 2"`},
	{"a:\n  - b: 1\n  -c: 2\n", 3, `space after the "-"`},
	{"a: 1\nb:\n  - c: 1\n  - d: 2\n - e: 3\n  - f: 4\n", 5, "indent"},
	{"a: 1\nb:\n  - c: 1\n  - d: 2\n  e: 3\n  - f: 4\n", 5, "indent"},
	{"a: 1\nb: [c, d\ne: 2\nf: 3\n", 2, `"[" is not closed`},
	{"a: [c, d\ne: 2\n", 1, `"[" is not closed`},
	{"a:\n  - b: {c: 1\n  - d: 2\n", 2, `"{" is not closed`},
	{"a: 1\nb: \"c\nd: 2\n", 2, "quote is not closed"},
	{"a: 1\nb: \"c\nd: \"e\"\nf: 1\n", 2, "quote is not closed"},
	{"a: 1\nb: c: d\n", 2, "in quotes"},
	{"a: 1\nb: *c\n\nd: 1\n", 2, "anchor"},
	{"a: 1\nb: @c\n", 2, "needs quotes"},
	{"a: 1\nb: !c d\n", 2, "needs quotes"},
	{"a: 1\nb: {name} wins\n", 2, "quotes"},
	{"a: 1\nb: \"C:\\games\"\n", 2, "escape"},
	{"a: 1\nb: \x1b[0m\n", 2, "U+001B"},
	{"a: 1\nb: some more text\x00\n", 2, "not a text file"},
	{"a: 1\n---\nb: 1\n\nb: 2\n", 5, "first on line 3"},
	{"a: 1\n---\nb: 1\nc: [\n", 4, "not closed"},
	{"a: 1\n[b]: 2\n", 2, "key must be text"},
	{"a: &x\n  b: *x\n", 2, "own anchor"},
	{"a: 1\n<<: 2\n", 2, "merges mappings"},
	{"a: 1\nname: Card #1\n", 2, `"Card #1"`},
	{"a: 1\nb: [Card #1, Card #2]\nc: 1\n", 2, "starts a comment"},
	{"a: 1\nb: {ask: What now?}\n", 2, `"?" needs quotes`},
	{"b: [\n  Who?,\n  Me]\nc: [\n", 2, `"?" needs quotes`},
	{"a: 1\nb: [\"Who?\" me]\n", 2, "comma is missing"},
	{"a: 1\nb: {text: Draw two, then pass, n: 1}\n", 2, `"Draw two, then pass"`},
}

func TestFaults(t *testing.T) {
	for _, c := range faulty {
		t.Run(c.text, func(t *testing.T) {
			_, err := Parse("f", []byte(c.text), limits.Limits{})
			p := fault(t, err)
			assert.Contains(t, p.Message, c.cause)
			assert.Equal(t, c.line, p.Line)
		})
	}
}

func TestLimits(t *testing.T) {
	bomb := "a0: &a0 [x, x]\n"
	for i := range 40 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for _, c := range []struct {
		text, limit string
		limits      limits.Limits
	}{
		{bomb, "aliases", limits.Limits{}},
		{"- &a " + strings.Repeat("x", 1<<16) + strings.Repeat("\n- *a", 1000), "aliases", limits.Limits{}},
		{strings.Repeat("[", 1<<20), "nesting", limits.Limits{}},
		{strings.Repeat("- ", 1<<20), "nesting", limits.Limits{}},
		{"a:\n- b:\n  - c", "nesting", limits.Limits{Nesting: 3}},
		{"- &a [[x]]\n- [*a]", "nesting", limits.Limits{Nesting: 3}},
		{"a: 12", "file-size", limits.Limits{FileSize: 4}},
		{"{" + strings.Repeat("a,", 600_000), "file-size", limits.Limits{FileSize: 2 << 20}},
	} {
		_, err := Parse("f", []byte(c.text), c.limits)
		assert.Equal(t, c.limit, fault(t, err).Limit)
	}
	_, err := Parse("f", []byte("a:\n  - [b]\nc: \"[[[[\""), limits.Limits{Nesting: 3})
	assert.NoError(t, err)
}

func TestAliasesAreCopies(t *testing.T) {
	roots, err := Parse("f", []byte("- &a [1]\n- *a"), limits.Limits{})
	require.NoError(t, err)
	roots[0].Content[1].Content[0].Value = "2"
	assert.Equal(t, "[[<1>][<2>]]", show(roots...))
}

func FuzzParse(f *testing.F) {
	for text := range readable {
		f.Add([]byte(text))
	}
	for _, c := range faulty {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := Parse("f", data, limits.Limits{}); err != nil {
			assert.Positive(t, fault(t, err).Line)
		}
	})
}
