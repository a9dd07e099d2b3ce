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
	member := lua.Member{Write: func(b *lua.Box, holder int, to lua.Value) {
		m := machineOf(b)
		if n, isPlain := plainValue(v, to); isPlain && m.mayChange() {
			m.Table.SetNumber(v, holder, n)
		} else {
			m.write(v, holder, to)
		}
	}}
	switch {
	case v.List || v.Type == table.ID || v.Type == table.Any:
		member.Read = func(b *lua.Box, holder int) lua.Value {
			m := machineOf(b)
			value := m.Table.Get(v, holder)
			return m.readOnly(m.toLua(&value))
		}
	case v.Type == table.Number:
		member.Read = func(b *lua.Box, holder int) lua.Value { return lua.Int(machineOf(b).Table.Number(v, holder)) }
	default:
		member.Read = func(b *lua.Box, holder int) lua.Value {
			m := machineOf(b)
			if n := m.Table.Number(v, holder); n != table.None {
				return m.plainToLua(v.Type, n)
			}
			return lua.Nil
		}
	}
	return member
}

// readOnly is for a field's list. It is a copy, so a change to it would be lost without a word.
func (m *Machine) readOnly(value lua.Value) lua.Value {
	if value.IsTable() {
		m.Box.MakeReadOnly(value)
		for _, item := range m.Box.Items(value) {
			m.readOnly(item)
		}
	}
	return value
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

// plainValue knows the commonest values that fit a variable, which are one number.
func plainValue(v *table.Variable, to lua.Value) (n int, fits bool) {
	switch v.Type {
	case table.Number:
		n, fits = wholeNumber(to)
		fits = fits && n >= v.Min && n <= v.Max
	case table.Flag:
		n, fits = table.FlagOf(to == lua.True).N(), to.IsBool()
	case table.Player:
		n, fits = to.Index(), to.Tag() == tagPlayer
	case table.PieceRef:
		n, fits = to.Index(), to.Tag() == tagPiece
	}
	return n, fits && !v.List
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
	case v.Type == table.ID && len(v.Values) > 0 && !slices.Contains(v.Values, value.Text):
		return "holds one of " + strings.Join(v.Values, ", ") + ", not " + m.describe(m.toLua(&value))
	}
	return ""
}
