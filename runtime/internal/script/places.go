package script

import (
	"math"
	"slices"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

func (m *Machine) place(place table.Place) lua.Value {
	if uint(place) < uint(len(m.places)) {
		return m.places[place]
	}
	if place == table.None {
		return lua.Nil
	}
	return tagCell.Of(int(place))
}

// PlaceOf reads a zone or a cell.
func PlaceOf(v lua.Value) (table.Place, bool) {
	return table.Place(v.Index()), v.Tag() == tagZone || v.Tag() == tagCell
}

// definePlaces defines zones and cells.
func (m *Machine) definePlaces() {
	spots := m.model.Layout.Places
	m.places = make([]lua.Value, len(spots))
	for place := table.Limbo + 1; int(place) < len(spots); place++ {
		m.places[place] = tagZone.Of(int(place))
		if spots[place].Shape == table.Cell {
			m.places[place] = tagCell.Of(int(place))
		}
	}
	class := lua.Class{
		Get:  func(b *lua.Box, place, key lua.Value) lua.Value { return machineOf(b).indexPlace(place, key) },
		Len:  func(b *lua.Box, place int) int { return machineOf(b).Table.Len(table.Place(place)) },
		Item: func(b *lua.Box, place, n int) lua.Value { return machineOf(b).pieceAt(table.Place(place), n-1) },
		// ipairs walks a copy, so that the loop may move the pieces.
		List: func(b *lua.Box, place int) lua.Value {
			m := machineOf(b)
			return m.pieceList(m.matching(table.Place(place), nil, math.MaxInt))
		},
		Text: func(b *lua.Box, place int) string {
			m := machineOf(b)
			m.noteName(table.Place(place))
			return m.model.Notation(table.PlaceOf(table.Place(place)))
		},
	}
	owner := eachOf(len(spots), func(place int) lua.Value { return player(spots[place].Owner) })
	name := lua.Member{Read: func(b *lua.Box, place int) lua.Value {
		m := machineOf(b)
		m.noteName(table.Place(place))
		return b.Intern(m.Table.NameOf(table.Place(place)))
	}}
	for _, tag := range []lua.Tag{tagZone, tagCell} {
		class.Noun = map[lua.Tag]string{tagZone: "a zone", tagCell: "a cell"}[tag]
		m.Box.DefineClass(tag, class)
		m.Box.DefineMember(tag, "owner", owner)
		m.Box.DefineMember(tag, "name", name)
	}
	m.defineMethods(queryMethods, tagZone, tagCell)
	m.defineMethods(changeMethods, tagZone, tagCell)
	m.defineBoards()
}

// noteName is for a script that reads a place's name, which tells a board's cells apart.
func (m *Machine) noteName(place table.Place) {
	if m.Table.Spot(place).Shape == table.Cell {
		m.Table.NoteOrder(place)
	}
}

// indexPlace takes the keys that a place does not have.
func (m *Machine) indexPlace(object, key lua.Value) lua.Value {
	place, name := table.Place(object.Index()), m.word(key)
	if n := key.Float(); key.IsNumber() && n > 0 && n < math.MaxInt32 {
		return m.pieceAt(place, int(n)-1)
	} else if key.IsNumber() {
		return lua.Nil
	}
	if m.Table.Grows(place) {
		if member := m.grownMember(place, name); member != lua.Nothing {
			return member
		}
	}
	if slices.Contains([]string{"column", "row", "columns", "rows"}, name) {
		m.fail("%s has no %q: a grid has columns and rows, and each of its cells a column and a row", m.Table.PathOf(place), name)
	}
	known := slices.DeleteFunc(m.Box.MemberNames(object.Tag()), func(other string) bool { return other == name })
	m.fail("%s has no %s%s", m.Table.PathOf(place), m.describe(key), luaHint(name, known))
	return lua.Nil
}

// pieceAt looks at one piece of a zone. On a board the index counts cells.
func (m *Machine) pieceAt(place table.Place, index int) lua.Value {
	t := m.Table
	m.noteListing(place)
	if t.HoldsUnbound(place) && uint(index) < uint(t.Len(place)) {
		t.SortHand(place)
	}
	var p table.Piece
	switch spot := t.Spot(place); {
	case spot.Shape == table.Board && uint(index) < uint(t.CellCount(place)):
		return m.piece(t.First(t.CellAt(place, index)))
	case spot.Shape == table.Board || uint(index) >= uint(t.Len(place)):
		return lua.Nil
	case index == 0:
		p = t.First(place)
	default:
		m.Box.Charge(index/8, 0)
		p = t.At(place, index)
	}
	if t.IsUndrawn(p) {
		t.Decide(p, 0)
	}
	return m.piece(p)
}

// noteListing is for a script that sees a zone's pieces in order. One cell's say nothing of its board's order.
func (m *Machine) noteListing(place table.Place) {
	if m.Table.Search != nil || !m.loaded {
		m.noteOrderOf(place)
	}
}

func (m *Machine) noteOrderOf(place table.Place) {
	if !m.loaded {
		m.piecesTaken = true
	}
	if t := m.Table; t.Spot(place).Shape != table.Cell || t.Len(place) > 1 {
		t.NoteOrder(place)
	}
}

// matching lists a zone's pieces that pass a filter, up to a number, in a buffer that
// the next call reuses. To list a shuffled piece is to look at it.
func (m *Machine) matching(place table.Place, kinds *table.KindSet, most int) []table.Piece {
	m.noteListing(place)
	m.Box.Charge(m.Table.WalkLength(place), 0)
	m.Table.NoteSifted(place, kinds)
	if found, certain := m.Table.AppendUpTo(most, m.pieceBuf[:0], place, kinds); certain && (len(found) < most || !m.Table.HoldsUnbound(place)) {
		if m.pieceBuf = found; m.Table.HasHeaps() {
			m.Box.Charge(min(len(found), m.Table.AtRestIn(place)), 0)
		}
		return found
	}
	if !m.Table.HoldsUnbound(place) || kinds != nil && m.Table.IsOneKind(*kinds) {
		return m.sifted(place, kinds, most)
	}
	// The unknown pieces of a hand may belong anywhere in its order.
	found := m.sifted(place, kinds, math.MaxInt)
	if most < len(found) {
		m.Table.Sort(found)
		return found[:most]
	}
	m.Table.NoteListing(found, m.reading == 0)
	return found
}

// sifted is matching for pieces that may be unknown, in the order in which they lie.
func (m *Machine) sifted(place table.Place, kinds *table.KindSet, most int) []table.Piece {
	pieces := m.Table.Contents(m.pieceBuf[:0], place)
	m.pieceBuf = pieces
	found := pieces[:0]
	for _, p := range pieces {
		if len(found) == most {
			break
		}
		if m.Table.IsUndrawn(p) {
			m.Box.Charge(m.Table.PieceCount()/32, 0)
			m.Table.Decide(p, 0)
		}
		if kinds == nil || m.is(p, kinds) {
			found = append(found, p)
		}
	}
	return found
}
