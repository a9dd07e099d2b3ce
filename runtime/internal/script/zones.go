package script

import (
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// The methods that zones and cells share. places.go makes them Lua objects.

// countCertain counts without listing. It reports false unless all the sources are
// places with no doubts in them.
func (m *Machine) countCertain(sources []lua.Value, kinds *table.KindSet) (total int, certain bool) {
	cost := 0
	for _, source := range sources {
		place, isPlace := PlaceOf(source)
		if !isPlace {
			return 0, false
		}
		if kinds == nil {
			total += m.Table.Len(place)
			continue
		}
		m.Table.NoteSifted(place, kinds)
		count, certain := m.Table.CountUpTo(math.MaxInt, place, kinds)
		cost += m.Table.WalkLength(place)
		if !certain || cost > maxUnchargedCount {
			return 0, false
		}
		total += count
	}
	m.Box.Charge(cost, 0)
	return total, true
}

// maxUnchargedCount bounds what countCertain looks at before it pays.
const maxUnchargedCount = 1 << 16

// count and atLeast serve both the zone methods and the global functions.
func (m *Machine) count() lua.Value {
	kinds, sources := m.filterArg(2, "count"), m.sourcesArg(1)
	if n, certain := m.countCertain(sources, kinds); certain {
		return lua.Int(n)
	}
	pieces := m.piecesOf(sources, "count")
	if kinds == nil {
		return lua.Int(len(pieces))
	}
	n := m.Table.Count(pieces, *kinds)
	m.Table.NoteRead(pieces...)
	return lua.Int(n)
}

func (m *Machine) atLeast(n, source int, function string) lua.Value {
	kinds, sources := m.filterArg(source+1, function), m.sourcesArg(source)
	if all, certain := m.countCertain(sources, nil); certain && all < n {
		return lua.False
	}
	if count, certain := m.countCertain(sources, kinds); certain {
		return lua.Bool(count >= n)
	}
	pieces := m.piecesOf(sources, function)
	if kinds == nil {
		return lua.Bool(len(pieces) >= n)
	}
	return lua.Bool(m.hasAtLeast(n, pieces, kinds))
}

// hasAtLeast notes its reading last, since the test may be what draws the pieces.
func (m *Machine) hasAtLeast(n int, pieces []table.Piece, kinds *table.KindSet) bool {
	passes := m.Table.AtLeast(n, pieces, *kinds)
	m.Table.NoteRead(pieces...)
	return passes
}

var queryMethods = map[string]native{
	"count": func(m *Machine) lua.Value { m.selfPlace("count"); return m.count() },
	"has": func(m *Machine) lua.Value {
		place := m.selfPlace("has")
		m.Box.Charge(m.Table.WalkLength(place), 0)
		return lua.Bool(m.holds(place, 1, m.filterArg(2, "has")))
	},
	"list": func(m *Machine) lua.Value {
		return m.pieceList(m.matching(m.selfPlace("list"), m.filterArg(2, "list"), math.MaxInt))
	},
	"first": func(m *Machine) lua.Value {
		if found := m.matching(m.selfPlace("first"), m.filterArg(2, "first"), 1); len(found) > 0 {
			return m.piece(found[0])
		}
		return lua.Nil
	},
	"top": func(m *Machine) lua.Value {
		place, most := m.selfPlace("top"), max(0, m.intArg(2, "top"))
		return m.pieceList(m.matching(place, m.filterArg(3, "top"), most))
	},
}

// holds reports whether a place has at least n pieces of some kinds, or of any for nil.
func (m *Machine) holds(place table.Place, n int, kinds *table.KindSet) bool {
	if all := m.Table.Len(place); kinds == nil || all < n {
		return all >= n
	}
	if count, certain := m.Table.CountUpTo(n, place, kinds); certain {
		m.Table.NoteSifted(place, kinds)
		return count >= n
	}
	m.pieceBuf = m.Table.Contents(m.pieceBuf[:0], place)
	return m.hasAtLeast(n, m.pieceBuf, kinds)
}

var changeMethods = map[string]native{
	"deal": func(m *Machine) lua.Value {
		if m.Box.Arg(3) != lua.Nil {
			return m.pieceList(m.deal("deal", m.intArg(3, "deal")))
		}
		if dealt := m.deal("deal", 1); len(dealt) > 0 {
			return m.piece(dealt[0])
		}
		return lua.Nil
	},
	"fill": func(m *Machine) lua.Value {
		board := m.Table.Spot(m.placeArg(2, "fill"))
		if board.Shape != table.Board {
			m.wrongArgument(2, "fill", "a board or slots")
		}
		if board.Grid != nil && board.Grid.Grows() {
			m.fail("%s grows, so it cannot be filled; deal to its cells", board.Path)
		}
		return m.pieceList(m.deal("fill", board.Cells))
	},
	"move_all": func(m *Machine) lua.Value {
		from, to := m.selfPlace("move_all"), m.placeArg(2, "move_all")
		for _, p := range m.matching(from, m.filterArg(3, "move_all"), math.MaxInt) {
			m.changing("move a piece")
			m.Table.Move(p, m.roomIn(to, p), table.Usual)
		}
		return lua.Nothing
	},
	"clear": func(m *Machine) lua.Value {
		for _, p := range m.matching(m.selfPlace("clear"), m.filterArg(2, "clear"), math.MaxInt) {
			m.changing("destroy a piece")
			m.destroy(p)
		}
		return lua.Nothing
	},
	"shuffle": (*Machine).shuffle,
	"arrange": (*Machine).arrange,
	"create":  (*Machine).create,
}

func (m *Machine) shuffle() lua.Value {
	t, place := m.Table, m.selfPlace("shuffle")
	m.changing("shuffle")
	if t.Spot(place).Shape != table.Pile {
		m.fail("only a pile can be shuffled; deal from a shuffled pile to fill %s at random", t.Spot(place).Path)
	}
	m.Box.Charge(t.StirredCount()+t.Len(place)*t.Players, 0)
	t.Shuffle(place)
	return lua.Nothing
}

func (m *Machine) deal(method string, n int) []table.Piece {
	t := m.Table
	from, to := m.selfPlace(method), m.placeArg(2, method)
	m.changing("deal")
	if t.ZoneOf(from) == t.ZoneOf(to) {
		m.fail("%s cannot deal to itself", t.Spot(from).Path)
	}
	n = min(n, t.PieceCount())
	if t.Spot(to).Shape == table.Cell && t.Spot(to).Single {
		n = min(n, 1-t.Len(to))
	}
	m.Box.Charge(max(n, 0)*(1+(t.StirredCount()+t.AtRestIn(from))/64), 0)
	if to.IsGrown() {
		m.growTo(to)
	} else if t.Grows(to) {
		m.Box.Charge(max(n, 0)*(t.Len(to)+n)/4, 0)
	}
	m.pieceBuf = t.Draw(m.pieceBuf[:0], from, to, n)
	return m.pieceBuf
}

func (m *Machine) arrange() lua.Value {
	t := m.Table
	place := m.selfPlace("arrange")
	m.changing("arrange a zone")
	if shape := t.Spot(place).Shape; shape != table.Pile && shape != table.Row {
		m.fail("only a pile or a row can be arranged")
	}
	order := m.piecesArg(2, "arrange")
	if !slices.Equal(slices.Sorted(slices.Values(order)), slices.Sorted(slices.Values(m.contents(nil, place)))) {
		m.fail("arrange needs each piece of %s exactly once", t.Spot(place).Path)
	}
	t.NoteOrder(place)
	t.Arrange(place, order)
	return lua.Nothing
}

func (m *Machine) create() lua.Value {
	t := m.Table
	place := m.selfPlace("create")
	m.changing("create a piece")
	kind, owner := m.kindArg(2, "create"), t.Spot(place).Owner
	if m.Box.Arg(3) != lua.Nil {
		owner = m.seatArg(3, "create")
	}
	p := t.Create(kind, m.roomIn(place, table.None), owner)
	if int(p) >= m.model.Limits.Pieces {
		m.Box.FailWith(problem.OverLimit(problem.Pos{}, "pieces", m.model.Limits.Pieces, "the script creates too many pieces"))
	}
	return m.piece(p)
}
