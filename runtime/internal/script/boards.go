package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

func (m *Machine) declaration(place table.Place) *spec.Zone {
	return &m.model.Spec.Zones[m.Table.Spot(place).Zone]
}

// boardMember reads what only boards and cells have, or returns nil.
func (m *Machine) boardMember(place table.Place, name string) lua.LValue {
	spot, zone := m.Table.Spot(place), m.declaration(place)
	isBoard, isCell, isGrid := spot.Shape == table.Board, spot.Shape == table.Cell, zone.Columns > 0
	switch {
	case isBoard && name == "cells", isCell && name == "neighbours":
		return m.cellList(place)
	case isCell && name == "board":
		return m.place(spot.Board)
	case isBoard && isGrid && name == "columns":
		return number(zone.Columns)
	case isBoard && isGrid && name == "rows":
		return number(zone.Rows)
	case isCell && isGrid && name == "column":
		return number(int(place-spot.Board-1)%zone.Columns + 1)
	case isCell && isGrid && name == "row":
		return number(int(place-spot.Board-1)/zone.Columns + 1)
	}
	return nil
}

func (m *Machine) cellList(place table.Place) lua.LValue {
	object, _ := valueOf[*placeObject](m.place(place))
	if object.list == nil {
		cells := m.Table.Spot(place).Neighbours
		if m.Table.Spot(place).Shape == table.Board {
			cells = m.cellsWhere(place, func(table.Place) bool { return true })
		}
		object.list = listOf(m, cells, m.place)
		m.freeze(object.list)
	}
	return object.list
}

func (m *Machine) cellsWhere(board table.Place, keep func(table.Place) bool) (cells []table.Place) {
	m.Box.Charge(m.Table.Spot(board).Cells, 0)
	for cell, last := m.Table.Parts(board); cell <= last; cell++ {
		if keep(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (m *Machine) boardSelf(method string) table.Place {
	place := self[*placeObject](m, method).place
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

func (m *Machine) boardMethods() map[string]lua.LGFunction {
	t := m.Table
	return map[string]lua.LGFunction{
		"cell": func(*lua.LState) int {
			board := m.boardSelf("cell")
			if m.Box.Arg(3) != lua.LNil {
				m.Box.Push(m.place(m.cellAt(board, m.intArg(2, "cell")-1, m.intArg(3, "cell")-1)))
			} else {
				m.Box.Push(m.place(table.Place(m.model.PlaceNames.Exact(t.Spot(board).Path + "." + lua.LVAsString(m.Box.Arg(2))))))
			}
			return 1
		},
		"empty_cells": func(*lua.LState) int {
			m.Box.Push(listOf(m, m.cellsWhere(m.boardSelf("empty_cells"), func(cell table.Place) bool { return t.Len(cell) == 0 }), m.place))
			return 1
		},
		"is_full": func(*lua.LState) int {
			board := m.boardSelf("is_full")
			m.Box.Charge(t.Spot(board).Cells/8, 0)
			m.Box.Push(lua.LBool(t.FirstEmpty(board) == table.None))
			return 1
		},
	}
}

func (m *Machine) gridMethods() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"is_next_to": func(*lua.LState) int {
			cell := self[*placeObject](m, "is_next_to").place
			m.Box.Push(lua.LBool(slices.Contains(m.Table.Spot(cell).Neighbours, m.cellOf(m.Box.Arg(2), "is_next_to"))))
			return 1
		},
		"offset": func(*lua.LState) int {
			m.Box.Push(m.place(m.offset(self[*placeObject](m, "offset").place, m.intArg(2, "offset"), m.intArg(3, "offset"))))
			return 1
		},
		"longest_line": func(*lua.LState) int {
			m.Box.Push(number(m.longestLine(self[*placeObject](m, "longest_line").place)))
			return 1
		},
	}
}

// cellOf reads a cell, or a piece for the place where it lies.
func (m *Machine) cellOf(v lua.LValue, function string) table.Place {
	if object, ok := valueOf[*pieceObject](v); ok {
		return m.Table.PlaceOf(object.piece)
	}
	object, ok := valueOf[*placeObject](v)
	if !ok {
		m.fail("%s needs a cell or a piece on one, not %s", function, m.describe(v))
	}
	return object.place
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
