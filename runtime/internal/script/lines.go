package script

import (
	"slices"
	"strings"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// defineLines defines what has to do with directions on a grid.
func (m *Machine) defineLines() {
	m.directionNames = m.indexNames(table.DirectionNames[:])
	spots := m.model.Layout.Places
	m.Box.DefineMember(tagZone, "directions", eachOf(len(spots), func(place int) lua.Value {
		if spots[place].Shape != table.Board || spots[place].Grid == nil {
			return lua.Nothing
		}
		return listOf(m, spots[place].Grid.Ways(), m.direction)
	}))
	m.defineMethods(lineMethods, tagCell)
	m.defineMethods(sideMethods, tagZone)
}

func (m *Machine) direction(d table.Direction) lua.Value {
	return m.Box.Intern(table.DirectionNames[d])
}

// directionIn reads one of some directions.
func (m *Machine) directionIn(among []table.Direction, v lua.Value, function string) table.Direction {
	d := table.Direction(m.directionNames.find(v))
	if !slices.Contains(among, d) {
		names := ids(among, func(d table.Direction) string { return `"` + table.DirectionNames[d] + `"` })
		m.fail("%s needs one of %s, not %s", function, strings.Join(names, ", "), m.describe(v))
	}
	return d
}

// gridSelf is the cell on which a method was called, and its grid.
func (m *Machine) gridSelf(method string) (table.Place, *table.Grid) {
	cell := table.Place(m.self(tagCell, method))
	return cell, m.gridOf(cell)
}

var lineMethods = map[string]native{
	"neighbour": func(m *Machine) lua.Value {
		cell, grid := m.gridSelf("neighbour")
		return m.place(grid.Step(cell, m.directionIn(grid.Lines(), m.Box.Arg(2), "neighbour")))
	},
	"direction_to": (*Machine).directionTo,
	"line":         (*Machine).line,
	"between": func(m *Machine) lua.Value {
		from, grid := m.gridSelf("between")
		to := m.cellOn(m.Table.ZoneOf(from), m.Box.Arg(2), "between")
		m.Box.Charge(16*grid.Distance(from, to), 0)
		return m.Box.Return(m.cellList(grid.Between(nil, from, to, 1)), m.cellList(grid.Between(nil, from, to, -1)))
	},
	"longest_line": func(m *Machine) lua.Value { return lua.Int(m.longestLine(m.gridSelf("longest_line"))) },
}

// directionTo gives the direction in which another cell lies, if it is in a line.
func (m *Machine) directionTo() lua.Value {
	from, grid := m.gridSelf("direction_to")
	if d, inLine := grid.DirectionTo(from, m.cellOn(m.Table.ZoneOf(from), m.Box.Arg(2), "direction_to")); inLine {
		return m.direction(d)
	}
	return lua.Nil
}

// line gives the cells in a direction while they pass a test, and the first that does not.
func (m *Machine) line() lua.Value {
	start, grid := m.gridSelf("line")
	d, test := m.directionIn(grid.Lines(), m.Box.Arg(2), "line"), m.testArg(3, "line")
	w, stop := m.walk(m.Table.ZoneOf(start)), table.Place(table.None)
	for from, cell := start, grid.Step(start, d); cell != table.None && cell != start && w.index(cell) != table.None; from, cell = cell, grid.Step(cell, d) {
		if !test.passes(m, cell, from) {
			stop = cell
			break
		}
		w.found = append(w.found, cell)
	}
	return m.Box.Return(w.finish(w.found), m.place(stop))
}

// longestLine counts the most cells in a straight line through this one, diagonals
// included, whose last pieces have the same kind and owner.
func (m *Machine) longestLine(cell table.Place, grid *table.Grid) (longest int) {
	t := m.Table
	p := t.Last(cell)
	if p == table.None {
		return 0
	}
	owner, ways := t.Owner(p), squareAxes[:]
	if grid.IsHex() {
		ways = grid.Lines()[:3]
	}
	for _, way := range ways {
		length := 1
		for _, d := range [...]table.Direction{way, way.Opposite()} {
			next := grid.Step(cell, d)
			for ; next != table.None && next != cell; next = grid.Step(next, d) {
				if q := t.Last(next); q == table.None || t.Owner(q) != owner || t.Face(q) != t.Face(p) {
					break
				}
				length++
			}
			if next == cell { // it has come full circle
				break
			}
		}
		m.Box.Charge(length, 0)
		longest = max(longest, length)
	}
	return longest
}

var squareAxes = [...]table.Direction{table.East, table.South, table.SouthEast, table.NorthEast}

// sidedSelf is the board on which a method was called, and its grid.
func (m *Machine) sidedSelf(method string) (table.Place, *table.Grid) {
	board := m.boardSelf(method)
	grid := m.gridOf(board)
	if grid.Grows() {
		m.fail("%s grows, so it has no sides", m.Table.PathOf(board))
	}
	return board, grid
}

var sideMethods = map[string]native{
	"side": func(m *Machine) lua.Value {
		board, grid := m.sidedSelf("side")
		side := m.directionIn(grid.Sides(), m.Box.Arg(2), "side")
		m.Box.Charge(m.Table.CellCount(board), 0)
		m.cellBuf = m.cellBuf[:0]
		for cell := range m.Table.Cells(board) {
			if grid.IsOnSide(cell, side) {
				m.cellBuf = append(m.cellBuf, cell)
			}
		}
		return m.cellList(m.cellBuf)
	},
	"sides_of": func(m *Machine) lua.Value {
		board, grid := m.sidedSelf("sides_of")
		seat, owners := m.seatArg(2, "sides_of"), m.declaration(board).Sides
		if owners == nil {
			m.fail(`%s gives no side to a player; add to it in the YAML, as in "sides: {south: 1, north: 2}"`, m.Table.PathOf(board))
		}
		return listOf(m, slices.DeleteFunc(slices.Clone(grid.Sides()), func(side table.Direction) bool {
			owner, owned := owners[table.DirectionNames[side]]
			return !owned || owner != seat
		}), m.direction)
	},
	"touches": func(m *Machine) lua.Value {
		board, grid := m.sidedSelf("touches")
		m.cellBuf = m.cellsArg(m.cellBuf[:0], board, 2, "touches")
		all := true
		for n := 3; n <= max(3, m.Box.ArgCount()); n++ {
			for _, name := range m.sourcesArg(n) {
				side := m.directionIn(grid.Sides(), name, "touches")
				m.Box.Charge(len(m.cellBuf), 0)
				all = all && slices.ContainsFunc(m.cellBuf, func(cell table.Place) bool { return grid.IsOnSide(cell, side) })
			}
		}
		return lua.Bool(all)
	},
}
