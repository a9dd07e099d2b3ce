package script

import (
	"math"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// walking is the room that a machine's queries of boards work in.
type walking struct {
	cellBuf   []table.Place
	idleWalks []*walk
}

// cellCost is what looking at one cell counts as, in instructions.
const cellCost = 4

// walk is one query's way over a board. A test may start another, so each has its own.
type walk struct {
	m     *Machine
	board table.Place
	// visits are never cleared, so that a walk costs only the cells that it meets.
	visits []visit
	turn   uint64
	found  []table.Place
	queue  []waypoint
}

// visit is what a walk has noted of a cell.
type visit struct {
	turn  uint64
	done  bool
	edges uint8 // of its tile, a bit for each that has been followed
	seen  bool  // it has a cost
	goal  bool
	from  table.Place
	cost  float64
}

func (m *Machine) walk(board table.Place) *walk {
	m.takeCells(board)
	m.Table.NoteOrder(board)
	var w *walk
	if last := len(m.idleWalks) - 1; last >= 0 {
		w, m.idleWalks = m.idleWalks[last], m.idleWalks[:last]
	} else {
		w = &walk{m: m}
	}
	w.board, w.turn, w.found, w.queue = board, w.turn+1, w.found[:0], w.queue[:0]
	// One more, for a start that is none of a growing board's cells.
	if size := m.Table.CellCount(board) + 1; size > len(w.visits) {
		w.visits = make([]visit, size+size/4)
	}
	return w
}

// finish ends a walk, and lists some cells for the script.
func (w *walk) finish(cells []table.Place) lua.Value {
	w.end()
	return w.m.cellList(cells)
}

func (w *walk) end() { w.m.idleWalks = append(w.m.idleWalks, w) }

// index is None for a cell that a growing board has not come to.
func (w *walk) index(cell table.Place) int {
	w.m.Box.Charge(cellCost, 0)
	return w.m.Table.CellIndex(cell)
}

// start is at for the cell that a walk sets out from, which may lie anywhere.
func (w *walk) start(cell table.Place) *visit { return w.visit(w.index(cell) + 1) }

// at is nil for a cell that a growing board has not come to.
func (w *walk) at(cell table.Place) *visit {
	if index := w.index(cell); index != table.None {
		return w.visit(index + 1)
	}
	return nil
}

func (w *walk) visit(index int) *visit {
	v := &w.visits[index]
	if v.turn != w.turn {
		*v = visit{turn: w.turn}
	}
	return v
}

// cellTest says which cells a query may enter. It reads faces as a script would, so
// in a record with unknowns it guesses no more than its answer needs.
type cellTest struct {
	form     testForm
	function lua.Value
	native   nativeTest
	kinds    *table.KindSet
	owner    int
	name     string // of the method that was given it
}

type testForm uint8

const (
	anyCell testForm = iota
	isEmpty
	holdsKind
	toppedByOwner
	toppedByLike // the owner and the kind
	byMust
	byFunction
)

// testArg reads nothing, "empty", a filter, a player, one of must's tests, or a function.
func (m *Machine) testArg(n int, method string) cellTest {
	switch v := m.Box.Arg(n); {
	case v == lua.Nil:
		return cellTest{}
	case v.Tag() == tagPlayer:
		return cellTest{form: toppedByOwner, owner: v.Index()}
	case v.IsFunction():
		if native := m.natives[v].native; native != nil {
			return cellTest{form: byMust, native: native}
		}
		if rule := m.ruleOf(v); rule != table.None && m.loaded {
			if native := m.ruleTests[rule].native; native != nil {
				return cellTest{form: byMust, native: native}
			}
			m.fail("%s gives its test a cell, and a rule expects a player first; pass function(cell) return rules.%s(player, cell) end",
				method, LuaName(m.model.Rules[rule].ID))
		}
		return cellTest{form: byFunction, function: v, name: method}
	case m.isListOfWords(v):
	case !v.IsString():
		m.wrongArgument(n, method, `a test: "empty", a filter, a player or a function`)
	case m.Box.String(v) == "empty" && m.filterNames.find(v) == table.None:
		return cellTest{form: isEmpty}
	}
	return cellTest{form: holdsKind, kinds: m.filterArg(n, method)}
}

// likeTest passes the cells whose top piece has the kind and the owner of this one's, or the empty ones.
func (m *Machine) likeTest(cell table.Place) cellTest {
	p := m.Table.Last(cell)
	if p == table.None {
		return cellTest{form: isEmpty}
	}
	return cellTest{form: toppedByLike, owner: m.Table.Owner(p), kinds: m.justKind(m.Table.Face(p))}
}

func (test *cellTest) passes(m *Machine, cell, from table.Place) bool {
	t := m.Table
	switch test.form {
	case isEmpty:
		return t.Len(cell) == 0
	case holdsKind:
		m.Box.Charge(t.Len(cell), 0)
		return m.holds(cell, 1, test.kinds)
	case toppedByOwner, toppedByLike:
		p := t.Last(cell)
		return p != table.None && t.Owner(p) == test.owner && (test.kinds == nil || m.is(p, test.kinds))
	case byMust:
		m.Box.Charge(t.Len(cell), 0)
		return test.native(m, table.PlaceOf(cell), nil)
	case byFunction:
		return m.callReading(test.function, m.place(cell), m.place(from)).IsTrue()
	}
	return true
}

// price is what it costs to enter a cell: the number that a function returns, or else the link's length.
func (test *cellTest) price(m *Machine, cell, from table.Place, length int) (cost float64, passes bool) {
	if test.form != byFunction {
		return float64(length), test.passes(m, cell, from)
	}
	result := m.callReading(test.function, m.place(cell), m.place(from), lua.Int(length))
	if !result.IsNumber() {
		return float64(length), result.IsTrue()
	}
	if cost = result.Float(); !(cost >= 0) {
		m.fail("%s was given the cost %s for %s; a cost is 0 or more, or false for no way", test.name, m.describe(result), m.Table.PathOf(cell))
	}
	return cost, !math.IsInf(cost, 1)
}
