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
	m.findSquares()
	define := m.Box.DefineMember
	define(tagZone, "columns", of(table.Board, true, func(board table.Place) lua.Value { return lua.Int(m.declaration(board).Columns) }))
	define(tagZone, "rows", of(table.Board, true, func(board table.Place) lua.Value { return lua.Int(m.declaration(board).Rows) }))
	define(tagCell, "column", of(table.Cell, true, func(cell table.Place) lua.Value { return lua.Int(m.squares[cell].column + 1) }))
	define(tagCell, "row", of(table.Cell, true, func(cell table.Place) lua.Value { return lua.Int(m.squares[cell].row + 1) }))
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

// square is where on a grid a cell lies, counted from 0. A grid itself has one too.
type square struct {
	first         table.Place // the grid's first cell
	column, row   int
	columns, rows int // zero if there is no grid
	wraps         bool
}

func (m *Machine) findSquares() {
	m.squares = make([]square, len(m.places))
	for place := table.Limbo + 1; int(place) < len(m.places); place++ {
		zone, first := m.declaration(place), m.Table.ZoneOf(place)+1
		if index := int(place - first); zone.Columns > 0 {
			m.squares[place] = square{first, index % zone.Columns, index / zone.Columns, zone.Columns, zone.Rows, zone.Wrap}
		}
	}
}

// squareOf is for a grid or one of its cells.
func (m *Machine) squareOf(place table.Place) *square {
	if m.squares[place].columns == 0 {
		m.failNoGrid(place)
	}
	return &m.squares[place]
}

func (m *Machine) failNoGrid(place table.Place) {
	m.fail("%s is no grid, so it has no columns and rows", m.Table.Spot(m.Table.ZoneOf(place)).Path)
}

// cellAt is a cell of the same grid, or None beyond an edge that does not wrap.
func (s *square) cellAt(column, row int) table.Place {
	if s.wraps {
		column, row = (column%s.columns+s.columns)%s.columns, (row%s.rows+s.rows)%s.rows
	} else if uint(column) >= uint(s.columns) || uint(row) >= uint(s.rows) {
		return table.None
	}
	return s.first + table.Place(row*s.columns+column)
}

var boardMethods = map[string]native{
	"cell": func(m *Machine) lua.Value {
		board := m.boardSelf("cell")
		m.takeCells(board)
		if m.Box.Arg(3) != lua.Nil {
			return m.place(m.squareOf(board).cellAt(m.intArg(2, "cell")-1, m.intArg(3, "cell")-1))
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
		from := m.squareOf(table.Place(m.self(tagCell, "offset")))
		return m.place(from.cellAt(from.column+m.intArg(2, "offset"), from.row+m.intArg(3, "offset")))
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
	from, owner := m.squareOf(cell), t.Owner(p)
	for _, way := range &lineWays {
		length := 1
		for _, sense := range [...]int{1, -1} {
			right, down := sense*way.right, sense*way.down
			column, row := from.column+right, from.row+down
			next := from.cellAt(column, row)
			for next != table.None && next != cell {
				if q := t.Last(next); q == table.None || t.Owner(q) != owner || t.Face(q) != t.Face(p) {
					break
				}
				length, column, row = length+1, column+right, row+down
				next = from.cellAt(column, row)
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

var lineWays = [...]struct{ right, down int }{{1, 0}, {0, 1}, {1, 1}, {1, -1}}
