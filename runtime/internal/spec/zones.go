package spec

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

func (r *resolver) zone(m member) Zone {
	n := m.value
	z := Zone{
		Pos: m.pos, Type: r.typeOf(m, "zones", zoneTypes), Label: n.get("label").str(), Look: r.look(n),
		Shuffled: n.get("shuffled").flag(), Memory: n.get("memory").flag(), Noun: n.get("noun").str(), Wrap: n.get("wrap").flag(),
	}
	z.Scope, z.ID = splitScope(m.key)
	if z.Scope == OfPiece {
		fail(m.pos, "a piece cannot hold a zone; use a field of the type piece")
	}
	r.onlyFor(n, z.Type, "pile", "shuffled", "refill")
	r.onlyFor(n, z.Type, "slots", "size")
	r.onlyFor(n, z.Type, "board", "columns", "rows", "diagonal")
	r.onlyFor(n, z.Type, "slots or board", "wrap", "cells")
	usual := "all"
	if z.Shuffled {
		usual = "nobody"
	} else if z.Type == "hand" && z.Scope == OfPlayer {
		usual = "owner"
	}
	z.SeenBy = cmp.Or(seenBy(m, z.Scope), usual)
	if refill := n.get("refill"); !refill.absent() {
		z.Refill = r.zoneName(refill)
		if z.Refill == m.key {
			fail(refill.pos, "%s cannot be refilled from itself", m.key)
		}
		if z.Scope == OfGame && strings.HasPrefix(z.Refill, playerPrefix) {
			fail(refill.pos, "%s belongs to no player, so it cannot be refilled from %s", m.key, z.Refill)
		}
	}
	if z.Type == "slots" || z.Type == "board" {
		r.layOut(&z, m)
	}
	return z
}

// typeOf reads the type that an entry must have. An entry of a variant that
// has none was probably meant to patch another.
func (r *resolver) typeOf(m member, section string, types []string) string {
	if !m.value.has("type") {
		mend := ""
		if near := nearestID(m.key, r.tree.get(section).without(m.key)); near != "" && m.pos.File != r.Pos.File {
			mend = `; or did you mean "` + near + `"?`
		}
		fail(m.pos, "%s needs a type: %s%s", m.key, strings.Join(types, ", "), mend)
	}
	return m.value.get("type").oneOf(types)
}

func seenBy(m member, scope Scope) string {
	n := m.value.get("seen-by")
	who := n.oneOf(audiences)
	if scope == OfGame && (who == "owner" || who == "others") {
		fail(n.pos, "%s has no owner, so it is seen by all or nobody; call it %s%s if each player has one", m.key, playerPrefix, m.key)
	}
	return who
}

// zoneName reads a reference to a zone.
func (r *resolver) zoneName(n *node) string {
	name, zones := scopedName(n.str()), r.tree.get("zones")
	if zones.get(name) == nil {
		if near := nearestID(name, zones); near != "" {
			fail(n.pos, "unknown zone %q; did you mean %q?", n.text, near)
		}
		mustBeAmong(n.pos, "zone", name, zones.keys())
	}
	return name
}

// times gives how many there are of something in a scope.
func (r *resolver) times(scope Scope) int64 {
	if scope == OfPlayer {
		return int64(len(r.Players))
	}
	return 1
}

func (r *resolver) layOut(z *Zone, m member) {
	n := m.value
	cells := n.get("cells")
	spend := func(count int64, by ...*node) {
		r.spend(&r.cells, min(count, 1<<40)*r.times(z.Scope), r.latest(by...).pos, "cells")
	}
	switch {
	case cells != nil:
		for _, key := range []string{"size", "columns", "rows", "wrap", "diagonal"} {
			if n.has(key) {
				fail(r.latest(n.get(key), cells).pos, "%s lists its cells, so it cannot have %q too; a variant drops that with \"%s: remove\"", m.key, key, key)
			}
		}
		spend(int64(len(cells.members)), cells)
		z.Cells = namedCells(cells)
	case n.has("size"):
		size := r.atLeast(0, n.get("size"), 0)
		spend(int64(size), n.get("size"))
		z.Cells = gridCells(size, 1, z.Wrap, false)
		for i := range z.Cells {
			z.Cells[i].ID = strconv.Itoa(i + 1)
		}
	case n.has("columns") && n.has("rows"):
		z.Columns, z.Rows = r.atLeast(1, n.get("columns"), 1), r.atLeast(1, n.get("rows"), 1)
		spend(int64(z.Columns)*int64(z.Rows), n.get("columns"), n.get("rows"))
		z.Cells = gridCells(z.Columns, z.Rows, z.Wrap, n.get("diagonal").flag())
	case z.Type == "slots":
		fail(m.pos, `%s needs its number of slots, such as "size: 4"`, m.key)
	default:
		fail(m.pos, `%s needs "columns" and "rows", or "cells"`, m.key)
	}
}

func gridCells(columns, rows int, wrap, diagonal bool) []Cell {
	cells := make([]Cell, columns*rows)
	for i := range cells {
		column, row := i%columns, i/columns
		var next []int
		for around := range 9 {
			across, down := around%3-1, around/3-1
			x, y := column+across, row+down
			if wrap {
				x, y = (x+columns)%columns, (y+rows)%rows
			}
			onBoard := x >= 0 && x < columns && y >= 0 && y < rows
			if onBoard && y*columns+x != i && (diagonal || across == 0 || down == 0) {
				next = append(next, y*columns+x)
			}
		}
		slices.Sort(next)
		cells[i] = Cell{columnName(column) + strconv.Itoa(row+1), slices.Compact(next)}
	}
	return cells
}

// columnName counts as a spreadsheet does: a to z, then aa.
func columnName(column int) string {
	name := string(rune('a' + column%26))
	if column >= 26 {
		return columnName(column/26-1) + name
	}
	return name
}

// namedCells reads an adjacency list, in which either cell may name the other.
func namedCells(n *node) []Cell {
	cells := make([]Cell, len(n.members))
	index := make(map[string]int, len(cells))
	for i, m := range n.members {
		cells[i].ID, index[m.key] = m.key, i
	}
	for i, m := range n.members {
		for _, item := range m.value.oneOrMany() {
			other, found := index[strings.ToLower(item.str())]
			if !found {
				mustBeAmong(item.pos, "cell", item.str(), n.keys())
			}
			if other == i {
				fail(item.pos, "the cell %s cannot be next to itself", m.key)
			}
			cells[i].Neighbours = append(cells[i].Neighbours, other)
			cells[other].Neighbours = append(cells[other].Neighbours, i)
		}
	}
	for i := range cells {
		slices.Sort(cells[i].Neighbours)
		cells[i].Neighbours = slices.Compact(cells[i].Neighbours)
	}
	return cells
}
