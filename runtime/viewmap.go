package runtime

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Link joins a named cell to another.
type Link struct {
	// To is the other cell's ID.
	To     string `json:"to"`
	Length int    `json:"length"`
}

// Side is a side of a board that belongs to a player.
type Side struct {
	// ID is a direction, such as "north".
	ID    string `json:"id"`
	Owner string `json:"owner"`
	// Cells holds the IDs of the cells along it.
	Cells []string `json:"cells"`
}

// Terrain is what a tile's edge may show. A game's first is the ground, on which the rest are drawn.
type Terrain struct {
	ID    string `json:"id"`
	Color string `json:"color,omitempty"`
	// Line means that it is drawn as a road is, and not as an area.
	Line bool `json:"line,omitempty"`
}

// Edge is one edge of a tile.
type Edge struct {
	Terrain string `json:"terrain"`
	// Part is the same for edges that are joined across the tile.
	Part int `json:"part"`
}

func terrains(game *spec.Game) []Terrain {
	return each(game.Terrains, func(t spec.Terrain) Terrain { return Terrain(t) })
}

// board fills in a zone's cells, and where they lie unless Columns says it all.
func (s sight) board(zone *Zone, board table.Place) {
	t, grid := s.table, s.table.Spot(board).Grid
	declared := &s.model.Spec.Zones[t.Spot(board).Zone]
	switch {
	case declared.Placed:
		zone.Layout = "links"
	case grid == nil:
	case grid.IsHex():
		zone.Layout, zone.Columns = "hex", 0
	case grid.Upward || len(declared.Cells) < grid.Columns*grid.Rows:
		zone.Layout, zone.Columns = "square", 0
	case declared.Sides != nil || s.model.Rotation != nil:
		zone.Layout = "square"
	}
	if zone.Layout != "" {
		zone.Terrains, zone.Grows = terrains(s.model.Spec), declared.Grows
	}
	for place := range t.Cells(board) {
		cell := Cell{Path: t.PathOf(place), ID: t.NameOf(place), Pieces: s.pieces(place)}
		switch zone.Layout {
		case "square":
			cell.X, cell.Y = float64(grid.Point(place).X), float64(grid.Point(place).Y)
		case "hex":
			cell.X, cell.Y = float64(grid.Point(place).X)/2, float64(grid.Point(place).Y)
		case "links":
			named := declared.Cells[len(zone.Cells)]
			cell.X, cell.Y = named.X, named.Y
			for i, other := range named.Neighbours {
				cell.Links = append(cell.Links, Link{declared.Cells[other].ID, named.Lengths[i]})
			}
		}
		zone.Cells = append(zone.Cells, cell)
	}
	if len(declared.Sides) > 0 {
		zone.Sides = s.sides(board, declared.Sides)
	}
}

func (s sight) sides(board table.Place, owners map[string]int) (sides []Side) {
	grid := s.table.Spot(board).Grid
	for _, d := range grid.Sides() {
		if seat, owned := owners[table.DirectionNames[d]]; owned {
			along := slices.DeleteFunc(slices.Collect(s.table.Cells(board)), func(cell table.Place) bool { return !grid.IsOnSide(cell, d) })
			sides = append(sides, Side{table.DirectionNames[d], s.owner(seat), each(along, s.table.NameOf)})
		}
	}
	return sides
}

// turn shows a piece as it lies, or would, at a rotation. The kind is None if the viewer does not know it.
func (p *Piece) turn(m *model.Model, kind table.Kind, grid *table.Grid, rotation int) {
	p.Rotation = rotation
	if kind == table.None {
		return
	}
	k := m.Kinds[kind]
	p.Edges = each(k.TurnedEdges(rotation), func(e spec.Edge) Edge { return Edge{m.Spec.Terrains[e.Terrain].ID, e.Part} })
	if grid != nil && k.Edges == nil && k.Step() < model.FullTurn {
		if d, exact := model.Facing(grid, rotation); exact {
			p.Facing = table.DirectionNames[d]
		}
	}
}
