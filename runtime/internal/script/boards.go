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

// defineBoards defines what only boards and cells have.
func (m *Machine) defineBoards() {
	spots := m.model.Layout.Places
	// of makes a member for the places of one shape, or of those for the grids alone.
	of := func(shape table.Shape, gridOnly bool, value func(place table.Place) lua.Value) lua.Member {
		return eachOf(len(spots), func(place int) lua.Value {
			if spots[place].Shape != shape || gridOnly && m.declaration(table.Place(place)).Columns == 0 {
				return lua.Nothing
			}
			return value(table.Place(place))
		})
	}
	index := func(cell table.Place) int { return int(cell - spots[cell].Board - 1) }
	define := m.Box.DefineMember
	define(tagZone, "columns", of(table.Board, true, func(board table.Place) lua.Value { return lua.Int(m.declaration(board).Columns) }))
	define(tagZone, "rows", of(table.Board, true, func(board table.Place) lua.Value { return lua.Int(m.declaration(board).Rows) }))
	define(tagCell, "column", of(table.Cell, true, func(cell table.Place) lua.Value { return lua.Int(index(cell)%m.declaration(cell).Columns + 1) }))
	define(tagCell, "row", of(table.Cell, true, func(cell table.Place) lua.Value { return lua.Int(index(cell)/m.declaration(cell).Columns + 1) }))
	define(tagCell, "board", of(table.Cell, false, func(cell table.Place) lua.Value { return m.place(spots[cell].Board) }))
	neighbours := of(table.Cell, false, func(cell table.Place) lua.Value { return listOf(m, spots[cell].Neighbours, m.place) }).Each
	define(tagCell, "neighbours", lua.Member{Read: func(b *lua.Box, cell int) lua.Value {
		machineOf(b).takeCells(spots[cell].Board)
		return neighbours[cell]
	}})

	cells, name := of(table.Board, false, func(board table.Place) lua.Value { return m.cellsWhere(board, false) }).Each, m.Box.Intern("cells")
	define(tagZone, "cells", lua.Member{Read: func(b *lua.Box, board int) lua.Value {
		if cells[board] == lua.Nothing {
			return machineOf(b).indexPlace(tagZone.Of(board), name)
		}
		machineOf(b).takeCells(table.Place(board))
		return cells[board]
	}})
	// Reading a column or a row does not reach Go, so grids count as taken from the start.
	for place, spot := range spots {
		if spot.Shape == table.Cell && m.declaration(table.Place(place)).Columns > 0 {
			m.takeCells(spot.Board)
		}
	}
	m.defineMethods(boardMethods, tagZone)
	m.defineMethods(cellMethods, tagCell)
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
	first, last := m.Table.Parts(board)
	wanted := func(cell table.Place) bool { return !emptyOnly || m.Table.Len(cell) == 0 }
	count := 0
	for cell := first; cell <= last; cell++ {
		if wanted(cell) {
			count++
		}
	}
	m.Box.Charge(m.Table.Spot(board).Cells, 0)
	list, items := m.newList(count)
	items = items[:0]
	for cell := first; cell <= last; cell++ {
		if wanted(cell) {
			items = append(items, m.places[cell])
		}
	}
	return list
}

func (m *Machine) boardSelf(method string) table.Place {
	place := m.selfPlace(method)
	if m.Table.Spot(place).Shape != table.Board {
		m.fail("%s is no board, so it has no %s", m.Table.Spot(place).Path, method)
	}
	return place
}

// cellAt is a grid's cell by column and row from 0, or None beyond an edge that does not wrap.
func (m *Machine) cellAt(board table.Place, column, row int) table.Place {
	zone := m.declaration(board)
	if zone.Columns == 0 {
		m.fail("%s is no grid, so it has no columns and rows", m.Table.Spot(board).Path)
	}
	if zone.Wrap {
		column, row = (column%zone.Columns+zone.Columns)%zone.Columns, (row%zone.Rows+zone.Rows)%zone.Rows
	}
	if column < 0 || column >= zone.Columns || row < 0 || row >= zone.Rows {
		return table.None
	}
	return board + 1 + table.Place(row*zone.Columns+column)
}

func (m *Machine) offset(cell table.Place, columns, rows int) table.Place {
	board := m.Table.Spot(cell).Board
	index, width := int(cell-board-1), max(1, m.declaration(cell).Columns)
	return m.cellAt(board, index%width+columns, index/width+rows)
}

var boardMethods = map[string]native{
	"cell": func(m *Machine) lua.Value {
		board := m.boardSelf("cell")
		m.takeCells(board)
		if m.Box.Arg(3) != lua.Nil {
			return m.place(m.cellAt(board, m.intArg(2, "cell")-1, m.intArg(3, "cell")-1))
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
	"is_full": func(m *Machine) lua.Value {
		board := m.boardSelf("is_full")
		m.Box.Charge(m.Table.Spot(board).Cells/8, 0)
		return lua.Bool(m.Table.FirstEmpty(board) == table.None)
	},
}

var cellMethods = map[string]native{
	"is_next_to": func(m *Machine) lua.Value {
		return lua.Bool(m.areNeighbours(m.selfPlace("is_next_to"), m.cellOf(m.Box.Arg(2), "is_next_to")))
	},
	"offset": func(m *Machine) lua.Value {
		return m.place(m.offset(table.Place(m.self(tagCell, "offset")), m.intArg(2, "offset"), m.intArg(3, "offset")))
	},
	"longest_line": func(m *Machine) lua.Value {
		return lua.Int(m.longestLine(table.Place(m.self(tagCell, "longest_line"))))
	},
}

func (m *Machine) areNeighbours(cell, other table.Place) bool {
	m.Table.NoteOrder(cell)
	return slices.Contains(m.Table.Spot(cell).Neighbours, other)
}

// cellOf reads a cell, or a piece for the place where it lies.
func (m *Machine) cellOf(v lua.Value, function string) table.Place {
	if v.Tag() == tagPiece {
		return m.Table.PlaceOf(table.Piece(v.Index()))
	}
	place, ok := placeOf(v)
	if !ok {
		m.fail("%s needs a cell or a piece on one, not %s", function, m.describe(v))
	}
	return place
}

// longestLine counts the most cells in a straight line through this one, diagonals
// included, whose last pieces have the same kind and owner.
func (m *Machine) longestLine(cell table.Place) (longest int) {
	t := m.Table
	p := t.Last(cell)
	if p == table.None {
		return 0
	}
	continues := func(next table.Place) bool {
		return next != table.None && next != cell && t.Len(next) > 0 &&
			t.Owner(t.Last(next)) == t.Owner(p) && t.Face(t.Last(next)) == t.Face(p)
	}
	for _, way := range [...][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		length, next := 1, m.offset(cell, way[0], way[1])
		for ; continues(next); next = m.offset(next, way[0], way[1]) {
			length++
		}
		// A line that has come full circle has no other direction.
		if next != cell {
			for next = m.offset(cell, -way[0], -way[1]); continues(next); next = m.offset(next, -way[0], -way[1]) {
				length++
			}
		}
		m.Box.Charge(length, 0)
		longest = max(longest, length)
	}
	return longest
}
