package model

import (
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

var hexTilings = map[string]table.Tiling{"rectangle": table.OffsetRows, "rhombus": table.Rhombus, "hexagon": table.Hexagon}

// gridOf gives the geometry of the board at a place, or nil if it is no grid.
func gridOf(zone *spec.Zone, board table.Place) *table.Grid {
	if zone.Columns == 0 && !zone.Grows {
		return nil
	}
	grid := &table.Grid{Columns: zone.Columns, Rows: zone.Rows, Diagonal: zone.Diagonal, Wrap: zone.Wrap, Upward: zone.Upward}
	if zone.Hex {
		grid.Tiling = hexTilings[zone.Outline]
	}
	squares := make([][2]int, len(zone.Cells))
	for i, cell := range zone.Cells {
		squares[i] = [2]int{cell.Column, cell.Row}
	}
	grid.Lay(board+1, squares)
	return grid
}

// grow lets the cells of a board that grows be found by name, although no list holds them.
func (m *Model) grow(board table.Place) {
	m.Layout.Grow(board)
	m.growing = append(m.growing, board)
	m.PlaceNames.unlisted = func(path string) int {
		if dot := strings.LastIndexByte(path, '.'); dot >= 0 {
			if board := table.Place(m.PlaceNames.listed(path[:dot])); board != table.None && m.Layout.Grows(board) {
				return int(m.grownCell(board, path[dot+1:]))
			}
		}
		return table.None
	}
	m.cells.unlisted = func(name string) int {
		if len(m.growing) > 1 {
			return table.None
		}
		return int(m.grownCell(board, name))
	}
}

// grownCell reads a name such as x2y-1, or gives None.
func (m *Model) grownCell(board table.Place, name string) table.Place {
	name = spelling.Fold(name)
	x, y, _ := strings.Cut(strings.TrimPrefix(name, "x"), "y")
	column, badColumn := strconv.ParseInt(x, 10, 32)
	row, badRow := strconv.ParseInt(y, 10, 32)
	if badColumn != nil || badRow != nil {
		return table.None
	}
	cell := m.Layout.Spot(board).Grid.At(int(column), int(row))
	if cell == table.None || m.Layout.NameOf(cell) != name {
		return table.None
	}
	return cell
}
