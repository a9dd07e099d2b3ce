package table

import "math"

// Distance is the number of steps between two cells, as if nothing were in the way.
func (g *Grid) Distance(from, to Place) int {
	a := g.Point(from)
	return g.span(a, g.nearest(a, to))
}

func (g *Grid) span(a, b Point) int {
	across, down := abs(a.X-b.X), abs(a.Y-b.Y)
	switch {
	case g.IsHex():
		return down + max(0, across-down)/2
	case g.Diagonal:
		return max(across, down)
	}
	return across + down
}

// nearest is a cell's point. A grid that wraps repeats in all directions, so there it is the nearest of them.
func (g *Grid) nearest(from Point, cell Place) Point {
	column, row := g.Square(cell)
	best := g.point(column, row)
	for i := 0; g.Wrap && i < 9; i++ {
		if p := g.point(column+(i%3-1)*g.Columns, row+(i/3-1)*g.Rows); g.span(from, p) < g.span(from, best) {
			best = p
		}
	}
	return best
}

// Between appends the cells that a straight line between two cells' middles passes,
// one for each step, without its ends. Where the line runs just between two cells, a
// lean of 1 takes one and -1 the other, whichever end it starts from.
func (g *Grid) Between(cells []Place, from, to Place, lean int) []Place {
	a := g.Point(from)
	b := g.nearest(a, to)
	steps := max(abs(a.X-b.X), abs(a.Y-b.Y))
	if g.IsHex() {
		steps = g.span(a, b)
	}
	for step := 1; step < steps; step++ {
		// The nudge is less than 1/steps, so it only ever breaks a tie.
		along := func(start, end, nudge int) float64 {
			return float64(start*steps+(end-start)*step)/float64(steps) + float64(lean*nudge)/(1<<24)
		}
		if cell := g.atPoint(g.round(along(a.X, b.X, 1), along(a.Y, b.Y, 2))); cell != None {
			cells = append(cells, cell)
		}
	}
	return cells
}

// round gives the point of the cell that holds a position.
func (g *Grid) round(x, y float64) Point {
	if !g.IsHex() {
		return Point{int(math.Round(x)), int(math.Round(y))}
	}
	// Along a hexagon's three axes the coordinates sum to 0. The one that rounds worst gives way.
	q, s := (x-y)/2, -(x+y)/2
	wholeQ, wholeS, wholeY := math.Round(q), math.Round(s), math.Round(y)
	switch offQ, offS, offY := math.Abs(wholeQ-q), math.Abs(wholeS-s), math.Abs(wholeY-y); {
	case offQ > offS && offQ > offY:
		wholeQ = -wholeS - wholeY
	case offY > offS:
		wholeY = -wholeQ - wholeS
	}
	return Point{2*int(wholeQ) + int(wholeY), int(wholeY)}
}

// DirectionTo gives the direction in which a cell lies from another, if they are in a line.
func (g *Grid) DirectionTo(from, to Place) (d Direction, inLine bool) {
	a := g.Point(from)
	b := g.nearest(a, to)
	across, down := b.X-a.X, b.Y-a.Y
	for _, d := range g.Lines() {
		if step := g.stepPoints()[d]; across*step.Y == down*step.X && across*step.X+down*step.Y > 0 {
			return d, true
		}
	}
	return 0, false
}
