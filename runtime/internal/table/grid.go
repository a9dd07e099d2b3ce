package table

import "slices"

// Direction is a point of the compass, counted clockwise from north, which is up.
type Direction uint8

// DirectionNames are the directions as scripts and moves spell them.
var DirectionNames = [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}

// The directions.
const (
	North Direction = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
	compassPoints
)

// Opposite is the direction back.
func (d Direction) Opposite() Direction { return (d + compassPoints/2) % compassPoints }

// Point is where a cell is drawn: X to the right and Y down. Hexagons lie in rows, each
// half a cell along from the last, so their X counts half cells:
//
//	    (-1,-1) (1,-1)
//	(-2,0)   (0,0)   (2,0)
//	    (-1,1)  (1,1)
type Point struct{ X, Y int }

var (
	squareSteps = [compassPoints]Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
	hexSteps    = [compassPoints]Point{NorthEast: {1, -1}, East: {2, 0}, SouthEast: {1, 1}, SouthWest: {-1, 1}, West: {-2, 0}, NorthWest: {-1, -1}}

	allDirections = []Direction{North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest}
	squareEdges   = []Direction{North, East, South, West}
	hexEdges      = []Direction{NorthEast, East, SouthEast, SouthWest, West, NorthWest}
	hexagonSides  = []Direction{North, NorthEast, SouthEast, South, SouthWest, NorthWest}
)

// EdgeDirections lists, clockwise, where the edges of a tile with 4 or 6 of them face.
func EdgeDirections(edges int) []Direction {
	if edges == len(hexEdges) {
		return hexEdges
	}
	return squareEdges
}

// Tiling is the shape of a grid's cells, and how its rows lie along each other.
type Tiling uint8

// The tilings. All but the first are of hexagons.
const (
	Squares    Tiling = iota
	OffsetRows        // every second row is half a cell to the right
	Rhombus           // each row is half a cell to the right of the one before
	Hexagon           // each row is half a cell to the left, and two corners are cut off
)

// Grid is the geometry of a board of squares or hexagons. Columns and rows count from 0.
type Grid struct {
	Tiling        Tiling
	Columns, Rows int // zero if it grows
	Diagonal      bool
	Wrap          bool
	Upward        bool // rows count from the bottom

	first   Place    // its first cell; if it grows, the cell at 0, 0
	cells   []Place  // row by row, with None for a hole
	squares [][2]int // the column and row of each cell
	steps   [][compassPoints]Place
	strides [compassPoints]Place // what a step adds to a cell, if it grows
}

// Lay gives a grid its cells, which follow each other from first on.
func (g *Grid) Lay(first Place, squares [][2]int) {
	g.first, g.squares, g.cells = first, squares, make([]Place, g.Columns*g.Rows)
	for i := range g.cells {
		g.cells[i] = None
	}
	for i, square := range squares {
		g.cells[square[1]*g.Columns+square[0]] = first + Place(i)
	}
	g.steps = make([][compassPoints]Place, len(squares))
	for i, square := range squares {
		from := g.point(square[0], square[1])
		for d, step := range g.stepPoints() {
			g.steps[i][d] = None
			if step != (Point{}) {
				g.steps[i][d] = g.atPoint(Point{from.X + step.X, from.Y + step.Y})
			}
		}
	}
}

// IsHex reports that the cells are hexagons.
func (g *Grid) IsHex() bool { return g.Tiling != Squares }

// Grows reports that the grid has no ends.
func (g *Grid) Grows() bool { return g.Columns == 0 }

func (g *Grid) stepPoints() *[compassPoints]Point {
	if g.IsHex() {
		return &hexSteps
	}
	return &squareSteps
}

// Edges lists the directions in which a cell has an edge.
func (g *Grid) Edges() []Direction {
	if g.IsHex() {
		return hexEdges
	}
	return squareEdges
}

// Lines lists the directions in which cells lie in a line.
func (g *Grid) Lines() []Direction {
	if g.IsHex() {
		return hexEdges
	}
	return allDirections
}

// Ways lists the directions in which a cell has neighbours.
func (g *Grid) Ways() []Direction {
	if g.Diagonal {
		return allDirections
	}
	return g.Edges()
}

// Square gives a cell's column and row.
func (g *Grid) Square(cell Place) (column, row int) {
	if g.Grows() {
		return grownSquare(cell)
	}
	square := g.squares[cell-g.first]
	return square[0], square[1]
}

// At is the cell in a column and a row, or None.
func (g *Grid) At(column, row int) Place {
	switch {
	case g.Grows() && max(abs(column), abs(row)) < grownMiddle:
		return g.first + Place(row<<grownBits+column)
	case g.Wrap:
		column, row = (column%g.Columns+g.Columns)%g.Columns, (row%g.Rows+g.Rows)%g.Rows
	case uint(column) >= uint(g.Columns) || uint(row) >= uint(g.Rows):
		return None
	}
	return g.cells[row*g.Columns+column]
}

// Step is the next cell in one of the grid's Lines, or None.
func (g *Grid) Step(cell Place, d Direction) Place {
	if g.Grows() {
		return cell + g.strides[d]
	}
	return g.steps[cell-g.first][d]
}

// Neighbours lists, in the board's order, the other cells that are a step from a cell.
func (g *Grid) Neighbours(cell Place) (next []Place) {
	for _, d := range g.Ways() {
		if other := g.Step(cell, d); other != None && other != cell {
			next = append(next, other)
		}
	}
	slices.Sort(next)
	return slices.Compact(next)
}

// shift is how many half cells to the right a row of hexagons lies.
func (g *Grid) shift(row int) int {
	switch g.Tiling {
	case OffsetRows:
		return row & 1
	case Hexagon:
		return -row
	}
	return row
}

func (g *Grid) point(column, row int) Point {
	p := Point{column, row}
	if g.IsHex() {
		p.X = 2*column + g.shift(row)
	}
	if g.Upward {
		p.Y = -row
	}
	return p
}

// Point is where a cell is drawn.
func (g *Grid) Point(cell Place) Point { return g.point(g.Square(cell)) }

func (g *Grid) atPoint(p Point) Place {
	column, row := p.X, p.Y
	if g.Upward {
		row = -row
	}
	if g.IsHex() {
		column = (p.X - g.shift(row)) / 2
	}
	return g.At(column, row)
}

// Sides lists the directions that name the board's sides.
func (g *Grid) Sides() []Direction {
	switch {
	case g.Grows():
		return nil
	case g.Tiling == Hexagon:
		return hexagonSides
	}
	return squareEdges
}

// IsOnSide reports that a cell lies along one of the Sides. A corner lies along two.
func (g *Grid) IsOnSide(cell Place, side Direction) bool {
	column, row := g.Square(cell)
	if g.Upward {
		side = (South + compassPoints - side) % compassPoints
	}
	switch side {
	case North:
		return row == 0
	case South:
		return row == g.Rows-1
	case West, NorthWest:
		return column == 0
	case East, SouthEast:
		return column == g.Columns-1
	case NorthEast:
		return column-row == g.Rows/2
	}
	return row-column == g.Rows/2
}

func abs(n int) int { return max(n, -n) }
