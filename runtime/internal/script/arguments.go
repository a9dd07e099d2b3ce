package script

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// wrongArgument reports argument n of a function or method.
func (m *Machine) wrongArgument(n int, function, wanted string) {
	m.fail("%s needs %s, not %s", function, wanted, m.describe(m.state.Get(n)))
}

// self is the object on which a method was called.
func self[T any](m *Machine, method string) T {
	object, ok := valueOf[T](m.state.Get(1))
	if !ok {
		m.fail("call %s with a colon: thing:%s(...)", method, method)
	}
	return object
}

func (m *Machine) seatArg(n int, function string) int {
	player, ok := valueOf[*playerObject](m.state.Get(n))
	if !ok {
		m.wrongArgument(n, function, "a player")
	}
	return player.seat
}

// seatListArg reads a player or a list of players.
func (m *Machine) seatListArg(n int, function string, each func(seat int)) {
	list, isList := m.state.Get(n).(*lua.LTable)
	if !isList {
		each(m.seatArg(n, function))
		return
	}
	m.Box.Charge(list.Len(), 0)
	for i := range list.Len() {
		player, ok := valueOf[*playerObject](list.RawGetInt(i + 1))
		if !ok {
			m.fail("%s needs a list of players, but item %d is %s", function, i+1, m.describe(list.RawGetInt(i+1)))
		}
		each(player.seat)
	}
}

func (m *Machine) seatsArg(n int, function string) (seats table.Seats) {
	m.seatListArg(n, function, func(seat int) { seats |= table.Only(seat) })
	return seats
}

func (m *Machine) placeArg(n int, function string) table.Place {
	object, ok := valueOf[*placeObject](m.state.Get(n))
	if m.state.GetTop() == n-1 {
		m.fail("call %s with a colon, and say where to: thing:%s(zone)", function, function)
	} else if !ok {
		m.wrongArgument(n, function, "a zone or a cell")
	}
	return object.place
}

func (m *Machine) intArg(n int, function string) int {
	v, ok := m.state.Get(n).(lua.LNumber)
	if !ok || float64(v) != math.Trunc(float64(v)) || math.Abs(float64(v)) > math.MaxInt32 {
		m.wrongArgument(n, function, "a whole number")
	}
	return int(v)
}

func (m *Machine) optionalIntArg(n int, function string, otherwise int) int {
	if m.state.Get(n) == lua.LNil {
		return otherwise
	}
	return m.intArg(n, function)
}

func (m *Machine) textArg(n int, function, wanted string) string {
	text, ok := m.state.Get(n).(lua.LString)
	if !ok {
		m.wrongArgument(n, function, wanted)
	}
	return string(text)
}

func (m *Machine) functionArg(n int, function string) *lua.LFunction {
	fn, ok := m.state.Get(n).(*lua.LFunction)
	if !ok {
		m.wrongArgument(n, function, "a function")
	}
	return fn
}

// kindArg reads a kind: its id, its table, or a piece of it.
func (m *Machine) kindArg(n int, function string) table.Kind {
	switch v := m.state.Get(n).(type) {
	case lua.LString, lua.LNumber:
		kind := m.model.KindNames.Exact(v.String())
		if kind == table.None {
			m.fail("there is no component %q%s", v.String(), m.model.KindNames.Hint(v.String()))
		}
		return table.Kind(kind)
	case *lua.LTable:
		if kind, isKind := m.kindOfTable[v]; isKind {
			return kind
		}
	}
	object, ok := valueOf[*pieceObject](m.state.Get(n))
	if !ok {
		m.wrongArgument(n, function, "a component's id")
	}
	return m.Table.Face(object.piece)
}

// piecesArg reads a piece, a zone, or a list of either, into a buffer that the
// next call reuses. It draws nothing.
func (m *Machine) piecesArg(n int, function string) []table.Piece {
	pieces := m.pieceBuf[:0]
	add := func(v lua.LValue) {
		if object, ok := valueOf[*pieceObject](v); ok {
			pieces = append(pieces, object.piece)
		} else if object, ok := valueOf[*placeObject](v); ok {
			pieces = m.contents(pieces, object.place)
		} else {
			m.fail("%s needs pieces or zones, not %s", function, m.describe(v))
		}
	}
	if list, isList := m.state.Get(n).(*lua.LTable); isList {
		m.Box.Charge(list.Len(), 0)
		for i := range list.Len() {
			add(list.RawGetInt(i + 1))
		}
	} else {
		add(m.state.Get(n))
	}
	m.pieceBuf = pieces
	return pieces
}

func (m *Machine) contents(to []table.Piece, place table.Place) []table.Piece {
	m.Box.Charge(m.Table.Len(place)+m.Table.Spot(place).Cells, 0)
	return m.Table.Contents(to, place)
}

// filter picks kinds: by an id, a tag, a list or a key that is set, or else by a
// key and its value.
type filter struct {
	what  string
	value spec.Data
}

// filterArg reads a filter from arguments n and n+1. Without one, all kinds pass.
func (m *Machine) filterArg(n int, function string) (kinds table.KindSet, given bool) {
	var f filter
	switch what := m.state.Get(n).(type) {
	case *lua.LNilType:
		return kinds, false
	case lua.LString:
		f.what = string(what)
	default:
		return table.OneKind(m.kindArg(n, function)), true
	}
	switch value := m.state.Get(n + 1).(type) {
	case *lua.LNilType:
	case lua.LString:
		f.value = string(value)
	case lua.LNumber:
		f.value = float64(value)
	case lua.LBool:
		f.value = bool(value)
	default:
		m.wrongArgument(n+1, function, "a text, a number or a flag to compare with")
	}
	kinds, cached := m.filters[f]
	if !cached {
		kinds = m.compileFilter(f)
	}
	return kinds, true
}

// Filters are cached up to here, so that a script cannot fill memory with them.
const mostFilters = 4096

func (m *Machine) compileFilter(f filter) table.KindSet {
	m.Box.Charge(len(m.model.Kinds)*4, 0)
	if !slices.Contains(m.filterWords, f.what) {
		m.fail("%q is no component's id, tag, list or key%s", f.what, spelling.Hint(f.what, m.filterWords))
	}
	kinds := m.Table.KindsWhere(func(k table.Kind) bool {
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
	if len(m.filters) < mostFilters {
		m.filters[f] = kinds
	}
	return kinds
}
