package script

import (
	"math"
	"strconv"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Lists hold plain values or lists of them. The bound also stops cycles.
const deepestList = 3

// tableValueBytes is what one table.Value counts towards the memory limit.
const tableValueBytes = 56

// toLua hands a value of the table to a script.
func (m *Machine) toLua(v *table.Value) lua.Value {
	switch v.Type {
	case table.PieceRef:
		return m.piece(v.Piece())
	case table.PlaceRef:
		return m.place(v.Place())
	case table.ID:
		return m.Box.Intern(v.Text)
	case table.List:
		return m.listToLua(v.Items())
	}
	return m.plainToLua(v.Type, v.N())
}

func (m *Machine) listToLua(values []table.Value) lua.Value {
	if len(values) > 0 && values[0].Type == table.Amount {
		return m.amountsToLua(values)
	}
	list, items := m.newList(len(values))
	for i := range items {
		items[i] = m.toLua(&values[i])
	}
	return list
}

// plainToLua is toLua for a value that is one number.
func (m *Machine) plainToLua(kind table.Type, n int) lua.Value {
	switch kind {
	case table.Number:
		return lua.Int(n)
	case table.Flag:
		return lua.Bool(n == 1)
	case table.Player:
		return tagPlayer.Of(n)
	case table.PieceRef:
		return m.piece(table.Piece(n))
	case table.PlaceRef:
		return m.place(table.Place(n))
	}
	return lua.Nil
}

func (m *Machine) appendLua(to []lua.Value, values []table.Value) []lua.Value {
	for i := range values {
		to = append(to, m.toLua(&values[i]))
	}
	return to
}

// newList pays for a Lua list, whose items the caller must all set.
func (m *Machine) newList(length int) (lua.Value, []lua.Value) {
	m.Box.Charge(length, 0)
	return m.Box.NewList(length)
}

func listOf[T any](m *Machine, items []T, convert func(T) lua.Value) lua.Value {
	list, slots := m.newList(len(items))
	for i, item := range items {
		slots[i] = convert(item)
	}
	return list
}

// convert copies a Lua value to Go, or says what is wrong with it.
func (m *Machine) convert(v lua.Value) (value table.Value, problem string) {
	problem = m.convertIn(&value, nil, v, 0)
	return value, problem
}

// convertIn is convert with a list's items in an arena.
func (m *Machine) convertIn(to *table.Value, arena *table.Arena, v lua.Value, depth int) (problem string) {
	switch tag := v.Tag(); {
	case tag == tagPlayer:
		*to = table.PlayerOf(v.Index())
	case tag == tagPiece:
		*to = table.PieceOf(table.Piece(v.Index()))
	case tag == tagZone || tag == tagCell:
		*to = table.PlaceOf(table.Place(v.Index()))
	case v.IsNumber():
		n, isWhole := wholeNumber(v)
		if !isWhole {
			return "must be a whole number of at most 9 digits, not " + m.describe(v)
		}
		*to = table.NumberOf(n)
	case v == lua.Nil:
		*to = table.Value{}
	case v.IsBool():
		*to = table.FlagOf(v == lua.True)
	case v.IsString():
		*to = table.IDOf(m.Box.String(v))
	case v.IsTable():
		return m.convertList(to, arena, v, depth)
	default:
		return "must be a number, a flag, an id, a player, a piece, a place or a list of them, not " + m.describe(v)
	}
	return ""
}

func (m *Machine) convertList(to *table.Value, arena *table.Arena, list lua.Value, depth int) (problem string) {
	if key := m.Box.FirstKey(list); key != lua.Nil {
		kind, isKind := m.kindOfTable[list]
		if !isKind {
			return m.convertAmounts(to, list)
		}
		*to = table.IDOf(m.model.Kinds[kind].ID)
		return ""
	}
	if depth == deepestList {
		return "holds lists that nest too deeply"
	}
	given := m.Box.Items(list)
	if len(given) == 0 {
		*to = table.ListOf(nil)
		return ""
	}
	m.Box.Charge(len(given), tableValueBytes*len(given))
	items := arena.Take(len(given))
	for i := range items {
		if problem := m.convertIn(&items[i], arena, given[i], depth+1); problem != "" {
			return problem
		}
	}
	*to = arena.ListOf(items)
	return ""
}

// value is convert for an argument that must be right.
func (m *Machine) value(v lua.Value, what string) table.Value {
	value, problem := m.convert(v)
	if problem != "" {
		m.fail("%s %s", what, problem)
	}
	return value
}

// forWords is convert for arguments that are only put in words.
func (m *Machine) forWords(args []lua.Value) (values []table.Value) {
	for _, v := range args {
		value, problem := m.convert(v)
		if problem != "" && v.IsNumber() {
			value = table.IDOf(strconv.FormatFloat(v.Float(), 'g', 6, 64))
		} else if problem != "" {
			value = table.IDOf(m.describe(v))
		}
		values = append(values, value)
	}
	return values
}

// data makes free-form YAML into Lua.
func (m *Machine) data(data spec.Data) lua.Value {
	switch data := data.(type) {
	case bool:
		return lua.Bool(data)
	case int:
		return lua.Int(data)
	case float64:
		return lua.Number(data)
	case string:
		return m.Box.Intern(data)
	case []string:
		return listOf(m, data, m.Box.Intern)
	case []int:
		return listOf(m, data, lua.Int)
	case []any:
		return listOf(m, data, m.data)
	case spec.Map:
		object := m.Box.NewTable(len(data))
		for _, pair := range data {
			m.setField(object, pair.Key, m.data(pair.Value))
		}
		return object
	}
	return lua.Nil
}

// describe names a value in an error message. It never reads a face.
func (m *Machine) describe(v lua.Value) string {
	if place, isPlace := PlaceOf(v); isPlace {
		return "the zone " + m.Table.PathOf(place)
	}
	switch {
	case v.IsString():
		text := m.Box.String(v)
		return strconv.Quote(text[:min(len(text), 60)])
	case v.IsNumber():
		return m.word(v)
	case v.Tag() == tagPlayer:
		return "the player " + m.model.Spec.Seats[v.Index()]
	}
	return m.Box.Kind(v)
}

// word is a string's text or a number's digits, and "" for anything else.
func (m *Machine) word(v lua.Value) string {
	switch x := v.Float(); {
	case x == math.Trunc(x) && math.Abs(x) < 1<<63:
		return strconv.FormatInt(int64(x), 10)
	case v.IsString() || v.IsNumber():
		return m.Box.Text(v)
	}
	return ""
}

// field is object[name] of a Lua table.
func (m *Machine) field(object lua.Value, name string) lua.Value {
	return m.Box.Get(object, m.Box.Intern(name))
}

func (m *Machine) setField(object lua.Value, name string, value lua.Value) {
	m.Box.Set(object, m.Box.Intern(name), value)
}

func (m *Machine) global(name string) lua.Value { return m.field(m.Box.Globals(), name) }

func (m *Machine) setGlobal(name string, value lua.Value) { m.setField(m.Box.Globals(), name, value) }

// keys lists the strings among a table's keys.
func (m *Machine) keys(object lua.Value) (names []string) {
	for key := range m.Box.Pairs(object) {
		if key.IsString() {
			names = append(names, m.Box.String(key))
		}
	}
	return names
}

// nameIndex finds a declared name's number by the index of its string, so without hashing it.
type nameIndex []int32

func (m *Machine) indexNames(names []string) (index nameIndex) {
	for n, name := range names {
		at := m.Box.Intern(name).Index()
		for len(index) <= at {
			index = append(index, table.None)
		}
		index[at] = int32(n)
	}
	return index
}

// find gives table.None for what is not one of the names.
func (index nameIndex) find(name lua.Value) int {
	if !name.IsString() || name.Index() >= len(index) {
		return table.None
	}
	return int(index[name.Index()])
}
