package script

import (
	"maps"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

type placeObject struct {
	m     *Machine
	place table.Place
	list  *lua.LTable // a board's cells or a cell's neighbours, once asked for
}

func (m *Machine) defineZones() {
	functions := func(sets ...map[string]lua.LGFunction) map[string]lua.LValue {
		all := map[string]lua.LValue{}
		for _, set := range sets {
			for name, fn := range set {
				all[name] = m.state.NewFunction(fn)
			}
		}
		return all
	}
	m.zoneMethods = functions(m.queryMethods(), m.changeMethods(), m.boardMethods())
	m.cellMethods = functions(m.queryMethods(), m.changeMethods(), m.gridMethods())
	m.cellMeta = m.placeMeta(m.state.NewFunction(func(*lua.LState) int {
		m.Box.Push(m.indexPlace(self[*placeObject](m, "index").place, m.cellMethods, m.Box.Arg(2)))
		return 1
	}))
}

func (m *Machine) placeMeta(index lua.LValue) *lua.LTable {
	return m.meta(index, map[string]lua.LGFunction{
		"__len": func(*lua.LState) int {
			m.Box.Push(number(m.Table.Len(self[*placeObject](m, "#").place)))
			return 1
		},
		"__tostring": func(*lua.LState) int {
			m.Box.Push(lua.LString(m.model.Notation(table.PlaceOf(self[*placeObject](m, "tostring").place))))
			return 1
		},
	})
}

func (m *Machine) place(place table.Place) lua.LValue {
	if place == table.None || place == table.Limbo {
		return lua.LNil
	}
	if m.places[place] == nil {
		meta := m.cellMeta
		if m.Table.Spot(place).Shape != table.Cell {
			static := m.fallingBack(func(key lua.LValue) lua.LValue { return m.indexPlace(place, m.zoneMethods, key) })
			for name, method := range m.zoneMethods {
				static.RawSetString(name, method)
			}
			meta = m.placeMeta(static)
		}
		m.places[place] = &lua.LUserData{Value: &placeObject{m: m, place: place}, Metatable: meta}
	}
	return m.places[place]
}

// placeMembers are the names, besides methods, of a zone or a cell.
var placeMembers = []string{"name", "owner", "board", "column", "row", "neighbours", "cells", "columns", "rows"}

func (m *Machine) indexPlace(place table.Place, methods map[string]lua.LValue, key lua.LValue) lua.LValue {
	spot := m.Table.Spot(place)
	if n, isNumber := key.(lua.LNumber); isNumber {
		return m.piece(m.pieceAt(place, int(n)-1))
	}
	name, _ := key.(lua.LString)
	if method := methods[string(name)]; method != nil {
		return method
	}
	if value := m.placeMember(place, string(name)); value != nil {
		return value
	}
	if slices.Contains([]lua.LString{"column", "row", "columns", "rows"}, name) {
		m.fail("%s has no %q: a grid has columns and rows, and each of its cells a column and a row", spot.Path, string(name))
	}
	m.fail("%s has no %s%s", spot.Path, m.describe(key), luaHint(string(name), slices.AppendSeq(slices.Clone(placeMembers), maps.Keys(methods))))
	return nil
}

// placeMember reads one of placeMembers, or returns nil if this place lacks it.
func (m *Machine) placeMember(place table.Place, name string) lua.LValue {
	switch name {
	case "name":
		return lua.LString(m.Table.Spot(place).Name)
	case "owner":
		return m.player(m.Table.Spot(place).Owner)
	}
	return m.boardMember(place, name)
}

// pieceAt looks at one piece of a zone. On a board the index counts cells.
func (m *Machine) pieceAt(place table.Place, index int) table.Piece {
	t := m.Table
	if spot := t.Spot(place); spot.Shape == table.Board {
		if index < 0 || index >= spot.Cells {
			return table.None
		}
		return t.First(place + 1 + table.Place(index))
	}
	m.Box.Charge(min(max(index, 0), t.Len(place))/8, 0)
	p := t.At(place, index)
	if p != table.None {
		t.Decide(p, 0)
	}
	return p
}

// matching lists a zone's pieces that pass the filter in arguments n and n+1, up
// to a number. To list a shuffled piece is to look at it.
func (m *Machine) matching(place table.Place, n int, function string, most int) []table.Piece {
	kinds, filtered := m.filterArg(n, function)
	pieces := m.contents(m.pieceBuf[:0], place)
	m.pieceBuf = pieces
	found := pieces[:0]
	for _, p := range pieces {
		if len(found) == most {
			break
		}
		if m.decide(p); !filtered || m.is(p, kinds) {
			found = append(found, p)
		}
	}
	return found
}

func (m *Machine) decide(p table.Piece) {
	if m.Table.IsUndrawn(p) {
		m.Box.Charge(m.Table.PieceCount()/32, 0)
		m.Table.Decide(p, 0)
	}
}

func (m *Machine) pushPieces(pieces []table.Piece) int {
	m.Box.Push(listOf(m, pieces, m.piece))
	return 1
}

// countCertain counts without listing, if argument n is one zone with no doubts in it.
func (m *Machine) countCertain(n int, kinds table.KindSet, filtered bool) (count int, certain bool) {
	zone, isZone := valueOf[*placeObject](m.Box.Arg(n))
	if !isZone || !filtered {
		return 0, false
	}
	if count, certain = m.Table.CountCertain(zone.place, kinds); certain {
		m.payForListing(zone.place)
	}
	return count, certain
}

// count and atLeast serve both the zone methods and the global functions.
func (m *Machine) count(*lua.LState) int {
	kinds, filtered := m.filterArg(2, "count")
	if n, certain := m.countCertain(1, kinds, filtered); certain {
		m.Box.Push(number(n))
		return 1
	}
	pieces := m.piecesArg(1, "count")
	n := len(pieces)
	if filtered {
		n = m.Table.Count(pieces, kinds)
	}
	m.Box.Push(number(n))
	return 1
}

func (m *Machine) atLeast(n, source int, function string) int {
	kinds, filtered := m.filterArg(source+1, function)
	if count, certain := m.countCertain(source, kinds, filtered); certain {
		m.Box.Push(lua.LBool(count >= n))
		return 1
	}
	pieces := m.piecesArg(source, function)
	m.Box.Push(lua.LBool(filtered && m.Table.AtLeast(n, pieces, kinds) || !filtered && len(pieces) >= n))
	return 1
}

func (m *Machine) queryMethods() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"count": func(L *lua.LState) int { self[*placeObject](m, "count"); return m.count(L) },
		"has":   func(*lua.LState) int { self[*placeObject](m, "has"); return m.atLeast(1, 1, "has") },
		"list": func(*lua.LState) int {
			return m.pushPieces(m.matching(self[*placeObject](m, "list").place, 2, "list", math.MaxInt))
		},
		"first": func(*lua.LState) int {
			found := append(m.matching(self[*placeObject](m, "first").place, 2, "first", 1), table.None)
			m.Box.Push(m.piece(found[0]))
			return 1
		},
		"top": func(*lua.LState) int {
			return m.pushPieces(m.matching(self[*placeObject](m, "top").place, 3, "top", max(0, m.intArg(2, "top"))))
		},
	}
}

func (m *Machine) changeMethods() map[string]lua.LGFunction {
	t := m.Table
	return map[string]lua.LGFunction{
		"deal": func(*lua.LState) int {
			if m.Box.Arg(3) != lua.LNil {
				return m.pushPieces(m.deal("deal", m.intArg(3, "deal")))
			}
			m.Box.Push(m.piece(append(m.deal("deal", 1), table.None)[0]))
			return 1
		},
		"fill": func(*lua.LState) int {
			if t.Spot(m.placeArg(2, "fill")).Shape != table.Board {
				m.wrongArgument(2, "fill", "a board or slots")
			}
			return m.pushPieces(m.deal("fill", t.Spot(m.placeArg(2, "fill")).Cells))
		},
		"move_all": func(*lua.LState) int {
			from, to := self[*placeObject](m, "move_all").place, m.placeArg(2, "move_all")
			for _, p := range m.matching(from, 3, "move_all", math.MaxInt) {
				m.changing("move a piece")
				t.Move(p, m.roomIn(to, p), table.Usual)
			}
			return 0
		},
		"clear": func(*lua.LState) int {
			for _, p := range m.matching(self[*placeObject](m, "clear").place, 2, "clear", math.MaxInt) {
				m.changing("destroy a piece")
				m.destroy(p)
			}
			return 0
		},
		"shuffle": func(*lua.LState) int {
			place := self[*placeObject](m, "shuffle").place
			if m.changing("shuffle"); t.Spot(place).Shape != table.Pile {
				m.fail("only a pile can be shuffled; deal from a shuffled pile to fill %s at random", t.Spot(place).Path)
			}
			m.Box.Charge(t.PieceCount()+t.Len(place)*t.Players, 0)
			t.Shuffle(place)
			return 0
		},
		"arrange": m.arrange,
		"create":  m.create,
	}
}

func (m *Machine) deal(method string, n int) []table.Piece {
	t := m.Table
	from, to := self[*placeObject](m, method).place, m.placeArg(2, method)
	m.changing("deal")
	if t.ZoneOf(from) == t.ZoneOf(to) {
		m.fail("%s cannot deal to itself", t.Spot(from).Path)
	}
	if n = min(n, t.PieceCount()); t.Spot(to).Shape == table.Cell && t.Spot(to).Single {
		n = min(n, 1-t.Len(to))
	}
	m.Box.Charge(max(n, 0)*(1+t.PieceCount()/64), 0)
	m.pieceBuf = t.Draw(m.pieceBuf[:0], from, to, n)
	return m.pieceBuf
}

func (m *Machine) arrange(*lua.LState) int {
	t := m.Table
	place := self[*placeObject](m, "arrange").place
	m.changing("arrange a zone")
	if shape := t.Spot(place).Shape; shape != table.Pile && shape != table.Row {
		m.fail("only a pile or a row can be arranged")
	}
	order := m.piecesArg(2, "arrange")
	if !slices.Equal(slices.Sorted(slices.Values(order)), slices.Sorted(slices.Values(m.contents(nil, place)))) {
		m.fail("arrange needs each piece of %s exactly once", t.Spot(place).Path)
	}
	t.Arrange(place, order)
	return 0
}

func (m *Machine) create(*lua.LState) int {
	t := m.Table
	place := self[*placeObject](m, "create").place
	m.changing("create a piece")
	kind, owner := m.kindArg(2, "create"), t.Spot(place).Owner
	if m.Box.Arg(3) != lua.LNil {
		owner = m.seatArg(3, "create")
	}
	p := t.Create(kind, m.roomIn(place, table.None), owner)
	if int(p) >= m.model.Limits.Pieces {
		m.Box.FailWith(problem.OverLimit(problem.Pos{}, "pieces", m.model.Limits.Pieces, "the script creates too many pieces"))
	}
	m.Box.Push(m.piece(p))
	return 1
}
