package script

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// wrongArgument reports argument n of a function or method.
func (m *Machine) wrongArgument(n int, function, wanted string) {
	m.fail("%s needs %s, not %s", function, wanted, m.describe(m.Box.Arg(n)))
}

// self is the object on which a method was called.
func self[T any](m *Machine, method string) T {
	object, ok := valueOf[T](m.Box.Arg(1))
	if !ok {
		m.fail("call %s with a colon: thing:%s(...)", method, method)
	}
	return object
}

func (m *Machine) seatArg(n int, function string) int {
	player, ok := valueOf[*playerObject](m.Box.Arg(n))
	if !ok {
		m.wrongArgument(n, function, "a player")
	}
	return player.seat
}

// seatListArg reads a player or a list of players.
func (m *Machine) seatListArg(n int, function string, each func(seat int)) {
	list, isList := m.Box.Arg(n).(*lua.LTable)
	if !isList {
		each(m.seatArg(n, function))
		return
	}
	items := sandbox.Items(list)
	m.Box.Charge(len(items), 0)
	for i, item := range items {
		player, ok := valueOf[*playerObject](item)
		if !ok {
			m.fail("%s needs a list of players, but item %d is %s", function, i+1, m.describe(item))
		}
		each(player.seat)
	}
}

func (m *Machine) seatsArg(n int, function string) (seats table.Seats) {
	m.seatListArg(n, function, func(seat int) { seats |= table.Only(seat) })
	return seats
}

func (m *Machine) placeArg(n int, function string) table.Place {
	object, ok := valueOf[*placeObject](m.Box.Arg(n))
	if m.Box.ArgCount() == n-1 {
		m.fail("call %s with a colon, and say where to: thing:%s(zone)", function, function)
	} else if !ok {
		m.wrongArgument(n, function, "a zone or a cell")
	}
	return object.place
}

func (m *Machine) intArg(n int, function string) int {
	v, ok := m.Box.Arg(n).(lua.LNumber)
	if !ok || float64(v) != math.Trunc(float64(v)) || math.Abs(float64(v)) > math.MaxInt32 {
		m.wrongArgument(n, function, "a whole number")
	}
	return int(v)
}

func (m *Machine) optionalIntArg(n int, function string, otherwise int) int {
	if m.Box.Arg(n) == lua.LNil {
		return otherwise
	}
	return m.intArg(n, function)
}

func (m *Machine) textArg(n int, function, wanted string) string {
	text, ok := m.Box.Arg(n).(lua.LString)
	if !ok {
		m.wrongArgument(n, function, wanted)
	}
	return string(text)
}

func (m *Machine) functionArg(n int, function string) *lua.LFunction {
	fn, ok := m.Box.Arg(n).(*lua.LFunction)
	if !ok {
		m.wrongArgument(n, function, "a function")
	}
	return fn
}

// kindArg reads a kind: its id, its table, or a piece of it.
func (m *Machine) kindArg(n int, function string) table.Kind {
	switch v := m.Box.Arg(n).(type) {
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
	object, ok := valueOf[*pieceObject](m.Box.Arg(n))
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
	if list, isList := m.Box.Arg(n).(*lua.LTable); isList {
		items := sandbox.Items(list)
		m.Box.Charge(len(items), 0)
		for _, item := range items {
			add(item)
		}
	} else {
		add(m.Box.Arg(n))
	}
	m.pieceBuf = pieces
	return pieces
}

func (m *Machine) contents(to []table.Piece, place table.Place) []table.Piece {
	m.payForListing(place)
	return m.Table.Contents(to, place)
}

func (m *Machine) payForListing(place table.Place) {
	m.Box.Charge(m.Table.Len(place)+m.Table.Spot(place).Cells, 0)
}
