package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// findNeverTrue finds the tests for a track beyond an end of its range, such as `player.life < 0`
// where life has a min of 0. No playout can show these, since the game just goes on.
//
// It is a fault if the test would end the game or the step, and otherwise a note. A test that
// can be true at any one table, as with a variant that widens the range, is neither.
func findNeverTrue(tables []*engine.Rules, about subject, total *tally) {
	never, sometimes := map[findingKey]found{}, map[findingKey]bool{}
	tokensOf := map[string][]sandbox.Token{}
	for _, rules := range tables {
		for _, file := range rules.Program().Files {
			if isShared(file.Source) {
				continue
			}
			if tokensOf[file.Shown] == nil {
				tokensOf[file.Shown] = sandbox.Tokens(file.Data)
			}
			for _, test := range trackTests(rules.Model().Spec, tokensOf[file.Shown]) {
				key := findingKey{NeverTrue, problem.Pos{File: file.Shown, Line: test.line}, test.text}
				sometimes[key] = sometimes[key] || !test.isBeyondItsEnd()
				never[key] = found{Finding: test.finding(), isNote: !test.decidesWhatComesNext(file, tokensOf[file.Shown])}
			}
		}
	}
	for key, f := range never {
		if !sometimes[key] && about.has(key.pos.File) {
			total.keep(key, f)
		}
	}
}

// trackTest is `HOLDER.track < BOUND` or `HOLDER.track > BOUND` in a script.
type trackTest struct {
	text string
	line int
	// These are the indexes of its first token, of its sign, and of the token after it.
	start, at, end int
	track          spec.Variable
	sign           string
	bound          int
}

// A comparison stands alone if it has one of these on each side, and is then no part of a sum.
var (
	beforeATest = []string{"if", "elseif", "while", "until", "and", "or", "return", "(", "="}
	afterATest  = []string{"then", "do", "and", "or", "end", ")"}
)

func trackTests(game *spec.Game, tokens []sandbox.Token) (tests []trackTest) {
	for i, sign := range tokens {
		if sign.Text != "<" && sign.Text != ">" || i < 4 || tokens[i-2].Text != "." {
			continue
		}
		start := i - 3
		for start > 2 && tokens[start-1].Text == "." {
			start -= 2
		}
		track, isTrack := trackNamed(game, tokens, tokens[i-3].Text, tokens[i-1].Text)
		bound, length := boundAt(game, tokens[i+1:])
		end := i + 1 + length
		if isTrack && length > 0 && end < len(tokens) && slices.Contains(beforeATest, tokens[start-1].Text) && slices.Contains(afterATest, tokens[end].Text) {
			text := joined(tokens[start:i]) + " " + sign.Text + " " + joined(tokens[i+1:end])
			tests = append(tests, trackTest{text, sign.Line, start, i, end, track, sign.Text, bound})
		}
	}
	return tests
}

func joined(tokens []sandbox.Token) (text string) {
	for _, token := range tokens {
		text += token.Text
	}
	return text
}

// trackNamed finds a track of the game, or one of the players whose name nothing else has.
func trackNamed(game *spec.Game, tokens []sandbox.Token, holder, name string) (spec.Variable, bool) {
	scope, isNamed := spec.OfPlayer, func(id string) bool { return script.LuaName(id) == name }
	if holder == "game" {
		scope = spec.OfGame
	}
	at := slices.IndexFunc(game.Variables, func(v spec.Variable) bool { return v.Track && v.Scope == scope && isNamed(v.ID) })
	if at < 0 {
		return spec.Variable{}, false
	}
	if scope == spec.OfGame {
		return game.Variables[at], true
	}
	isAmbiguous := holder == "options" || holder == "constants" ||
		slices.ContainsFunc(game.Variables, func(v spec.Variable) bool { return v.Scope == spec.OfPiece && isNamed(v.ID) }) ||
		slices.ContainsFunc(game.Computed, func(c spec.Computed) bool { return isNamed(c.ID) }) ||
		slices.ContainsFunc(game.Verbs, func(v spec.Verb) bool {
			return slices.ContainsFunc(v.Fields, func(f spec.Field) bool { return isNamed(f.ID) })
		}) ||
		slices.ContainsFunc(game.Constants, func(c spec.Constant) bool { return hasKey(c.Value, name) }) ||
		slices.ContainsFunc(game.Components, func(list spec.List) bool {
			return slices.ContainsFunc(list.Kinds, func(kind spec.Kind) bool { return hasKey(kind.Keys, name) })
		})
	for i := 1; i+1 < len(tokens); i++ {
		// A key of a table that the script makes.
		isAmbiguous = isAmbiguous || tokens[i].Text == name && tokens[i+1].Text == "=" && tokens[i-1].Text != "."
	}
	return game.Variables[at], !isAmbiguous
}

func hasKey(data spec.Data, name string) bool {
	switch data := data.(type) {
	case []any:
		return slices.ContainsFunc(data, func(item any) bool { return hasKey(item, name) })
	case spec.Map:
		return slices.ContainsFunc(data, func(pair spec.Pair) bool { return script.LuaName(pair.Key) == name || hasKey(pair.Value, name) })
	}
	return false
}

// boundAt reads a whole number, a constant or an option, and says how many tokens it has. That is 0 for anything else.
func boundAt(game *spec.Game, tokens []sandbox.Token) (bound, length int) {
	for length := 1; length <= min(2, len(tokens)); length++ {
		if n, err := strconv.Atoi(joined(tokens[:length])); err == nil {
			return n, length
		}
	}
	name := joined(tokens[:min(3, len(tokens))])
	for _, constant := range game.Constants {
		if n, isNumber := constant.Value.(float64); isNumber && n == float64(int(n)) && name == "constants."+script.LuaName(constant.ID) {
			return int(n), 3
		}
	}
	for _, option := range game.Options {
		if n, isNumber := option.Value.(int); isNumber && name == "options."+script.LuaName(option.ID) {
			return n, 3
		}
	}
	return 0, 0
}

// isBeyondItsEnd asks for the very end. A bound far outside may be a way to switch a rule off.
func (t trackTest) isBeyondItsEnd() bool {
	return t.sign == "<" && t.bound == t.track.Min || t.sign == ">" && t.bound == t.track.Max
}

func (t trackTest) finding() Finding {
	return Finding{Message: fmt.Sprintf("%s is never true, since the track %s stops at %d", t.text, t.track.ID, t.bound),
		Details: []string{fmt.Sprintf("write %s= to test for the end of the track, or widen its range", t.sign)}}
}

// decidesWhatComesNext reports that the test alone leads to a result, or to a step's return.
func (t trackTest) decidesWhatComesNext(file script.File, tokens []sandbox.Token) bool {
	within := functionAround(file, t.line)
	if tokens[t.start-1].Text == "or" || tokens[t.end].Text != "then" || within == nil || t.isSafetyNet(within, tokens) {
		return false
	}
	for _, token := range tokens[t.end:] {
		switch token.Text {
		case "result", "finish":
			return true
		case "return":
			if strings.HasPrefix(within.Name, "steps.") {
				return true
			}
		case "end", "else", "elseif":
			return false
		}
	}
	return false
}

// isSafetyNet reports that the function also tests for the very end of the track. Beside
// `life == 0`, a `life < 0` is there only in case.
func (t trackTest) isSafetyNet(within *sandbox.Function, tokens []sandbox.Token) bool {
	track, bound := tokens[t.at-1].Text, joined(tokens[t.at+1:t.end])
	for i := 1; i < len(tokens); i++ {
		sign, after := tokens[i], tokens[i+1:min(len(tokens), i+t.end-t.at)]
		if (sign.Text == "==" || sign.Text == t.sign+"=") && tokens[i-1].Text == track && joined(after) == bound &&
			within.FirstLine <= sign.Line && sign.Line <= within.LastLine {
			return true
		}
	}
	return false
}

// functionAround is the innermost function that holds a line, or nil.
func functionAround(file script.File, line int) (innermost *sandbox.Function) {
	for _, f := range file.Functions {
		if f.FirstLine <= line && line <= f.LastLine && (innermost == nil || f.LastLine-f.FirstLine < innermost.LastLine-innermost.FirstLine) {
			innermost = f
		}
	}
	return innermost
}
