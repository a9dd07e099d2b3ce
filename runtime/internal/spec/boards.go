package spec

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Plan is how a board's cells lie, beyond what its columns and rows say.
type Plan struct {
	Hex      bool
	Outline  string // rectangle, rhombus or hexagon
	Grows    bool
	Upward   bool // a1 is at the bottom
	Diagonal bool
	Placed   bool           // its cells are named, and have positions
	Sides    map[string]int // the seat, from 0, that each side belongs to
}

var (
	gridWords    = []string{"square", "hex"}
	outlineWords = []string{"rectangle", "rhombus", "hexagon"}
	cornerWords  = []string{"top-left", "bottom-left"}

	gridKeys  = []string{"columns", "rows", "diagonal", "grid", "outline", "grows", "a1", "holes", "sides"}
	boardKeys = []key{
		{"grid", oneOf(gridWords), "The shape of a grid's cells; square if left out."},
		{"outline", oneOf(outlineWords), "The shape of a board of hexagons; rectangle if left out."},
		{"grows", flagShape, "The grid has no ends, and is as large as what lies on it."},
		{"a1", oneOf(cornerWords), "The corner from which a grid's rows count; top-left if left out."},
		{"holes", wordsShape, "Cells that a grid lacks."},
		{"sides", section(plainIDs, wholeShape), "The seat, from 1, that each side of a grid belongs to."},
		{"positions", section(plainIDs, wordsShape), "Where each named cell is drawn: [x, y], with y going down."},
		{"links", section(plainIDs, section(plainIDs, wholeShape)), "Named cells that are next to each other, with the length of each link."},
	}
)

// layOut gives slots or a board their cells, which are named one by one, counted, or a grid.
func (r *resolver) layOut(z *Zone, m member) {
	n := m.value
	cells := n.get("cells")
	spend := func(count int64, by ...*node) {
		r.spend(&r.cells, min(count, 1<<40)*r.times(z.Scope), r.latest(by...).pos, "cells")
	}
	z.Plan = Plan{
		Hex: n.get("grid").oneOf(gridWords) == "hex", Outline: cmp.Or(n.get("outline").oneOf(outlineWords), "rectangle"),
		Grows: n.get("grows").flag(), Upward: n.get("a1").oneOf(cornerWords) == "bottom-left", Diagonal: n.get("diagonal").flag(),
	}
	if cells == nil {
		r.refuseKeys(m, n, `has no "cells"`, "positions", "links")
	}
	switch {
	case cells != nil:
		r.refuseKeys(m, cells, "lists its cells", slices.Concat([]string{"size", "wrap"}, gridKeys)...)
		spend(int64(len(cells.members)), cells)
		r.nameCells(z, n)
		return
	case z.Type == "slots" && n.has("size"):
		size := r.atLeast(0, n.get("size"), 0)
		spend(int64(size), n.get("size"))
		z.Cells = slotCells(size, z.Wrap)
		return
	case z.Type == "slots":
		fail(m.pos, `%s needs its number of slots, such as "size: 4"`, m.key)
	case z.Hex:
		r.refuseKeys(m, n.get("grid"), "is of hexagons", "diagonal")
	case n.has("outline"):
		fail(n.get("outline").pos, `only a board of hexagons has an outline; add "grid: hex"`)
	}
	if z.Outline != "hexagon" {
		r.onlyFor(n, z.Type, "slots", "size")
	}
	switch {
	case z.Grows:
		r.refuseKeys(m, n.get("grows"), "grows", "columns", "rows", "wrap", "outline", "a1", "holes", "sides")
		z.Upward, z.Outline = true, "rhombus"
		return
	case z.Outline == "hexagon":
		r.refuseKeys(m, n.get("outline"), "is one large hexagon", "columns", "rows", "wrap")
		if !n.has("size") {
			fail(m.pos, `%s needs the number of cells along each side, such as "size: 5"`, m.key)
		}
		size := int64(min(r.atLeast(1, n.get("size"), 1), 1<<20))
		spend(3*size*(size-1)+1, n.get("size"))
		z.Columns, z.Rows = int(2*size-1), int(2*size-1)
	case n.has("columns") && n.has("rows"):
		z.Columns, z.Rows = r.atLeast(1, n.get("columns"), 1), r.atLeast(1, n.get("rows"), 1)
		spend(int64(z.Columns)*int64(z.Rows), n.get("columns"), n.get("rows"))
	default:
		fail(m.pos, `%s needs "columns" and "rows", or "cells", or "grows: true"`, m.key)
	}
	if z.Hex && z.Wrap && z.Outline == "rectangle" && z.Rows%2 == 1 {
		fail(n.get("wrap").pos, "offset rows of hexagons wrap only if their number is even, and %s has %d", m.key, z.Rows)
	}
	z.Cells = gridCells(z, n.get("holes"))
	r.giveSides(z, n.get("sides"))
}

// refuseKeys fails if a zone has a key that does not go with another.
func (r *resolver) refuseKeys(m member, other *node, because string, keys ...string) {
	for _, key := range keys {
		if m.value.has(key) {
			fail(r.latest(m.value.get(key), other).pos, "%s %s, so it cannot have %q too; a variant drops that with \"%s: remove\"", m.key, because, key, key)
		}
	}
}

func slotCells(size int, wrap bool) []Cell {
	cells := make([]Cell, size)
	for i := range cells {
		cells[i].ID = strconv.Itoa(i + 1)
		if next := (i + 1) % size; next > i || wrap && next != i {
			link(cells, i, next, 1)
		}
	}
	return cells
}

func gridCells(z *Zone, holes *node) []Cell {
	cells := make([]Cell, 0, z.Columns*z.Rows)
	for i := range z.Columns * z.Rows {
		column, row := i%z.Columns, i/z.Columns
		if z.Outline != "hexagon" || max(column-row, row-column) <= z.Rows/2 {
			cells = append(cells, Cell{ID: columnName(column) + strconv.Itoa(row+1), Column: column, Row: row})
		}
	}
	if holes.absent() {
		return cells
	}
	index, lacking := indexCells(cells), map[string]bool{}
	for _, hole := range holes.oneOrMany() {
		lacking[cells[index.find(hole, hole.str())].ID] = true
	}
	return slices.DeleteFunc(cells, func(cell Cell) bool { return lacking[cell.ID] })
}

// columnName counts as a spreadsheet does: a to z, then aa.
func columnName(column int) string {
	name := string(rune('a' + column%26))
	if column >= 26 {
		return columnName(column/26-1) + name
	}
	return name
}

// giveSides leaves a side to nobody if the table has too few seats for it.
func (r *resolver) giveSides(z *Zone, sides *node) {
	names := []string{"north", "east", "south", "west"}
	if z.Outline == "hexagon" {
		names = []string{"north", "north-east", "south-east", "south", "south-west", "north-west"}
	}
	for _, side := range sides.all() {
		mustBeAmong(side.pos, "side", side.key, names)
		seat := r.atLeast(1, side.value, 1)
		if seat > r.MaxPlayers {
			fail(side.pos, "the game has no seat %d", seat)
		}
		if z.Sides == nil {
			z.Sides = map[string]int{}
		}
		if seat <= len(r.Players) {
			z.Sides[side.key] = seat - 1
		}
	}
}

type cellIndex struct {
	ids []string
	at  map[string]int
}

func indexCells(cells []Cell) cellIndex {
	index := cellIndex{at: make(map[string]int, len(cells))}
	for i, cell := range cells {
		index.ids, index.at[cell.ID] = append(index.ids, cell.ID), i
	}
	return index
}

func (index cellIndex) find(where *node, id string) int {
	at, found := index.at[strings.ToLower(id)]
	if !found {
		mustBeAmong(where.pos, "cell", id, index.ids)
	}
	return at
}

// link makes two cells neighbours, or gives their link a new length.
func link(cells []Cell, a, b, length int) {
	for _, pair := range [...][2]int{{a, b}, {b, a}} {
		cell := &cells[pair[0]]
		at, linked := slices.BinarySearch(cell.Neighbours, pair[1])
		if !linked {
			cell.Neighbours, cell.Lengths = slices.Insert(cell.Neighbours, at, pair[1]), slices.Insert(cell.Lengths, at, 0)
		}
		cell.Lengths[at] = length
	}
}
