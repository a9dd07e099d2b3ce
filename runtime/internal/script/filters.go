package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// filters remembers the kinds that each filter picks. A filter is an id, a tag, a
// list or a key that is set, several of those of which one must fit, or else a key and its value.
//
// What a machine remembers depends on the games that it has run, and what a game
// costs must not. So working out a filter that can be remembered is free.
type filters struct {
	byWord      []filterSets // as in filterWords
	filterCount int
	oneKind     []table.KindSet
}

type filterSets struct {
	plain   *table.KindSet
	byValue map[lua.Value]*table.KindSet
}

// Filters with values are remembered up to here, so that a script cannot fill memory with them.
const mostFilters = 4096

// filterArg reads a filter from arguments n and n+1. It returns nil if there is none.
func (m *Machine) filterArg(n int, function string) *table.KindSet {
	what := m.Box.Arg(n)
	if what == lua.Nil {
		return nil
	}
	if m.isListOfWords(what) {
		return &m.topicArg(n, function, true).Answers[1].Kinds
	}
	if !what.IsString() {
		return m.justKind(m.kindArg(n, function))
	}
	if word := m.filterNames.find(what); uint(word) < uint(len(m.byWord)) {
		known := m.byWord[word].plain
		if value := m.Box.Arg(n + 1); value != lua.Nil {
			known = m.byWord[word].byValue[value]
		}
		if known != nil {
			return known
		}
	}
	return m.newFilter(n, function)
}

func (m *Machine) isListOfWords(v lua.Value) bool { return v.IsTable() && len(m.Box.Items(v)) > 0 }

func (m *Machine) requiredFilter(n int, function string) *table.KindSet {
	kinds := m.filterArg(n, function)
	if kinds == nil {
		m.wrongArgument(n, function, "an id, a tag or a key")
	}
	return kinds
}

func (m *Machine) justKind(kind table.Kind) *table.KindSet {
	for len(m.oneKind) <= int(kind) {
		m.oneKind = append(m.oneKind, table.OneKind(table.Kind(len(m.oneKind))))
	}
	return &m.oneKind[kind]
}

func (m *Machine) newFilter(n int, function string) *table.KindSet {
	what, given := m.Box.String(m.Box.Arg(n)), m.Box.Arg(n+1)
	var value spec.Data
	if given != lua.Nil {
		value = m.comparedArg(n+1, function)
	}
	m.refuseComputedFilter(what)
	word := m.filterNames.find(m.Box.Arg(n))
	if word == table.None {
		m.fail("%s", m.unknownFilter(what))
	}
	if m.loaded && given.IsString() && !m.Box.IsFrozen(given) {
		return &noKinds // every text that a kind has was there at loading
	}
	m.Box.Poll()
	kinds := m.kindsThatHave(what, value)
	if m.byWord == nil {
		m.byWord = make([]filterSets, len(m.filterWords))
	}
	switch sets := &m.byWord[word]; {
	case value == nil:
		sets.plain = &kinds
	case m.filterCount == mostFilters:
		m.Box.Charge(len(m.model.Kinds)*4, 0)
	default:
		if sets.byValue == nil {
			sets.byValue = map[lua.Value]*table.KindSet{}
		}
		sets.byValue[given] = &kinds
		m.filterCount++
	}
	return &kinds
}

var noKinds = table.OneKind(table.None)

func (m *Machine) kindsThatHave(what string, value spec.Data) table.KindSet {
	return m.Table.KindsWhere(func(k table.Kind) bool {
		kind := m.model.Kinds[k]
		var held spec.Data
		for _, pair := range kind.Keys {
			if pair.Key == what || LuaName(pair.Key) == what {
				held = pair.Value
			}
		}
		if value == nil {
			return kind.ID == what || kind.List.ID == what || slices.Contains(kind.Tags, what) || held != nil && held != false
		}
		if items, isList := held.([]any); isList {
			return slices.Contains(items, value)
		}
		return held == value || held == nil && value == false
	})
}

func (m *Machine) verifyFilter(pos problem.Pos, word string) error {
	if !slices.Contains(m.filterWords, word) {
		return problem.At(pos, "%s", m.unknownFilter(word))
	}
	return nil
}

// comparedArg reads the value in a filter such as "colour", "red". It gives nil if that is left off.
func (m *Machine) comparedArg(n int, function string) spec.Data {
	switch given := m.Box.Arg(n); {
	case given.IsString():
		return m.Box.String(given)
	case given.IsNumber():
		return given.Float()
	case given.IsBool():
		return given == lua.True
	case m.Box.ArgCount() >= n:
		m.wrongArgument(n, function, "a text, a number or a flag to compare with")
	}
	return nil
}
