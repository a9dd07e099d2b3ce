package script

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

func (m *Machine) read(v *table.Variable, holder int) lua.LValue {
	if v.Type == table.Number && !v.List {
		return number(m.Table.Number(v, holder))
	}
	if v.Type == table.Flag && !v.List && m.Table.Number(v, holder) != table.None {
		return lua.LBool(m.Table.Number(v, holder) == 1)
	}
	return frozen(m.toLua(m.Table.Get(v, holder)))
}

// frozen makes a new list read-only. It is a copy, so a change to it would be lost without a word.
func frozen(value lua.LValue) lua.LValue {
	if list, isList := value.(*lua.LTable); isList {
		sandbox.FreezeList(list)
		for _, item := range sandbox.Items(list) {
			frozen(item)
		}
	}
	return value
}

func (m *Machine) write(v *table.Variable, holder int, to lua.LValue) {
	m.changing("change a track or a field")
	if n, isPlain := plainValue(v, to); isPlain {
		m.Table.SetNumber(v, holder, n)
		return
	}
	declared := &m.model.Spec.Variables[v.Index]
	if n, isNumber := to.(lua.LNumber); isNumber && declared.Track && float64(n) == math.Trunc(float64(n)) {
		m.Table.Set(v, holder, table.NumberOf(int(min(max(float64(n), float64(v.Min)), float64(v.Max)))))
		return
	}
	value, problem := m.convert(to)
	switch {
	case problem != "":
	case v.List && value.Type != table.List:
		problem = "holds a list, not " + m.describe(to)
	case v.List:
		for _, item := range value.Items {
			if problem == "" {
				problem = m.misfit(v, item)
			}
		}
	default:
		problem = m.misfit(v, value)
	}
	if problem != "" {
		m.fail("%s %s", model.Prefixed(declared.Scope, declared.ID), problem)
	}
	m.Table.Set(v, holder, value)
}

// plainValue knows the commonest values that fit a variable.
func plainValue(v *table.Variable, to lua.LValue) (n int, fits bool) {
	const bound = math.MaxInt32
	switch to := to.(type) {
	case lua.LNumber:
		n = int(to)
		fits = v.Type == table.Number && lua.LNumber(n) == to && n >= max(v.Min, -bound) && n <= min(v.Max, bound)
	case lua.LBool:
		n, fits = table.FlagOf(bool(to)).N, v.Type == table.Flag
	}
	return n, fits && !v.List
}

// misfit says why a variable cannot hold a value, or returns "".
func (m *Machine) misfit(v *table.Variable, value table.Value) string {
	mayBeNil := !v.List && v.Type != table.Number && v.Type != table.Flag
	switch {
	case v.Type == table.Any || value.Type == table.Nil && mayBeNil:
	case value.Type != v.Type:
		return "is declared as " + m.model.Spec.Variables[v.Index].Type + ", and cannot hold " + m.describe(m.toLua(value))
	case v.Type == table.Number && (value.N < v.Min || value.N > v.Max):
		return "cannot hold " + number(value.N).String() + ", which is outside its range"
	case v.Type == table.ID && len(v.Values) > 0 && !slices.Contains(v.Values, value.Text):
		return "holds one of " + strings.Join(v.Values, ", ") + ", not " + m.describe(m.toLua(value))
	}
	return ""
}
