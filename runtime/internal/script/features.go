package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// A feature is a region that runs through tiles' edges. Take three tiles in a row:
//
//	[meadow, road, meadow, meadow]   [meadow, road, meadow, road]   [road 1, meadow, meadow, road 2]
//
// One road runs from the first, through the second, to "road 2" of the third. It is
// closed, since none of its edges faces a cell without a tile. "road 1" is another
// feature, of one cell, with one open edge.

func (m *Machine) defineFeatures() {
	names := ids(m.model.Spec.Terrains, func(t spec.Terrain) string { return t.ID })
	m.terrainNames = m.indexNames(names)
	for _, name := range names {
		m.terrains = append(m.terrains, m.Box.Intern(name))
	}
	m.defineMethods(map[string]native{"feature": (*Machine).feature}, tagCell)
	m.defineMethods(map[string]native{"features": (*Machine).features}, tagCell, tagZone)
}

func (m *Machine) feature() lua.Value {
	m.rotations()
	cell, grid := m.gridSelf("feature")
	index := slices.Index(grid.Edges(), m.directionIn(grid.Edges(), m.Box.Arg(2), "feature"))
	if m.tileOn(cell, grid).kind == nil {
		return lua.Nil
	}
	w := m.walk(m.Table.ZoneOf(cell))
	defer w.end()
	return w.follow(grid, cell, index)
}

// features lists those of a cell or of a whole board, each once. Arguments name the terrains that are wanted.
func (m *Machine) features() lua.Value {
	m.rotations()
	place := m.selfPlace("features")
	grid, cells := m.gridOf(place), []table.Place{place}
	var wanted []int
	for n := 2; n <= m.Box.ArgCount(); n++ {
		for _, name := range m.sourcesArg(n) {
			wanted = append(wanted, m.terrainOf(name))
		}
	}
	if m.Table.Spot(place).Shape == table.Board {
		cells = slices.Collect(m.Table.Cells(place))
	}
	w := m.walk(m.Table.ZoneOf(place))
	defer w.end()
	var features []lua.Value
	for _, cell := range cells {
		m.Box.Charge(cellCost+len(wanted), 0)
		t := m.tileOn(cell, grid)
		for i := 0; t.kind != nil && i < len(t.kind.Edges); i++ {
			if (wanted == nil || slices.Contains(wanted, t.edge(i).Terrain)) && w.at(cell).edges&(1<<i) == 0 {
				features = append(features, w.follow(grid, cell, i))
			}
		}
	}
	return listOf(m, features, func(feature lua.Value) lua.Value { return feature })
}

func (m *Machine) terrainOf(name lua.Value) int {
	terrain := m.terrainNames.find(name)
	if terrain == table.None {
		known := ids(m.model.Spec.Terrains, func(t spec.Terrain) string { return t.ID })
		m.fail("no tile has the terrain %s%s", m.describe(name), spelling.Hint(m.word(name), known))
	}
	return terrain
}

// tileEdge is one edge of the tile on a cell.
type tileEdge struct {
	cell  table.Place
	index int
}

// follow describes the feature at an edge that the walk has not followed yet.
func (w *walk) follow(grid *table.Grid, start table.Place, index int) lua.Value {
	m, ways := w.m, grid.Edges()
	terrain, open := m.tileOn(start, grid).edge(index).Terrain, 0
	var pieces []table.Piece
	w.found = w.found[:0]
	for ahead := []tileEdge{{start, index}}; len(ahead) > 0; ahead = ahead[1:] {
		cell := ahead[0].cell
		v, here := w.at(cell), m.tileOn(cell, grid)
		if v.edges&(1<<ahead[0].index) != 0 {
			continue
		}
		if !v.done {
			v.done, w.found = true, append(w.found, cell)
		}
		for i, d := range ways {
			if here.edge(i) != here.edge(ahead[0].index) {
				continue
			}
			v.edges |= 1 << i
			pieces = m.appendFacing(pieces, cell, grid, d)
			next := grid.Step(cell, d)
			if there := m.tileOn(next, grid); there.kind != nil && there.edge(opposite(i, ways)).Terrain == terrain {
				ahead = append(ahead, tileEdge{next, opposite(i, ways)})
			} else if there.kind == nil && next != table.None {
				open++
			}
		}
	}
	for _, cell := range w.found {
		w.at(cell).done = false // another feature may cross it
	}
	feature := m.Box.NewTable(6)
	m.setField(feature, "terrain", m.terrains[terrain])
	m.setField(feature, "direction", m.direction(ways[index]))
	m.setField(feature, "cells", m.cellList(w.found))
	m.setField(feature, "pieces", m.pieceList(pieces))
	m.setField(feature, "open", lua.Int(open))
	m.setField(feature, "closed", lua.Bool(open == 0))
	return feature
}

// appendFacing appends the pieces on a cell that point in a direction, and so stand on that edge.
func (m *Machine) appendFacing(pieces []table.Piece, cell table.Place, grid *table.Grid, d table.Direction) []table.Piece {
	for p := m.Table.First(cell); p != table.None; p = m.Table.Next(p) {
		m.Box.Charge(1, 0)
		if kind := m.shapeOf(p); kind.Edges == nil && kind.Step() < model.FullTurn {
			if facing, exact := model.Facing(grid, m.rotation(p)); exact && facing == d {
				pieces = append(pieces, p)
			}
		}
	}
	return pieces
}
