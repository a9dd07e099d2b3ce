package script

import (
	"github.com/grimoire-engine/grimoire/internal/problem"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// piece hands a piece to a script.
func (m *Machine) piece(p table.Piece) lua.Value {
	if m.Table.NeedsNoNote(p) {
		return tagPiece.Of(int(p))
	}
	return m.notedPiece(p)
}

func (m *Machine) notedPiece(p table.Piece) lua.Value {
	if p == table.None {
		return lua.Nil
	}
	m.Table.Stir(p)
	m.Table.NoteReferredTo(p)
	if m.reading == 0 {
		m.Table.NoteGivenToStep(p)
	}
	return tagPiece.Of(int(p))
}

// tested hands a piece to a function that only reads, and so cannot keep it. It may stay at rest
// in its heap, unless scripts hold pieces from when they were loaded, and could compare it with those.
func (m *Machine) tested(p table.Piece) lua.Value {
	if m.Table.NeedsNoNote(p) {
		return tagPiece.Of(int(p))
	}
	if m.piecesTaken {
		m.Table.Stir(p)
	}
	m.Table.NoteReferredTo(p)
	if m.reading == 0 {
		m.Table.NoteGivenToStep(p)
	}
	return tagPiece.Of(int(p))
}

func (m *Machine) pieceList(pieces []table.Piece) lua.Value {
	list, items := m.newList(len(pieces))
	for i, p := range pieces {
		if items[i] = tagPiece.Of(int(p)); !m.Table.NeedsNoNote(p) {
			items[i] = m.notedPiece(p)
		}
	}
	return list
}

func (m *Machine) definePieces() error {
	name := m.Box.Intern("name")
	m.Box.DefineClass(tagPiece, lua.Class{
		Noun: "a piece",
		Text: func(b *lua.Box, index int) string { return b.Text(b.Index(tagPiece.Of(index), name)) },
		Get:  func(b *lua.Box, piece, key lua.Value) lua.Value { return b.Index(piece, machineOf(b).pieceName(key)) },
		Set: func(b *lua.Box, piece, key, value lua.Value) {
			write := b.Member(tagPiece, machineOf(b).pieceName(key)).Write
			if write == nil {
				b.Fail("a piece's %q cannot be assigned; only its owner and the fields declared as PIECE.name can", b.String(key))
			}
			write(b, piece.Index(), value)
		},
	})
	for _, key := range ownKeys {
		m.defineKey(key)
	}
	m.defineWhereabouts()
	m.defineMethods(pieceMethods, tagPiece)
	m.Box.DefineMember(tagPiece, "is", lua.Member{Same: m.Box.NewNative(pieceIs)})
	for i, declared := range m.model.Spec.Variables {
		if v := &m.Table.Variables[i]; v.Scope == table.OfPiece {
			if m.Box.Member(tagPiece, m.Box.Intern(LuaName(declared.ID))).Exists() {
				return problem.At(declared.Pos, "every piece already has %q; choose another name", declared.ID)
			}
			m.Box.DefineMember(tagPiece, LuaName(declared.ID), variableMember(v))
			m.pieceVariables++
		}
	}
	return m.defineKeys()
}

func (m *Machine) defineWhereabouts() {
	define := func(name string, read func(b *lua.Box, p int) lua.Value) {
		m.Box.DefineMember(tagPiece, name, lua.Member{Read: read})
	}
	m.Box.DefineMember(tagPiece, "owner", lua.Member{
		Read:  func(b *lua.Box, p int) lua.Value { return player(machineOf(b).Table.Owner(table.Piece(p))) },
		Write: func(b *lua.Box, p int, to lua.Value) { machineOf(b).setOwner(table.Piece(p), to) },
	})
	define("holder", func(b *lua.Box, p int) lua.Value {
		t := machineOf(b).Table
		return player(t.Spot(t.PlaceOf(table.Piece(p))).Owner)
	})
	define("zone", func(b *lua.Box, p int) lua.Value {
		m := machineOf(b)
		return m.place(m.Table.ZoneOf(m.Table.PlaceOf(table.Piece(p))))
	})
	define("cell", func(b *lua.Box, p int) lua.Value {
		m := machineOf(b)
		if place := m.place(m.Table.PlaceOf(table.Piece(p))); place.Tag() == tagCell {
			return place
		}
		return lua.Nil
	})
	define("face_up", func(b *lua.Box, p int) lua.Value { return lua.Bool(machineOf(b).Table.IsUp(table.Piece(p))) })
	define("position", func(b *lua.Box, p int) lua.Value { return machineOf(b).positionOf(table.Piece(p)) })
}

// pieceName respells a key that may have hyphens, and fails unless pieces have it.
func (m *Machine) pieceName(key lua.Value) lua.Value {
	name := key
	if key.IsString() {
		name = m.Box.Intern(LuaName(m.Box.String(key)))
	}
	if !m.Box.Member(tagPiece, name).Exists() {
		m.fail("a piece has no field %s, and no component has that key%s", m.describe(key), m.hintOrAdvice(key, tagPiece, "PIECE."))
	}
	return name
}

func (m *Machine) setOwner(p table.Piece, to lua.Value) {
	m.changing("give a piece away")
	seat := table.NoSeat
	if to.Tag() == tagPlayer {
		seat = to.Index()
	} else if to != lua.Nil {
		m.fail("a piece's owner is a player or nil, not %s", m.describe(to))
	}
	m.Table.SetOwner(p, seat)
}

func (m *Machine) positionOf(p table.Piece) lua.Value {
	t := m.Table
	place := t.PlaceOf(p)
	spot := t.Spot(place)
	if spot.Shape == table.Hand || place == table.Limbo {
		return lua.Nil
	}
	t.NoteOrder(place)
	t.Stir(p)
	if spot.Shape == table.Cell {
		return lua.Int(t.CellIndex(place) + 1)
	}
	m.Box.Charge(t.Len(place)/8, 0)
	return lua.Int(t.Index(p) + 1)
}

// selfToChange is the piece on which a method that changes it was called.
func (m *Machine) selfToChange(method, what string) table.Piece {
	p := table.Piece(m.self(tagPiece, method))
	m.changing(what)
	if m.Table.PlaceOf(p) == table.Limbo {
		m.fail("%s was called on a piece that has been destroyed", method)
	}
	m.Box.Charge(m.Table.Len(m.Table.PlaceOf(p))/8, 0)
	return p
}

var pieceMethods = map[string]native{
	"move_to": func(m *Machine) lua.Value {
		p, position := m.selfToChange("move_to", "move a piece"), table.Usual
		if m.Box.Arg(3) != lua.Nil {
			position = max(0, m.intArg(3, "move_to")-1)
			m.Table.NoteOrder(m.placeArg(2, "move_to"))
		}
		m.Table.Move(p, m.roomIn(m.placeArg(2, "move_to"), p), position)
		return lua.Nothing
	},
	"move_under": func(m *Machine) lua.Value {
		p := m.selfToChange("move_under", "move a piece")
		m.Table.Move(p, m.roomIn(m.placeArg(2, "move_under"), p), table.Last)
		return lua.Nothing
	},
	"turn_up": func(m *Machine) lua.Value {
		t, p := m.Table, m.selfToChange("turn_up", "turn a piece")
		if t.Spot(t.PlaceOf(p)).Shape == table.Hand {
			m.fail("a piece in a hand cannot be turned up; use show(piece), or move it to a row")
		}
		t.Turn(p, true)
		return lua.Nothing
	},
	"turn_down": func(m *Machine) lua.Value {
		m.Table.Turn(m.selfToChange("turn_down", "turn a piece"), false)
		return lua.Nothing
	},
	"destroy": func(m *Machine) lua.Value {
		m.destroy(m.selfToChange("destroy", "destroy a piece"))
		return lua.Nothing
	},
}

// pieceIs is piece:is(filter).
func pieceIs(b *lua.Box) lua.Value {
	p := table.Piece(b.Arg(1).Index())
	m := readingFace(b, p)
	m.self(tagPiece, "is")
	return lua.Bool(m.is(p, m.requiredFilter(2, "is")))
}

func (m *Machine) is(p table.Piece, kinds *table.KindSet) bool {
	if kind := m.Table.Certain(p); kind != table.None {
		m.Table.NoteRead(p)
		return kinds.Has(kind)
	}
	m.Table.Decide(p, 0)
	return m.hasAtLeast(1, []table.Piece{p}, kinds)
}

func (m *Machine) destroy(p table.Piece) {
	m.Box.Charge(m.Table.StirredCount()/8*m.pieceVariables, 0)
	m.Table.Destroy(p)
}

// roomIn is where a piece goes when it is sent to a place: on a board, the first empty cell.
func (m *Machine) roomIn(place table.Place, p table.Piece) table.Place {
	t := m.Table
	spot := t.Spot(place)
	held := t.Len(place)
	m.Box.Charge((held+spot.Cells)/8, 0)
	if spot.Shape == table.Board {
		t.NoteOrder(place)
		place = t.FirstEmpty(place)
		if place == table.None {
			m.fail("%s has no empty place left", spot.Path)
		}
	} else if spot.Single && held > 0 && t.First(place) != p {
		m.fail("the slot %s is taken", spot.Path)
	} else if place.IsGrown() {
		m.growTo(place)
	}
	return place
}
