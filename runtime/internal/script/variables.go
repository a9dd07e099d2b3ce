package script

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// variableMember reads and writes a track or a field, of the game, a player or a piece.
func variableMember(v *table.Variable) lua.Member {
	return lua.Member{Read: readerOf(v), Write: writerOf(v)}
}

// readerOf stays a call, since Go inlines nothing into the closures of a function that it has inlined.
//
//go:noinline
func readerOf(v *table.Variable) func(*lua.Box, int) lua.Value {
	switch {
	case v.List || v.Type == table.ID || v.Type == table.Any:
		return func(b *lua.Box, holder int) lua.Value {
			m := machineOf(b)
			value := m.Table.Get(v, holder)
			if value.Type == table.List {
				return m.readOnlyList(value.Items())
			}
			return m.toLua(&value)
		}
	case v.Type == table.Number:
		return func(b *lua.Box, holder int) lua.Value { return lua.Int(machineOf(b).Table.Number(v, holder)) }
	}
	return func(b *lua.Box, holder int) lua.Value {
		m := machineOf(b)
		if n := m.Table.Number(v, holder); n != table.None {
			return m.plainToLua(v.Type, n)
		}
		return lua.Nil
	}
}

// writerOf takes the values that plainly fit, and leaves the others to write.
//
//go:noinline
func writerOf(v *table.Variable) func(*lua.Box, int, lua.Value) {
	switch {
	case v.List:
		return func(b *lua.Box, holder int, to lua.Value) { machineOf(b).writeList(v, holder, to) }
	case v.Type == table.Number:
		return func(b *lua.Box, holder int, to lua.Value) {
			m := machineOf(b)
			if n, isWhole := wholeNumber(to); isWhole && n >= v.Min && n <= v.Max && m.mayChange() {
				m.Table.SetNumber(v, holder, n)
			} else {
				m.write(v, holder, to)
			}
		}
	}
	tag, isReference := map[table.Type]lua.Tag{table.Player: tagPlayer, table.PieceRef: tagPiece}[v.Type]
	return func(b *lua.Box, holder int, to lua.Value) {
		switch m := machineOf(b); {
		case v.Type == table.Flag && to.IsBool() && m.mayChange():
			m.Table.SetNumber(v, holder, table.FlagOf(to == lua.True).N())
		case isReference && to.Tag() == tag && m.mayChange():
			m.Table.SetNumber(v, holder, to.Index())
		case isReference && to == lua.Nil && m.mayChange():
			m.Table.Set(v, holder, table.Value{})
		default:
			m.write(v, holder, to)
		}
	}
}

// writeList takes a flat list whose items all fit.
func (m *Machine) writeList(v *table.Variable, holder int, to lua.Value) {
	if !to.IsTable() || m.Box.FirstKey(to) != lua.Nil || len(m.Box.Items(to)) == 0 {
		m.write(v, holder, to)
		return
	}
	given := m.Box.Items(to)
	list, items := table.NewStoredList(len(given))
	for i, item := range given {
		if item.IsTable() || m.convertIn(&items[i], nil, item, 1) != "" || m.misfit(v, items[i]) != "" {
			m.write(v, holder, to)
			return
		}
	}
	m.changing("change a track or a field")
	m.Box.Charge(len(given), tableValueBytes*len(given))
	m.Table.SetStored(v, holder, list)
}

// readOnlyList is for a field's list. It is a copy, so a change to it would be lost without a word.
func (m *Machine) readOnlyList(values []table.Value) lua.Value {
	if len(values) > 0 && values[0].Type == table.Amount {
		counts := m.amountsToLua(values)
		m.Box.MakeReadOnly(counts)
		return counts
	}
	list, items := m.newList(len(values))
	m.Box.MakeReadOnly(list)
	for i := range items {
		if values[i].Type == table.List {
			items[i] = m.readOnlyList(values[i].Items())
		} else {
			items[i] = m.toLua(&values[i])
		}
	}
	return list
}

func (m *Machine) write(v *table.Variable, holder int, to lua.Value) {
	m.changing("change a track or a field")
	declared := &m.model.Spec.Variables[v.Index]
	if n := to.Float(); declared.Track && n == math.Trunc(n) {
		m.Table.Set(v, holder, table.NumberOf(int(min(max(n, float64(v.Min)), float64(v.Max)))))
		return
	}
	value, problem := m.convert(to)
	switch {
	case problem != "":
	case v.Type == table.Amount && value.Type != table.List:
		problem = "holds amounts such as {wool = 2}, not " + m.describe(to)
	case v.Type != table.Amount && v.Type != table.Any && value.IsAmounts():
		problem = "cannot hold a table with keys; for amounts declare it with the type amounts"
	case v.List && value.Type != table.List:
		problem = "holds a list, not " + m.describe(to)
	case v.List:
		for _, item := range value.Items() {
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

// misfit says why a variable cannot hold a value, or returns "".
func (m *Machine) misfit(v *table.Variable, value table.Value) string {
	mayBeNil := !v.List && v.Type != table.Number && v.Type != table.Flag
	switch {
	case v.Type == table.Any || value.Type == table.Nil && mayBeNil:
	case value.Type != v.Type:
		return "is declared as " + m.model.Spec.Variables[v.Index].Type + ", and cannot hold " + m.describe(m.toLua(&value))
	case v.Type == table.Number && (value.N() < v.Min || value.N() > v.Max):
		return "cannot hold " + strconv.Itoa(value.N()) + ", which is outside its range"
	case (v.Type == table.ID || v.Type == table.Amount) && len(v.Values) > 0 && !slices.Contains(v.Values, value.Text):
		return "holds one of " + strings.Join(v.Values, ", ") + ", not " + m.describe(m.Box.Intern(value.Text))
	}
	return ""
}
