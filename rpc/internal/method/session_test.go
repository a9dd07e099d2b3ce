package method

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

// seated has Kuhn poker's rules at handle 1, a game of it at 2, and at 3 one without history.
func seated(t testing.TB) *Session {
	s := NewSession("", os.DirFS(testenv.Root(t, "examples")))
	result(t, s, "rules.load", `{"game": "kuhn-poker"}`)
	result(t, s, "game.start", `{"rules": 1, "hostChance": true, "draws": [1, "3"]}`)
	result(t, s, "game.start", `{"rules": 1, "noHistory": true, "seed": 1}`)
	return s
}

func result(t testing.TB, s *Session, method, params string) string {
	value, err := s.Call(t.Context(), method, []byte(params))
	require.Nil(t, err, "%s %s", method, params)
	return string(value)
}

var failures = []struct {
	method, params string
	code           int
	message        string
}{
	{"game.aply", `{}`, codeNoMethod, `did you mean "game.apply"`},
	{"game.view", `[2]`, codeBadParams, "by name"},
	{"game.view", ``, codeBadParams, `"game" is missing`},
	{"game.view", `{"game": "2"}`, codeBadParams, `"game" cannot take this string`},
	{"game.view", `{"game": 2, "player": "red"}`, codeBadParams, `no parameter "player"`},
	{"game.view", `{"game": 1}`, codeNoHandle, "no game has the handle 1"},
	{"game.view", `{"game": 2, "viewer": "Red "}`, codeNoPlayer, "Red "},
	{"game.apply", `{"game": 2, "player": "red"}`, codeBadParams, "either"},
	{"game.apply", `{"game": 2, "player": "red", "index": 2}`, codeBadParams, "from 0 to 1"},
	{"game.apply", `{"game": 2, "player": "red", "move": "bet", "draws": [2]}`, codeBadParams, "nothing draws"},
	{"game.apply", `{"game": 2, "player": "green", "move": "bet"}`, codeRefusal, "rule turn"},
	{"game.apply", `{"game": 2, "player": "red", "move": "bet", "question": 9}`, codeRefusal, "rule turn"},
	{"game.apply", `{"game": 2, "player": "red", "move": "bet \""}`, codeRefusal, "rule move"},
	{"game.moves", `{"game": 2, "player": "red", "limit": 1000000}`, codeBadParams, "limit"},
	{"game.question", `{"game": 2, "player": "green"}`, codeNotAsked, "not being asked"},
	{"game.sample", `{"game": 2, "player": "red", "recall": 2}`, codeBadParams, "recall"},
	{"game.botMove", `{"game": 2, "player": "red", "bot": "clever"}`, codeBadParams, "clever"},
	{"game.play", `{"game": 2, "bots": ["random"]}`, codeBadParams, "2 seats"},
	{"game.undo", `{"game": 2, "player": "*"}`, codeNothingToUndo, "no move"},
	{"game.save", `{"game": 3}`, codeNoHistory, "no history"},
	{"game.start", `{"rules": 1, "seed": 1.5}`, codeBadParams, "whole number"},
	{"game.start", `{"rules": 1, "hostChance": true, "draws": [1]}`, codeDrawNeeded, "deck"},
	{"game.start", `{"rules": 1, "hostChance": true, "draws": [1, 1]}`, codeImpossibleOutcome, "cannot give"},
	{"game.restore", `{"rules": 1, "record": "{game: kuhn-poker, rules: abc}"}`, codeOtherRules, "other rules"},
	{"game.restore", `{"rules": 1, "record": "{game: kuhn-poker, moves: [green: bet]}"}`, codeFault, "rule turn"},
	{"rules.load", `{"game": "chess"}`, codeSetup, "unknown game"},
	{"rules.load", `{"game": "shazamm", "options": {"mana": [[1]]}}`, codeBadParams, "cannot hold a list"},
	{"rules.load", `{"game": "shazamm", "variants": ["a.yaml"], "files": {"a.yaml": "zone: 1"}}`, codeFile, "a.yaml:1"},
	{"rules.loadBundle", `{"bundle": "[]"}`, codeFile, "not a bundle"},
	{"game.step", `{"game": 2, "player": "*"}`, codeNoPlayer, "no such player"},
	{"game.step", `{"game": 2, "player": "red", "move": "bet", "bots": [null, "clever"]}`, codeBadParams, "clever"},
	{"game.view", `{"game": 2.5}`, codeBadParams, "cannot take this number"},
	{"library.load", `{"limits": {"moves": -1}}`, codeBadParams, "above 0"},
	{"library.load", `{"limits": {"mvoes": 1}}`, codeBadParams, "mvoes"},
	{"library.load", `{"files": {"../a": ""}}`, codeBadParams, "not a path"},
}

func TestAFailedCallSaysWhyAndChangesNothing(t *testing.T) {
	s := seated(t)
	saved := result(t, s, "game.save", `{"game": 2}`)
	for _, test := range failures {
		_, err := s.Call(t.Context(), test.method, []byte(test.params))
		if assert.NotNil(t, err, test.params) {
			assert.Equal(t, test.code, err.Code, test.params)
			assert.Contains(t, err.Message, test.message)
		}
	}
	assert.Equal(t, saved, result(t, s, "game.save", `{"game": 2}`))
	assert.Len(t, s.objects, 4)
}

func TestGamesAreIndependentUntilReleased(t *testing.T) {
	s := seated(t)
	result(t, s, "game.clone", `{"game": 2}`)
	result(t, s, "game.apply", `{"game": 4, "player": "red", "move": "bet"}`)
	assert.Contains(t, result(t, s, "game.apply", `{"game": 4, "player": "green", "move": "bet"}`), `"payoffs":[-2,2]`)
	assert.JSONEq(t, `{"game": 2, "asked": ["red"], "moves": 0, "result": null}`, result(t, s, "game.state", `{"game": 2}`))
	result(t, s, "release", `{"handles": [0, 1, 3, 4, 99]}`)
	assert.Len(t, s.objects, 2)
	assert.JSONEq(t, `{"count": 2, "moves": ["bet"]}`, result(t, s, "game.moves", `{"game": 2, "player": "red", "from": 1}`))
}

func FuzzCall(f *testing.F) {
	for _, test := range failures {
		f.Add(test.method, test.params)
	}
	for _, name := range names() {
		f.Add(name, `{"game": 2, "player": "red"}`)
		f.Add(name, `{"game": 2, "viewer": "*", "cursor": -9223372036854775808}`)
		f.Add(name, `{"rules": 1}`)
	}
	first := seated(f)
	f.Fuzz(func(t *testing.T, method, params string) {
		s := NewSession("")
		s.objects[0], s.objects[1], s.last = first.objects[0], first.objects[1], 1
		result(t, s, "game.start", `{"rules": 1, "seed": 1}`)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		value, err := s.Call(ctx, method, []byte(params))
		if err == nil {
			require.True(t, json.Valid(value))
			return
		}
		require.NotEqual(t, codeInternal, err.Code, err.Message)
		require.False(t, strings.Contains(err.Message, "runtime error") && !strings.Contains(method+params, "runtime error"), err.Message)
		_, unwritable := json.Marshal(err)
		require.NoError(t, unwritable)
	})
}

func TestAScriptsFaultHasItsCallStack(t *testing.T) {
	s := NewSession("")
	result(t, s, "rules.load", `{"game": "shazamm", "variants": ["a.yaml"], "files": {"a.yaml": "script: a.lua",
		"a.lua": "local function fail() error('no') end\nfunction steps.setup() fail() end"}}`)
	_, err := s.Call(t.Context(), "game.start", []byte(`{"rules": 1}`))
	require.NotNil(t, err)
	stack := err.Data.(object)["stack"].([]problem.Frame)
	require.Len(t, stack, 2)
	assert.Equal(t, []int{1, 2}, []int{stack[0].Line, stack[1].Line})
}

func TestAnInternalErrorIsNoFaultOfAFile(t *testing.T) {
	err := errorOf(&grimoire.PlayError{Err: &problem.Internal{Cause: "broken", GoStack: "here"}})
	assert.Equal(t, &Error{codeInternal, "internal error: broken", object{"goStack": "here"}}, err)
}

func TestAWholeNumberMayBeWrittenAsAFraction(t *testing.T) {
	for text, want := range map[string]string{
		`{"a":1.0,"b":[-2.000, 1e3,2.5E+1]}`: `{"a":1,"b":[-2, 1000,25]}`,
		`[18446744073709551615.0]`:           `[18446744073709551615]`,
		`["1.0 \" 2.0 \\",3.0]`:              `["1.0 \" 2.0 \\",3]`,
		`[0.5,1e-1,1e99,10,true]`:            `[0.5,1e-1,1e99,10,true]`,
	} {
		assert.Equal(t, want, string(WholeNumbers([]byte(text))))
	}
	s := seated(t)
	result(t, s, "game.start", `{"rules": 1.0, "hostChance": true, "draws": [1.0, 3.0], "seed": 7.0}`)
	assert.Contains(t, result(t, s, "game.apply", `{"game": 4.0, "player": "red", "index": 1.0}`), `"asked":["green"]`)
}

func TestAStepTellsASeatAllThatItNeeds(t *testing.T) {
	s := seated(t)
	read := func(params string) (got struct {
		stepped
		Question *struct{ Count int } `json:"question"`
	}) {
		require.NoError(t, json.Unmarshal([]byte(result(t, s, "game.step", params)), &got))
		return got
	}
	first := read(`{"game": 2, "player": "red"}`)
	assert.Equal(t, 2, first.Question.Count)
	assert.Equal(t, "red", first.View.Viewer)
	assert.Equal(t, 1, first.View.Zone("green.hand").Count)
	assert.Empty(t, first.View.Zone("green.hand").Pieces)

	// Red holds the lowest card, so whether green calls or folds is all that is left.
	last := read(fmt.Sprintf(`{"game": 2, "player": "red", "move": "bet", "bots": [null, "random"], "cursor": %d}`, first.Cursor))
	assert.Nil(t, last.Question)
	assert.Contains(t, [][]float64{{-2, 2}, {1, -1}}, last.State.Result.Payoffs)
	assert.Equal(t, "red bets", last.Events[0].Text)
	assert.Contains(t, result(t, s, "game.state", `{"game": 2}`), `"moves":2`)
}

func TestAStepsStateIsPublic(t *testing.T) {
	s := seated(t)
	result(t, s, "rules.load", `{"game": "kuhn-poker", "variants": ["a.yaml"], "files": {"a.yaml": "script: a.lua",
		"a.lua": "function steps.betting() return result(players[1], 'best-card', players[1].hand[1]) end"}}`)
	public := result(t, s, "game.start", `{"rules": 4, "seed": 1}`)
	var got struct {
		State json.RawMessage
		View  struct{ Result struct{ Text string } }
	}
	require.NoError(t, json.Unmarshal([]byte(result(t, s, "game.step", `{"game": 5, "player": "red"}`)), &got))
	assert.JSONEq(t, public, string(got.State))
	assert.NotContains(t, public, got.View.Result.Text, "only red knows the card")
}

func TestACancelledSearchGivesNoHurriedMove(t *testing.T) {
	s := NewSession("")
	result(t, s, "rules.load", `{"game": "turnier"}`)
	result(t, s, "game.start", `{"rules": 1, "seed": 1}`)
	player := s.objects[2].(*grimoire.Game).Asked()[0]
	const bot, bots = `"bot": "mcts:1000000"`, `"bots": ["mcts:1000000", "mcts:1000000"], "maxMoves": 1`
	own := fmt.Sprintf(`"player": %q, `, player)
	for method, params := range map[string]string{"game.botMove": own + bot, "game.play": bots, "game.step": own + bots} {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(50*time.Millisecond, cancel)
		value, err := s.Call(ctx, method, []byte(`{"game": 2, `+params+`}`))
		require.NotNil(t, err, "%s: %.80s", method, value)
		assert.Equal(t, codeCancelled, err.Code, method)
		assert.Contains(t, result(t, s, "game.state", `{"game": 2}`), `"moves":0`, method)
	}
}

func TestTheGreatestIntegerServesAsALimit(t *testing.T) {
	s, limits := NewSession(""), object{}
	for field := range reflect.TypeFor[grimoire.Limits]().Fields() {
		limits[field.Name] = math.MaxInt
	}
	result(t, s, "library.load", string(reencoded[json.RawMessage](t, object{"limits": limits})))
	result(t, s, "rules.load", `{"library": 1, "game": "shazamm"}`)
	result(t, s, "game.start", `{"rules": 2, "seed": 1}`)
	assert.Contains(t, result(t, s, "game.play", `{"game": 3, "bots": ["random", "random"], "seed": 1}`), `"winners"`)

	result(t, s, "rules.load", `{"library": 1, "game": "shazamm", "variants": ["a.yaml"], "files": {"a.yaml": "script: a.lua",
		"a.lua": "local function f() return 1 + f() end\nfunction steps.setup() f() end"}}`)
	_, err := s.Call(t.Context(), "game.start", []byte(`{"rules": 4}`))
	require.NotNil(t, err)
	assert.Contains(t, err.Message, "recursion limit of 10000")
}

func TestAHostSetsLimits(t *testing.T) {
	s := NewSession("")
	result(t, s, "library.load", `{"limits": {"moves": 3}}`)
	result(t, s, "rules.load", `{"library": 1, "game": "turnier"}`)
	bundle := result(t, s, "rules.bundle", `{"rules": 2}`)
	result(t, s, "rules.loadBundle", `{"limits": {"moves": 3}, "bundle": `+bundle+`}`)
	for rules := 2; rules <= 3; rules++ {
		result(t, s, "game.start", fmt.Sprintf(`{"rules": %d}`, rules))
		_, err := s.Call(t.Context(), "game.play", fmt.Appendf(nil, `{"game": %d, "bots": ["random", "random"]}`, s.last))
		require.NotNil(t, err)
		assert.Equal(t, "moves", err.Data.(object)["limit"], err.Message)
	}
}
