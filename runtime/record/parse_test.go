package record

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// standard uses every key, and is in the standard form.
// standard has every part of a record, as Marshal writes it.
//
//go:embed testdata/standard.yaml
var standard string

func TestParse(t *testing.T) {
	r := parseOne(t, standard)
	ab := Field{"cards", []string{"a", "b"}}
	assert.Equal(t, []Entry{
		{Line: 14, Kind: Chance, Comments: &Comments{Above: "# the deal"},
			Assignments: []Assignment{{14, "deck", []string{"boost", Unknown}, true}, {14, "die", []string{"010"}, false}}},
		{Line: 15, Kind: Refuse, Player: "no", Move: Move{"play", []Field{ab}}, Rule: "hand"},
		{Line: 16, Player: "Équipe 2", Move: Move{"play", []Field{{"bid", []string{"1"}}, ab}}, Comments: &Comments{Beside: "# bold"},
			Meta: &Meta{Shape: Mapping, Items: []Meta{{Shape: Literal, Key: "seconds", Text: "1.50"}}}},
		{Line: 18, Player: "no", Malformed: "a quote is not closed", Text: `play "oops`},
		{Line: 19, Kind: Set, Assignments: []Assignment{{19, "lead", nil, false}}},
		{Line: 20, Kind: Expect, Assignments: []Assignment{{20, "hand", nil, true}}},
	}, r.Entries)
	assert.Equal(t, &Start{11, Move{"auction", []Field{{"opener", []string{"no"}}}}, []Assignment{{11, "wall", []string{"9"}, false}}}, r.Start)
	assert.Equal(t, &Result{21, []string{"no"}}, r.Result)
	assert.Equal(t, []string{"r.yaml", "duel", "7", "ab12"}, []string{r.File, r.Game, r.Seed, r.Fingerprint})
	assert.Equal(t, 7, r.LineOf("players"))
	assert.Equal(t, "007", r.Meta.Get("table").Text)
	assert.Nil(t, r.Meta.Get("gone").Get("too"))

	meta, err := json.Marshal(r.Meta)
	require.NoError(t, err)
	assert.JSONEq(t, `{"table": "007", "code": "12", "day": "2024-05-01", "tags": ["a", null]}`, string(meta))
}

func TestNotesAsTyped(t *testing.T) {
	const head = "game: duel\nplayers: [Équipe 2, no]\n"
	want := content(parseOne(t, head+`start: {at: bid by=no}
moves:
- refuse: {no: "play cards=a,b", rule: hand}
- Équipe 2: play cards=a,b
result: {winners: [no]}`))
	for _, text := range []string{
		"GAME: duel\r\nPlayers: \xC9quipe 2, no\r\nStart: {AT: {bid: {by: no}}}\r\nMoves:\r\n-\r\n" +
			"- Refuse: {NO: play cards=a,b, Rule: hand}\r\n- \xE9quipe\xA02: play cards = a, b\r\n-\r\nResult: {Winners: No}",
		"result: {winners: [no]}\nmoves: [refuse: {no: “play cards=a,b”, rule: hand}, “Équipe 2”: “play cards=a,b”]\nstart: {at: bid by=no}\n" + head,
		`[{"game":"duel","players":["\u00c9quipe 2","no"],"start":{"at":"bid by=no"},"result":{"winners":["no"]},
		"moves":[{"refuse":{"no":"play cards=a,b","rule":"hand"}},{"Équipe 2":"play cards=a,b"}]}]`,
	} {
		assert.Equal(t, want, content(parseOne(t, text)))
	}
}

func TestImpliedPlayers(t *testing.T) {
	assert.Nil(t, parseOne(t, "game: x").Players)
	r := parseOne(t, "game: x\nmoves: [Blue: pass]")
	assert.Equal(t, []string{"red", "green", "blue"}, r.Players)
	assert.Equal(t, "format: 1\ngame: x\nmoves:\n  - blue: pass\n", string(r.Marshal()))
}

var faulty = []struct {
	text  string
	line  int
	cause string
}{
	{"", 1, "empty"},
	{"# nothing\n[]", 1, "empty"},
	{"game:x", 1, `"game: x"`},
	{"- red: pass\n- green: pass", 1, "not a list"},
	{"moves: []", 1, "no game"},
	{"game: x\nnovelty: 1\nformat: 2", 3, "newer"},
	{"game: x\nformat: 1.5", 2, `not "1.5"`},
	{"game: x\nplayer: [a]", 2, `did you mean "players"`},
	{"game: x\nGame: y", 2, "twice"},
	{"game: x\nseed: 0x10", 2, "whole number"},
	{"game: x\noptions: [a]", 2, "not a list"},
	{"game: x\nplayers: [Ann, ann]", 2, "two players"},
	{"game: x\nplayers:\n- Player #1\n- Player #2", 3, `"Player #1"`},
	{"game: x\nplayers: [Chance]", 2, "cannot be called"},
	{"game: x\nplayers: [\"a\\e[0m\"]", 2, `"a\x1b[0m" holds a control`},
	{"game: x\nstart: {at: [a]}", 2, `"at" must`},
	{"game: x\nresult: {winner: red}", 2, `did you mean "winners"`},
	{"game: x\nresult: {}", 2, "draw"},
	{"game: x\nresult: {winners: [ann]}", 2, "not a player"},
	{"game: x\nmoves:\n  red: pass", 3, "must be a list"},
	{"game: x\nmoves:\n- gren: pass", 3, `did you mean "green"`},
	{"game: x\nmoves:\n- expcet: {a: 1}", 3, `did you mean "expect"`},
	{"game: x\nmoves:\n- Ann: pass", 3, `under "players"`},
	{"game: x\nmoves:\n- result: {winners: []}", 3, "key of the record"},
	{"game: x\nmoves:\n- Player #1: pass", 3, "starts a comment"},
	{"game: x\nmoves:\n- red:pass", 3, `"red: pass"`},
	{"game: x\nmoves:\n- red: pass\n  green: pass", 4, "one thing"},
	{"game: x\nmoves:\n- red: {play: 1}", 3, "a move must"},
	{"game: x\nmoves:\n- meta: 1", 3, "belongs to an entry"},
	{"game: x\nmoves:\n- refuse: {rule: a}", 3, "one move"},
	{"game: x\nmoves:\n- refuse: {red: play 1 a,b, rule: c}", 3, "comma"},
	{"game: x\nmoves:\n- refuse: {red: pass}\n  rule: a", 4, "inside a refusal"},
	{"game: x\nmoves:\n- expect: {a: {b: 1}}", 3, "not a mapping"},
	{"game: x\nmoves:\n- chance: {a: [[1]]}", 3, "single value"},
}

func TestFaults(t *testing.T) {
	for _, c := range faulty {
		_, err := Parse("r.yaml", []byte(c.text))
		var fault *Error
		require.ErrorAs(t, err, &fault, c.text)
		assert.Contains(t, fault.Message, c.cause, c.text)
		assert.Equal(t, c.line, fault.Line, c.text)
	}
}

func TestABadRecordHidesNoOther(t *testing.T) {
	const text = "game: a\n---\ngame: [\n---\n- game: b\n- {game: x, oops: 1}\n- game: c\n"
	var got []string
	for r, err := range All("f", []byte(text), Limits{}) {
		if err != nil {
			got = append(got, err.Error()[:3])
		} else {
			got = append(got, fmt.Sprint(r.Game, r.Line))
		}
	}
	assert.Equal(t, []string{"a1", "f:3", "b5", "f:6", "c7"}, got)

	records, err := Parse("f", []byte(text))
	assert.Len(t, records, 3)
	assert.ErrorContains(t, err, "f:3")
}

func TestLimits(t *testing.T) {
	_, err := ParseWithin("f", []byte(standard), Limits{Nesting: 2})
	assert.ErrorContains(t, err, "nesting limit of 2")
	_, err = ParseWithin("f", []byte("game: x\nmoves: [red: a"+strings.Repeat(" b", 3<<20+1)+"]"), Limits{FileSize: 8 << 20})
	assert.ErrorContains(t, err, "file-size limit")
}

// A long record is parsed in batches, which must not show.
func TestLongRecord(t *testing.T) {
	const moves = 5000
	entry := "  # note\n  - red: say " + strings.Repeat("a", 120) + "\n    meta: 1\n"
	head := "format: 1\ngame: x\nmoves:\n" + strings.Repeat(entry, moves)
	text := head + "# over\nresult: {winners: []}\n"
	r := parseOne(t, text)
	require.Len(t, r.Entries, moves)
	for i, e := range r.Entries {
		require.Equal(t, 5+3*i, e.Line)
	}
	assert.Equal(t, 5+3*moves, r.Result.Line)
	assert.True(t, text == string(r.Marshal()), "the standard form changed")

	_, err := Parse("f", []byte(head+" - red: pass\n"))
	assert.ErrorContains(t, err, fmt.Sprintf("f:%d: ", 4+3*moves))

	_, err = ParseWithin("f", []byte(head+"  - expect: {a: 1}\n"), Limits{Moves: moves})
	assert.NoError(t, err)
	_, err = ParseWithin("f", []byte(head), Limits{Moves: 2})
	assert.ErrorContains(t, err, "f:11: the record has too many moves: over the moves limit of 2")

	r = parseOne(t, "meta: &m hello\n"+head+"  - red: *m\n")
	assert.Equal(t, "hello", r.Entries[moves].Move.Verb)
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(standard))
	f.Add([]byte(commented))
	for _, c := range faulty {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for r, err := range All("f", data, Limits{}) {
			if err != nil {
				var fault *Error
				require.ErrorAs(t, err, &fault)
				require.Positive(t, fault.Line)
				require.False(t, strings.ContainsFunc(fault.Message, isControl), fault.Message)
				continue
			}
			again := parseOne(t, string(r.Marshal()))
			require.Equal(t, content(r), content(again))
		}
	})
}
