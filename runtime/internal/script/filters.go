package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// filter picks kinds: by an id, a tag, a list or a key that is set, or else by a
// key and its value.
type filter struct {
	what  string
	value spec.Data
}

// filterSets holds the filters that begin with one word.
type filterSets struct {
	plain   *table.KindSet
	byValue map[lua.LValue]*table.KindSet
}

// Filters are cached up to here, so that a script cannot fill memory with them.
const mostFilters = 4096

// filterArg reads a filter from arguments n and n+1. Without one, all kinds pass.
func (m *Machine) filterArg(n int, function string) (kinds table.KindSet, given bool) {
	switch what := m.Box.Arg(n).(type) {
	case *lua.LNilType:
		return kinds, false
	case lua.LString:
		sets, value := m.filters[string(what)], m.Box.Arg(n+1)
		if sets != nil {
			known := sets.plain
			if value != lua.LNil {
				known = sets.byValue[value]
			}
			if known != nil {
				return *known, true
			}
		}
		return m.newFilter(string(what), n+1, function), true
	}
	return table.OneKind(m.kindArg(n, function)), true
}

func (m *Machine) newFilter(what string, valueArg int, function string) table.KindSet {
	f, given := filter{what: what}, m.Box.Arg(valueArg)
	switch value := given.(type) {
	case *lua.LNilType:
	case lua.LString:
		f.value = string(value)
	case lua.LNumber:
		f.value = float64(value)
	case lua.LBool:
		f.value = bool(value)
	default:
		m.wrongArgument(valueArg, function, "a text, a number or a flag to compare with")
	}
	kinds := m.compileFilter(f)
	if m.filters[what] == nil {
		m.filters[what] = &filterSets{byValue: map[lua.LValue]*table.KindSet{}}
	}
	if f.value == nil {
		m.filters[what].plain = &kinds
	} else if m.filterCount < mostFilters {
		m.filters[what].byValue[given] = &kinds
		m.filterCount++
	}
	return kinds
}

func (m *Machine) compileFilter(f filter) table.KindSet {
	m.Box.Charge(len(m.model.Kinds)*4, 0)
	if !slices.Contains(m.filterWords, f.what) {
		m.fail("%q is no component's id, tag, list or key%s", f.what, spelling.Hint(f.what, m.filterWords))
	}
	return m.Table.KindsWhere(func(k table.Kind) bool {
		kind := m.model.Kinds[k]
		var held spec.Data
		for _, pair := range kind.Keys {
			if pair.Key == f.what || LuaName(pair.Key) == f.what {
				held = pair.Value
			}
		}
		if f.value == nil {
			return kind.ID == f.what || kind.List.ID == f.what || slices.Contains(kind.Tags, f.what) || held != nil && held != false
		}
		if items, isList := held.([]any); isList {
			return slices.Contains(items, f.value)
		}
		return held == f.value || held == nil && f.value == false
	})
}
