package script

import (
	"math"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Lists hold plain values or lists of them. The bound also stops cycles.
const deepestList = 3

// smallNumbers spares an allocation for the numbers that games mostly use.
var smallNumbers = func() (numbers [1024]lua.LValue) {
	for i := range numbers {
		numbers[i] = lua.LNumber(i)
	}
	return numbers
}()

func number(n int) lua.LValue {
	if uint(n) < uint(len(smallNumbers)) {
		return smallNumbers[n]
	}
	return lua.LNumber(n)
}

// valueOf unwraps a userdata of a Go type.
func valueOf[T any](v lua.LValue) (value T, ok bool) {
	if data, isData := v.(*lua.LUserData); isData {
		value, ok = data.Value.(T)
	}
	return value, ok
}

func (m *Machine) toLua(v table.Value) lua.LValue {
	switch v.Type {
	case table.Number:
		return number(v.N)
	case table.Flag:
		return lua.LBool(v.N == 1)
	case table.ID:
		return lua.LString(v.Text)
	case table.Player:
		return m.players[v.N]
	case table.PieceRef:
		return m.piece(v.Piece())
	case table.PlaceRef:
		return m.place(v.Place())
	case table.List:
		list, items := m.newList(len(v.Items))
		for i := range items {
			items[i] = m.toLua(v.Items[i])
		}
		return list
	}
	return lua.LNil
}

// newList pays for a Lua list, whose items the caller must all set.
func (m *Machine) newList(length int) (*lua.LTable, []lua.LValue) {
	m.Box.Charge(length, 96+16*length)
	return sandbox.NewList(length)
}

func listOf[T any](m *Machine, items []T, convert func(T) lua.LValue) *lua.LTable {
	list, slots := m.newList(len(items))
	for i, item := range items {
		slots[i] = convert(item)
	}
	return list
}

// convert copies a Lua value to Go, or says what is wrong with it.
func (m *Machine) convert(v lua.LValue) (value table.Value, problem string) {
	return m.convertIn(nil, v, 0)
}

func (m *Machine) convertIn(arena *table.Arena, v lua.LValue, depth int) (value table.Value, problem string) {
	switch v := v.(type) {
	case *lua.LNilType:
		return value, ""
	case lua.LBool:
		return table.FlagOf(bool(v)), ""
	case lua.LString:
		return table.IDOf(string(v)), ""
	case lua.LNumber:
		if f := float64(v); f != math.Trunc(f) || math.Abs(f) > math.MaxInt32 {
			return value, "must be a whole number of at most 9 digits, not " + v.String()
		}
		return table.NumberOf(int(v)), ""
	case *lua.LUserData:
		switch object := v.Value.(type) {
		case *playerObject:
			return table.PlayerOf(object.seat), ""
		case *pieceObject:
			return table.PieceOf(object.piece), ""
		case *placeObject:
			return table.PlaceOf(object.place), ""
		}
	case *lua.LTable:
		return m.convertList(arena, v, depth)
	}
	return value, "must be a number, a flag, an id, a player, a piece, a place or a list of them, not " + m.describe(v)
}

func (m *Machine) convertList(arena *table.Arena, list *lua.LTable, depth int) (value table.Value, problem string) {
	given := sandbox.Items(list)
	n := len(given)
	if sandbox.HasKeys(list) {
		if kind, isKind := m.kindOfTable[list]; isKind {
			return table.IDOf(m.model.Kinds[kind].ID), ""
		}
		key, _ := list.Next(number(n))
		return value, "must be a list, not a table with the key " + m.describe(key)
	}
	if depth == deepestList {
		return value, "holds lists that nest too deeply"
	}
	m.Box.Charge(n, 56*n)
	items := arena.Take(n)
	for i := range items {
		if items[i], problem = m.convertIn(arena, given[i], depth+1); problem != "" {
			return value, problem
		}
	}
	return table.ListOf(items), ""
}

// value is convert for an argument that must be right.
func (m *Machine) value(v lua.LValue, what string) table.Value {
	value, problem := m.convert(v)
	if problem != "" {
		m.fail("%s %s", what, problem)
	}
	return value
}

// shown is convert for an argument that is only put in words.
func (m *Machine) shown(v lua.LValue) table.Value {
	value, problem := m.convert(v)
	if n, isNumber := v.(lua.LNumber); problem != "" && isNumber {
		return table.IDOf(strconv.FormatFloat(float64(n), 'g', 6, 64))
	} else if problem != "" {
		return table.IDOf(m.describe(v))
	}
	return value
}

// data makes free-form YAML into frozen Lua.
func (m *Machine) data(data spec.Data) lua.LValue {
	switch data := data.(type) {
	case bool:
		return lua.LBool(data)
	case int:
		return number(data)
	case float64:
		return lua.LNumber(data)
	case string:
		return lua.LString(data)
	case []string:
		return listOf(m, data, func(s string) lua.LValue { return lua.LString(s) })
	case []any:
		return listOf(m, data, m.data)
	case spec.Map:
		object := m.state.CreateTable(0, len(data))
		for _, pair := range data {
			object.RawSetString(pair.Key, m.data(pair.Value))
		}
		return object
	}
	return lua.LNil
}

// describe names a value in an error message. It never reads a face.
func (m *Machine) describe(v lua.LValue) string {
	switch v := v.(type) {
	case *lua.LNilType:
		return "nil"
	case lua.LString:
		return strconv.Quote(string(v[:min(len(v), 60)]))
	case lua.LBool, lua.LNumber:
		return v.String()
	case *lua.LUserData:
		switch object := v.Value.(type) {
		case *playerObject:
			return "the player " + m.model.Spec.Players[object.seat]
		case *placeObject:
			return "the zone " + m.Table.Spot(object.place).Path
		case interface{ noun() string }:
			return object.noun()
		}
	}
	return "a " + v.Type().String()
}

func keys(object *lua.LTable) (names []string) {
	for key, _ := object.Next(lua.LNil); key != lua.LNil; key, _ = object.Next(key) {
		if name, isName := key.(lua.LString); isName {
			names = append(names, string(name))
		}
	}
	return names
}
