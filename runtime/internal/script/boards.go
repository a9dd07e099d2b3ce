package script

import (
	"slices"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

func (m *Machine) declaration(place table.Place) *spec.Zone {
	return &m.model.Spec.Zones[m.Table.Spot(place).Zone]
}

// defineBoards defines what only boards and cells have. Where a board grows, grownMember answers.
func (m *Machine) defineBoards() {
	spots := m.model.Layout.Places
	// of makes a member for the places of one shape, or of those for the grids alone.
	of := func(shape table.Shape, gridOnly bool, value func(place table.Place) lua.Value) lua.Member {
		return eachOf(len(spots), func(place int) lua.Value {
			if spots[place].Shape != shape || gridOnly && (spots[place].Grid == nil || spots[place].Grid.Grows()) {
				return lua.Nothing
			}
			return value(table.Place(place))
		})
	}
	define := m.Box.DefineMember
	define(tagZone, "columns", of(table.Board, true, func(board table.Place) lua.Value { return lua.Int(spots[board].Grid.Columns) }))
	define(tagZone, "rows", of(table.Board, true, func(board table.Place) lua.Value { return lua.Int(spots[board].Grid.Rows) }))
	define(tagCell, "column", of(table.Cell, true, func(cell table.Place) lua.Value { column, _ := m.squareOf(cell); return lua.Int(column) }))
	define(tagCell, "row", of(table.Cell, true, func(cell table.Place) lua.Value { _, row := m.squareOf(cell); return lua.Int(row) }))
	define(tagCell, "board", of(table.Cell, false, func(cell table.Place) lua.Value { return m.place(spots[cell].Board) }))
	neighbours := of(table.Cell, false, m.neighbourList).Each
	define(tagCell, "neighbours", lua.Member{Read: func(b *lua.Box, cell int) lua.Value {
		m := machineOf(b)
		if cell >= len(neighbours) {
			m.gridOf(table.Place(cell))
			return m.neighbourList(table.Place(cell))
		}
		m.takeCells(spots[cell].Board)
		return neighbours[cell]
	}})
	define(tagCell, "piece", lua.Member{Read: func(b *lua.Box, cell int) lua.Value {
		m := machineOf(b)
		m.noteListing(table.Place(cell))
		return m.piece(m.Table.Last(table.Place(cell)))
	}})

	cells, name := of(table.Board, false, func(board table.Place) lua.Value { return m.cellsWhere(board, false) }).Each, m.Box.Intern("cells")
	define(tagZone, "cells", lua.Member{Read: func(b *lua.Box, board int) lua.Value {
		m := machineOf(b)
		if cells[board] == lua.Nothing || spots[board].Grid != nil && spots[board].Grid.Grows() {
			return m.indexPlace(tagZone.Of(board), name)
		}
		m.takeCells(table.Place(board))
		return cells[board]
	}})
	// Reading a column or a row does not reach Go, so grids count as taken from the start.
	for place, spot := range spots {
		if spot.Shape == table.Board && spot.Grid != nil {
			m.takeCells(table.Place(place))
		}
	}
	m.defineMethods(boardMethods, tagZone)
	m.defineMethods(cellMethods, tagCell)
	m.defineLines()
	m.defineRegions()
}

// grownMember gives what a board that grows, or its cell, has under a name, or else Nothing.
func (m *Machine) grownMember(place table.Place, name string) lua.Value {
	spot := m.Table.Spot(place)
	if spot.Shape == table.Cell {
		switch column, row := spot.Grid.Square(place); name {
		case "column":
			return lua.Int(column)
		case "row":
			return lua.Int(row)
		case "board":
			return m.place(spot.Board)
		case "owner":
			return player(spot.Owner)
		}
		return lua.Nothing
	}
	switch name {
	case "cells":
		return m.cellsWhere(place, false)
	case "columns":
		return lua.Int(m.extent(place, func(column, _ int) int { return column }))
	case "rows":
		return lua.Int(m.extent(place, func(_, row int) int { return row }))
	}
	return lua.Nothing
}

// extent is how many columns, or rows, the pieces on a board are spread over.
func (m *Machine) extent(board table.Place, along func(column, row int) int) int {
	t, least, most := m.Table, table.MaxReach, -table.MaxReach
	for _, p := range m.contents(nil, board) {
		at := along(t.Spot(board).Grid.Square(t.PlaceOf(p)))
		least, most = min(least, at), max(most, at)
	}
	return max(0, most-least+1)
}

func (m *Machine) cellList(cells []table.Place) lua.Value {
	list, items := m.newList(len(cells))
	for i, cell := range cells {
		items[i] = tagCell.Of(int(cell))
	}
	return list
}

func (m *Machine) neighbourList(cell table.Place) lua.Value {
	var buffer [8]table.Place
	return m.cellList(m.Table.Neighbours(&buffer, cell))
}

// takeCells is for a script that is handed a board's cells. What it takes while loading, it has on every machine.
func (m *Machine) takeCells(board table.Place) {
	m.Table.NoteCells(board)
	if !m.loaded && !slices.Contains(m.boardsTaken, board) {
		m.boardsTaken = append(m.boardsTaken, board)
	}
}

// cellsWhere lists a board's cells, or the empty ones.
func (m *Machine) cellsWhere(board table.Place, emptyOnly bool) lua.Value {
	m.Box.Charge(m.Table.CellCount(board), 0)
	cells := m.cellBuf[:0]
	for cell := range m.Table.Cells(board) {
		if !emptyOnly || m.Table.Len(cell) == 0 {
			cells = append(cells, cell)
		}
	}
	m.cellBuf = cells
	return m.cellList(cells)
}

func (m *Machine) boardSelf(method string) table.Place {
	place := m.selfPlace(method)
	if m.Table.Spot(place).Shape != table.Board {
		m.fail("%s is no board, so it has no %s", m.Table.PathOf(place), method)
	}
	return place
}

// Scripts may look a little beyond where pieces can lie, so that those at the rim have neighbours.
const rim = table.MaxReach + 40

// gridOf is for a grid or one of its cells.
func (m *Machine) gridOf(place table.Place) *table.Grid {
	grid := m.Table.Spot(place).Grid
	if grid == nil {
		m.fail("%s is no grid, so it has no columns, rows or directions", m.Table.Spot(m.Table.ZoneOf(place)).Path)
	}
	if place.IsGrown() && place.Reach() > rim {
		m.failPastReach(place)
	}
	return grid
}

// growTo is called before a piece goes to a cell of a board that grows.
func (m *Machine) growTo(cell table.Place) {
	if cell.Reach() > table.MaxReach {
		m.failPastReach(cell)
	}
	m.Box.Charge(m.Table.Len(m.Table.ZoneOf(cell))/8, 0)
}

func (m *Machine) failPastReach(place table.Place) {
	m.fail("%s is past its limit: a board grows at most %d columns and rows from x0y0", m.Table.Spot(place).Path, table.MaxReach)
}

// squareOf counts as a cell's name does: from 1, or on a board that grows from its middle.
func (m *Machine) squareOf(cell table.Place) (column, row int) {
	grid := m.gridOf(cell)
	column, row = grid.Square(cell)
	if grid.Grows() {
		return column, row
	}
	return column + 1, row + 1
}

// cellAt counts as the Grid does. It gives nil beyond an edge.
func (m *Machine) cellAt(of table.Place, grid *table.Grid, column, row int) lua.Value {
	cell := grid.At(column, row)
	if cell == table.None && grid.Grows() {
		m.failPastReach(of)
	}
	return m.place(cell)
}

var boardMethods = map[string]native{
	"cell": func(m *Machine) lua.Value {
		board := m.boardSelf("cell")
		m.takeCells(board)
		if m.Box.Arg(3) != lua.Nil {
			grid, column, row := m.gridOf(board), m.intArg(2, "cell"), m.intArg(3, "cell")
			if !grid.Grows() {
				column, row = column-1, row-1
			}
			return m.cellAt(board, grid, column, row)
		}
		name := m.word(m.Box.Arg(2))
		m.Box.Charge(len(name)/64, 0)
		return m.place(table.Place(m.model.PlaceNames.Exact(m.Table.Spot(board).Path + "." + name)))
	},
	"empty_cells": func(m *Machine) lua.Value {
		board := m.boardSelf("empty_cells")
		m.takeCells(board)
		return m.cellsWhere(board, true)
	},
	"frontier": func(m *Machine) lua.Value {
		board := m.boardSelf("frontier")
		m.takeCells(board)
		m.Box.Charge(m.Table.CellCount(board)+m.links(board), 0)
		m.cellBuf = m.Table.Frontier(m.cellBuf[:0], board)
		return m.cellList(m.cellBuf)
	},
	"is_full": func(m *Machine) lua.Value {
		board := m.boardSelf("is_full")
		m.Box.Charge(m.Table.Spot(board).Cells/8, 0)
		return lua.Bool(!m.Table.Grows(board) && m.Table.FirstEmpty(board) == table.None)
	},
}

// links counts the ends of a board's declared links.
func (m *Machine) links(board table.Place) (ends int) {
	for cell, last := m.Table.Parts(board); cell <= last; cell++ {
		ends += len(m.Table.Spot(cell).Neighbours)
	}
	return ends
}

var cellMethods = map[string]native{
	"is_next_to": func(m *Machine) lua.Value {
		return lua.Bool(m.areNeighbours(m.selfPlace("is_next_to"), m.cellOf(m.Box.Arg(2), "is_next_to")))
	},
	"offset": func(m *Machine) lua.Value {
		cell := table.Place(m.self(tagCell, "offset"))
		grid := m.gridOf(cell)
		column, row := grid.Square(cell)
		return m.cellAt(cell, grid, column+m.intArg(2, "offset"), row+m.intArg(3, "offset"))
	},
}

func (m *Machine) areNeighbours(cell, other table.Place) bool {
	m.Table.NoteOrder(cell)
	if cell.IsGrown() {
		return m.Table.ZoneOf(other) == m.Table.ZoneOf(cell) && other.IsGrown() && m.gridOf(cell).Distance(cell, other) == 1
	}
	return slices.Contains(m.Table.Spot(cell).Neighbours, other)
}

// cellOf reads a cell, or a piece for the place where it lies.
func (m *Machine) cellOf(v lua.Value, function string) table.Place {
	if v.Tag() == tagPiece {
		return m.Table.PlaceOf(table.Piece(v.Index()))
	}
	place, ok := PlaceOf(v)
	if !ok {
		m.fail("%s needs a cell or a piece on one, not %s", function, m.describe(v))
	}
	return place
}

// cellOn is cellOf for one that must be on a board.
func (m *Machine) cellOn(board table.Place, v lua.Value, function string) table.Place {
	cell := m.cellOf(v, function)
	if spot := m.Table.Spot(cell); spot.Shape != table.Cell || spot.Board != board {
		m.fail("%s needs a cell of %s or a piece on one, not %s", function, m.Table.PathOf(board), m.describe(v))
	}
	return cell
}

// cellsArg reads a cell, a piece on one, or a list of them, into a buffer.
func (m *Machine) cellsArg(cells []table.Place, board table.Place, n int, function string) []table.Place {
	for _, v := range m.sourcesArg(n) {
		cells = append(cells, m.cellOn(board, v, function))
	}
	return cells
}
