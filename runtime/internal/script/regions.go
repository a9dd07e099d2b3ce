package script

import (
	"math"
	"slices"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// defineRegions defines the queries that go from cell to cell, on any board.
func (m *Machine) defineRegions() {
	m.defineMethods(map[string]native{
		"region": (*Machine).region, "distance": (*Machine).distance, "path_to": (*Machine).pathTo, "within": (*Machine).within,
	}, tagCell)
	m.defineMethods(map[string]native{"regions": (*Machine).regions, "around": (*Machine).around}, tagZone)
}

// walkFrom starts a walk at the cell on which a method was called.
func (m *Machine) walkFrom(method string) (*walk, table.Place) {
	cell := table.Place(m.self(tagCell, method))
	return m.walk(m.Table.ZoneOf(cell)), cell
}

func (m *Machine) region() lua.Value {
	test := m.testArg(2, "region")
	w, cell := m.walkFrom("region")
	if test.form == anyCell {
		test = m.likeTest(cell)
	}
	return w.finish(w.flood(cell, &test))
}

func (m *Machine) regions() lua.Value {
	board, given := m.boardSelf("regions"), m.testArg(2, "regions")
	w := m.walk(board)
	var regions []lua.Value
	for _, cell := range slices.Collect(m.Table.Cells(board)) {
		switch test := given; {
		case w.at(cell).done:
		case test.form == anyCell && m.Table.Len(cell) > 0:
			test = m.likeTest(cell)
			fallthrough
		case test.form != anyCell && test.passes(m, cell, table.None):
			regions = append(regions, m.cellList(w.flood(cell, &test)))
		}
	}
	w.end()
	return listOf(m, regions, func(region lua.Value) lua.Value { return region })
}

// flood lists a cell and all that can be reached from it, nearest first.
func (w *walk) flood(start table.Place, test *cellTest) []table.Place {
	var buffer [8]table.Place
	w.start(start).done, w.found = true, append(w.found[:0], start)
	for i := 0; i < len(w.found); i++ {
		from := w.found[i]
		for _, cell := range w.m.Table.Neighbours(&buffer, from) {
			if v := w.at(cell); v != nil && !v.done && test.passes(w.m, cell, from) {
				v.done, w.found = true, append(w.found, cell)
			}
		}
	}
	return w.found
}

// around lists the cells that are next to some others and not among them.
func (m *Machine) around() lua.Value {
	board, test := m.boardSelf("around"), m.testArg(3, "around")
	w := m.walk(board)
	w.found = m.cellsArg(w.found, board, 2, "around")
	inner := len(w.found)
	for _, cell := range w.found {
		w.start(cell).done = true
	}
	var buffer [8]table.Place
	for _, from := range w.found[:inner] {
		for _, cell := range m.Table.Neighbours(&buffer, from) {
			if v := w.at(cell); v != nil && !v.done && test.passes(m, cell, from) {
				v.done, w.found = true, append(w.found, cell)
			}
		}
	}
	return w.finish(w.found[inner:])
}

func (m *Machine) distance() lua.Value {
	from := table.Place(m.self(tagCell, "distance"))
	spot := m.Table.Spot(from)
	to := m.cellOn(spot.Board, m.Box.Arg(2), "distance")
	if spot.Grid != nil {
		return lua.Int(spot.Grid.Distance(from, to))
	}
	w := m.walk(spot.Board)
	defer w.end()
	w.at(to).goal = true
	if w.spread(from, &cellTest{}, math.Inf(1)) == table.None {
		return lua.Nil
	}
	return lua.Number(w.at(to).cost)
}

// pathTo gives the cells of a cheapest way, without its start, and what it costs.
func (m *Machine) pathTo() lua.Value {
	test := m.testArg(3, "path_to")
	w, start := m.walkFrom("path_to")
	for _, cell := range m.cellsArg(nil, w.board, 2, "path_to") {
		if cell == start || w.at(cell) != nil {
			w.start(cell).goal = true
		}
	}
	end := w.spread(start, &test, math.Inf(1))
	if end == table.None {
		w.end()
		return lua.Nil
	}
	path, cost := w.found[:0], w.start(end).cost
	for cell := end; cell != start; cell = w.at(cell).from {
		path = append(path, cell)
	}
	slices.Reverse(path)
	return m.Box.Return(w.finish(path), lua.Number(cost))
}

// within gives the other cells that cost at most so much to reach, cheapest first, and each one's cost.
func (m *Machine) within() lua.Value {
	budget := m.Box.Arg(2)
	if !budget.IsNumber() {
		m.wrongArgument(2, "within", "a number of steps")
	}
	test := m.testArg(3, "within")
	w, start := m.walkFrom("within")
	w.spread(start, &test, budget.Float())
	costs := m.Box.NewTable(len(w.found))
	for _, cell := range w.found {
		m.Box.Set(costs, m.place(cell), lua.Number(w.start(cell).cost))
	}
	return m.Box.Return(w.finish(w.found[1:]), costs)
}

// spread is Dijkstra's search. It lists cells in found, cheapest first, until it comes
// to a goal, which it returns, or until none is left within the budget.
func (w *walk) spread(start table.Place, test *cellTest, budget float64) table.Place {
	m, declared, pushed := w.m, w.m.declaration(w.board).Cells, 0
	var buffer [8]table.Place
	w.push(waypoint{cell: start})
	for len(w.queue) > 0 {
		from := w.pop().cell
		here := w.start(from)
		if here.done {
			continue
		}
		here.done, w.found = true, append(w.found, from)
		if here.goal {
			return from
		}
		for i, cell := range m.Table.Neighbours(&buffer, from) {
			there, length := w.at(cell), 1
			if there == nil || there.done {
				continue
			}
			if m.Table.Spot(cell).Grid == nil {
				length = declared[from-w.board-1].Lengths[i]
			}
			price, passes := test.price(m, cell, from, length)
			if cost := here.cost + price; passes && cost <= budget && (!there.seen || cost < there.cost) {
				there.seen, there.cost, there.from = true, cost, from
				pushed++
				w.push(waypoint{cost, pushed, cell})
			}
		}
	}
	return table.None
}

// waypoint is an entry of a walk's queue, which is a binary heap.
type waypoint struct {
	cost  float64
	order int // breaks ties, so that a path does not depend on the heap
	cell  table.Place
}

func (a waypoint) before(b waypoint) bool {
	return a.cost < b.cost || a.cost == b.cost && a.order < b.order
}

func (w *walk) push(p waypoint) {
	w.m.Box.Charge(cellCost, 0)
	w.queue = append(w.queue, p)
	for q, i := w.queue, len(w.queue)-1; i > 0 && q[i].before(q[(i-1)/2]); i = (i - 1) / 2 {
		q[i], q[(i-1)/2] = q[(i-1)/2], q[i]
	}
}

func (w *walk) pop() waypoint {
	first, last := w.queue[0], len(w.queue)-1
	w.queue[0], w.queue = w.queue[last], w.queue[:last]
	for q, i := w.queue, 0; 2*i+1 < last; {
		child := 2*i + 1
		if child+1 < last && q[child+1].before(q[child]) {
			child++
		}
		if !q[child].before(q[i]) {
			break
		}
		q[i], q[child], i = q[child], q[i], child
	}
	return first
}
