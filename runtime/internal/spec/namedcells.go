package spec

import (
	"math"
	"slices"
	"strconv"
)

// nameCells reads an adjacency list, in which either cell may name the other.
func (r *resolver) nameCells(z *Zone, n *node) {
	for _, m := range n.get("cells").members {
		z.Cells = append(z.Cells, Cell{ID: m.key})
	}
	index := indexCells(z.Cells)
	join := func(from int, where *node, id string, length int) {
		to := index.find(where, id)
		if to == from {
			fail(where.pos, "the cell %s cannot be next to itself", z.Cells[from].ID)
		}
		link(z.Cells, from, to, length)
	}
	for i, m := range n.get("cells").members {
		for _, item := range m.value.oneOrMany() {
			join(i, item, item.str(), 1)
		}
	}
	for _, from := range n.get("links").all() {
		for _, to := range from.value.all() {
			join(index.find(&node{pos: from.pos}, from.key), &node{pos: to.pos}, to.key, r.atLeast(0, to.value, 1))
		}
	}
	if z.Placed = n.has("positions") || n.has("links"); z.Placed {
		placeCells(z.Cells, index, n.get("positions"))
	}
}

// placeCells sets the cells in a ring unless they have positions.
func placeCells(cells []Cell, index cellIndex, positions *node) {
	if positions.absent() {
		for i := range cells {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(cells)))
			cells[i].X, cells[i].Y = math.Round(sin*float64(10*len(cells))), math.Round(-cos*float64(10*len(cells)))
		}
		return
	}
	taken, placed := map[[2]float64]string{}, make([]bool, len(cells))
	for _, m := range positions.all() {
		var point [2]float64
		items := m.value.oneOrMany()
		for i := range point {
			var err error
			if len(items) == len(point) {
				point[i], err = strconv.ParseFloat(items[i].str(), 64)
			}
			if len(items) != len(point) || err != nil || !(math.Abs(point[i]) <= 1e6) {
				fail(m.pos, "the position of %s needs two numbers of at most a million, such as [3, 1.5]", m.key)
			}
		}
		if other := taken[point]; other != "" {
			fail(m.pos, "%s has the same position as %s", m.key, other)
		}
		at := index.find(&node{pos: m.pos}, m.key)
		cells[at].X, cells[at].Y, taken[point], placed[at] = point[0], point[1], m.key, true
	}
	if at := placeBetween(cells, placed); at >= 0 {
		fail(positions.pos, "the cell %s has no position, and does not lie between two or more cells that have one", cells[at].ID)
	}
}

// placeBetween puts each cell that has no position amid its neighbours that have one, as a route
// lies between two towns. Those that would coincide go side by side. It returns a cell that it cannot place, or -1.
func placeBetween(cells []Cell, placed []bool) int {
	type point [2]float64
	taken := map[point]int{}
	for i, cell := range cells {
		if placed[i] {
			taken[point{cell.X, cell.Y}] = 1
		}
	}
	for i := range cells {
		if placed[i] {
			continue
		}
		ends := slices.DeleteFunc(slices.Clone(cells[i].Neighbours), func(other int) bool { return !placed[other] })
		if len(ends) < 2 {
			return i
		}
		var middle point
		for _, end := range ends {
			middle[0], middle[1] = middle[0]+cells[end].X/float64(len(ends)), middle[1]+cells[end].Y/float64(len(ends))
		}
		// Later ones go ever further out, to the left and the right in turn: 0, 1, -1, 2, -2.
		before, from, to := taken[middle], &cells[ends[0]], &cells[ends[1]]
		aside := float64((before+1)/2*(before%2*2-1)) / 3
		cells[i].X, cells[i].Y = middle[0]+float64(aside*(from.Y-to.Y)), middle[1]+float64(aside*(to.X-from.X))
		taken[middle]++
	}
	return -1
}
