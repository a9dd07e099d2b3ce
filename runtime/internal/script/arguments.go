package script

import (
	"math"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// wrongArgument reports argument n of a function or method.
func (m *Machine) wrongArgument(n int, function, wanted string) {
	m.fail("%s needs %s, not %s", function, wanted, m.describe(m.Box.Arg(n)))
}

// self is the index of the object on which a method was called.
func (m *Machine) self(tag lua.Tag, method string) int {
	object := m.Box.Arg(1)
	if object.Tag() != tag {
		m.failWithoutColon(method)
	}
	return object.Index()
}

func (m *Machine) selfPlace(method string) table.Place {
	place, ok := PlaceOf(m.Box.Arg(1))
	if !ok {
		m.failWithoutColon(method)
	}
	return place
}

func (m *Machine) failWithoutColon(method string) {
	m.fail("call %s with a colon: thing:%s(...)", method, method)
}

func (m *Machine) seatArg(n int, function string) int {
	player := m.Box.Arg(n)
	if player.Tag() != tagPlayer {
		m.wrongArgument(n, function, "a player")
	}
	return player.Index()
}

// playersArg reads a player or a list of players.
func (m *Machine) playersArg(n int, function string) []lua.Value {
	if !m.Box.Arg(n).IsTable() {
		m.seatArg(n, function)
		return m.Box.ArgsFrom(n)[:1]
	}
	items := m.Box.Items(m.Box.Arg(n))
	m.Box.Charge(len(items), 0)
	for i, item := range items {
		if item.Tag() != tagPlayer {
			m.fail("%s needs a list of players, but item %d is %s", function, i+1, m.describe(item))
		}
	}
	return items
}

// seatsArg leaves out automated seats, which are told nothing and cannot win.
func (m *Machine) seatsArg(n int, function string) table.Seats {
	return m.anySeatsArg(n, function) & m.Table.Seated()
}

func (m *Machine) anySeatsArg(n int, function string) (seats table.Seats) {
	for _, player := range m.playersArg(n, function) {
		seats |= table.Only(player.Index())
	}
	return seats
}

func (m *Machine) placeArg(n int, function string) table.Place {
	place, ok := PlaceOf(m.Box.Arg(n))
	if !ok && m.Box.ArgCount() == n-1 {
		m.fail("call %s with a colon, and say where to: thing:%s(zone)", function, function)
	} else if !ok {
		m.wrongArgument(n, function, "a zone or a cell")
	}
	return place
}

// wholeNumber reads a number that a game's state can hold.
func wholeNumber(v lua.Value) (int, bool) {
	n := int32(v.Float())
	return int(n), float64(n) == v.Float() && n != math.MinInt32
}

func (m *Machine) intArg(n int, function string) int {
	whole, ok := wholeNumber(m.Box.Arg(n))
	if !ok {
		m.wrongArgument(n, function, "a whole number")
	}
	return whole
}

func (m *Machine) optionalIntArg(n int, function string, otherwise int) int {
	if m.Box.Arg(n) == lua.Nil {
		return otherwise
	}
	return m.intArg(n, function)
}

func (m *Machine) textArg(n int, function, wanted string) string {
	if !m.Box.Arg(n).IsString() {
		m.wrongArgument(n, function, wanted)
	}
	return m.Box.String(m.Box.Arg(n))
}

func (m *Machine) functionArg(n int, function string) lua.Value {
	if !m.Box.Arg(n).IsFunction() {
		m.wrongArgument(n, function, "a function")
	}
	return m.Box.Arg(n)
}

// kindArg reads a kind: its id, its table, or a piece of it.
func (m *Machine) kindArg(n int, function string) table.Kind {
	v := m.Box.Arg(n)
	if kind := m.kindNames.find(v); kind != table.None {
		return table.Kind(kind)
	}
	if v.Tag() == tagPiece {
		m.Table.NoteRead(table.Piece(v.Index()))
		return m.Table.Face(table.Piece(v.Index()))
	}
	if kind, isKind := m.kindOfTable[v]; isKind {
		return kind
	}
	if !v.IsString() && !v.IsNumber() {
		m.wrongArgument(n, function, "a component's id")
	}
	id := m.word(v)
	kind := m.model.KindNames.Exact(id)
	if kind == table.None {
		m.fail("there is no component %q%s", id, m.model.KindNames.Hint(id))
	}
	return table.Kind(kind)
}

// sourcesArg reads a piece, a zone, or a list of either, without checking them.
func (m *Machine) sourcesArg(n int) []lua.Value {
	switch v := m.Box.Arg(n); {
	case v.IsTable():
		items := m.Box.Items(v)
		m.Box.Charge(len(items), 0)
		return items
	case v == lua.Nil:
		return []lua.Value{lua.Nil}
	}
	return m.Box.ArgsFrom(n)[:1]
}

// piecesArg lists the pieces of a sourcesArg, in a buffer that the next call reuses. It draws nothing.
func (m *Machine) piecesArg(n int, function string) []table.Piece {
	return m.piecesOf(m.sourcesArg(n), function)
}

func (m *Machine) piecesOf(sources []lua.Value, function string) []table.Piece {
	pieces := m.pieceBuf[:0]
	for _, v := range sources {
		if place, isPlace := PlaceOf(v); isPlace {
			pieces = m.contents(pieces, place)
		} else if v.Tag() == tagPiece {
			pieces = append(pieces, table.Piece(v.Index()))
		} else {
			m.fail("%s needs pieces or zones, not %s", function, m.describe(v))
		}
	}
	m.pieceBuf = pieces
	return pieces
}

func (m *Machine) contents(to []table.Piece, place table.Place) []table.Piece {
	m.Box.Charge(m.Table.WalkLength(place), 0)
	return m.Table.Contents(to, place)
}
