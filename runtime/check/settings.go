package check

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// setting is a table with some options away from their defaults.
type setting struct {
	table   *engine.Rules
	options map[string]string
}

// chooseSettings first changes one option at a time, for the fewest and for the most
// players, and then several at once.
func (c *checker) chooseSettings() []setting {
	const most, mixed, fewest = 48, 8, 3
	rng := rand.New(rand.NewChaCha8(c.plan.seed()))
	var forFewest, forMost, mixes []setting
	declared := map[problem.Pos]map[string]bool{}
	for _, first := range c.tables {
		last := c.withMostPlayers(first)
		for i, option := range first.Model().Spec.Options {
			if declared[option.Pos] == nil {
				declared[option.Pos] = map[string]bool{}
			}
			if declared[option.Pos][option.ID] {
				continue
			}
			declared[option.Pos][option.ID] = true
			forFewest = append(forFewest, oneAtATime(first, option, rng)...)
			if last != first {
				forMost = append(forMost, oneAtATime(last, last.Model().Spec.Options[i], rng)...)
			}
		}
	}
	for range min(c.plan.scaled(mixed), 1000) {
		if mix := mixOf(c.tables[rng.IntN(len(c.tables))], rng); len(mix.options) > 0 {
			mixes = append(mixes, mix)
		}
	}
	var chosen []setting
	for _, group := range [][]setting{forFewest, forMost, mixes} {
		rng.Shuffle(len(group), func(i, j int) { group[i], group[j] = group[j], group[i] })
		for _, s := range group {
			isKnown := slices.ContainsFunc(chosen, func(old setting) bool { return old.table == s.table && maps.Equal(old.options, s.options) })
			if !isKnown && len(chosen) < max(fewest, c.plan.scaled(most)) {
				chosen = append(chosen, s)
			}
		}
	}
	return chosen
}

// withMostPlayers is the last table with the same variants.
func (c *checker) withMostPlayers(table *engine.Rules) *engine.Rules {
	for _, other := range c.tables {
		if slices.Equal(other.Request().Variants, table.Request().Variants) {
			table = other
		}
	}
	return table
}

func oneAtATime(table *engine.Rules, option spec.Option, rng *rand.Rand) (settings []setting) {
	for _, value := range valuesToTry(table, option, rng) {
		settings = append(settings, setting{table, map[string]string{option.ID: value}})
	}
	return settings
}

func mixOf(table *engine.Rules, rng *rand.Rand) setting {
	mix := setting{table, map[string]string{}}
	for _, option := range table.Model().Spec.Options {
		if values := valuesToTry(table, option, rng); len(values) > 0 && rng.IntN(3) > 0 {
			mix.options[option.ID] = values[rng.IntN(len(values))]
		}
	}
	return mix
}

// valuesToTry lists values other than the default, as --option writes them. Free text and
// free lists have none, since only the scripts know what makes sense there.
func valuesToTry(table *engine.Rules, option spec.Option, rng *rand.Rand) (values []string) {
	if option.Given {
		return nil
	}
	switch option.Type {
	case "number":
		values = numbersToTry(option, table.Model().Limits.OptionRange, rng)
	case "flag":
		values = []string{"yes"}
		if option.Default == true {
			values = []string{"no"}
		}
	case "choice":
		values = slices.Clone(option.Values)
	case "player":
		players := table.Model().Spec.Players
		values = slices.Compact([]string{players[0], players[len(players)-1]})
	case "list":
		values = listsToTry(option, rng)
	}
	return slices.DeleteFunc(values, func(value string) bool { return value == fmt.Sprint(option.Default) })
}

// numbersToTry gives both ends of the range, the default's neighbours and one more. An end
// that the game leaves open is taken near the default: 50 with no max goes up to 101.
func numbersToTry(option spec.Option, openEnd int, rng *rand.Rand) (values []string) {
	usual, _ := option.Default.(int)
	least, most, reach := option.Min, option.Max, max(usual, -usual)+option.Step
	if least == -openEnd {
		least = max(least, usual-reach)
	}
	if most == openEnd {
		most = min(most, usual+reach)
	}
	if least > most {
		return nil
	}
	for _, n := range []int{least, most, usual - option.Step, usual + option.Step, least + rng.IntN(max(0, min(most, usual+reach)-least)+1)} {
		value := strconv.Itoa(n - (n-option.Min)%option.Step)
		if n >= least && n <= most && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

// listsToTry gives the shortest and the longest list, and each value alone if that is allowed.
func listsToTry(option spec.Option, rng *rand.Rand) (values []string) {
	if option.Values == nil {
		return nil
	}
	if option.Min <= 1 && option.Max >= 1 {
		values = slices.Clone(option.Values)
	}
	for _, length := range slices.Compact([]int{option.Min, min(option.Max, len(option.Values))}) {
		if length > 1 && length <= len(option.Values) || length == 0 && option.Default != nil {
			list := slices.Clone(option.Values)
			rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
			values = append(values, strings.Join(list[:length], ","))
		}
	}
	return values
}

// trySetting returns a lane that has done its work, or one that only says why the setting does not load.
func (c *checker) trySetting(s setting, seed engine.Seed, budget int) *lane {
	if c.forLanes.Err() != nil {
		return &lane{tally: newTally()}
	}
	rules, err := c.reload(s.table, s.table.Request().Variants, s.options)
	if err != nil {
		l := c.newLane(c.forLanes, s.table, seed)
		l.summary.Options = s.options
		l.reportUnloadable(err)
		return l
	}
	l := c.newLane(c.forLanes, rules, seed)
	l.summary.Options = s.options
	l.work(budget)
	return l
}

const adviceOnOptions = "if the game is not meant to be played so, narrow the option's min, max or values"

// reportUnloadable is a fault if a script fails by mistake. A game may also refuse a setting
// that its options allow, or grow too large by it.
func (l *lane) reportUnloadable(err error) {
	fault, isInFile := errors.AsType[*problem.Error](err)
	if !isInFile {
		return // one option's range depends on another
	}
	key := findingKey{kind: ScriptError, pos: problem.Pos{File: fault.File, Line: fault.Line}}
	f := found{Finding: Finding{Message: fmt.Sprintf("the game does not load for %s: %s", l.summary, fault.Message), Table: l.summary.String(),
		Stack: fault.Stack(), Details: []string{adviceOnOptions}}, awkwardness: l.awkwardness()}
	if len(f.Stack) == 0 || fault.Limit != "" || l.isRaisedOnPurpose(key.pos) {
		key.kind, f.isNote = Doubtful, true
	}
	l.keep(key, f)
}

var raisesAnError = regexp.MustCompile(`\b(error|assert)\s*\(`)

// isRaisedOnPurpose reports that a script's line calls error or assert.
func (l *lane) isRaisedOnPurpose(pos problem.Pos) bool {
	return raisesAnError.MatchString(sourceLine(l.rules, pos))
}

// sourceLine is the text of a script's line, or "".
func sourceLine(rules *engine.Rules, pos problem.Pos) string {
	for _, file := range rules.Program().Files {
		if file.Shown != pos.File {
			continue
		}
		if lines := strings.Split(string(file.Data), "\n"); pos.Line > 0 && pos.Line <= len(lines) {
			return lines[pos.Line-1]
		}
	}
	return ""
}

// hasRaisedOption reports that a number is above its default, which may well make games long.
func (l *lane) hasRaisedOption() bool {
	return slices.ContainsFunc(l.model.Spec.Options, func(option spec.Option) bool {
		value, isNumber := option.Value.(int)
		usual, _ := option.Default.(int)
		_, isVaried := l.summary.Options[option.ID]
		return isVaried && isNumber && value > usual
	})
}
