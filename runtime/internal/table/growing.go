package table

import (
	"iter"
	"slices"
	"strconv"
)

// A board that grows has no cells in Layout.Places. Its cell is a Place that spells out
// the board, the row and the column, so it means the same in every state, and naming one
// costs nothing:
//
//	1 bbbbbb rrrrrrrrrrrr cccccccccccc
//
// A state keeps a site for each cell that holds a piece or is next to one.
const (
	grownBits   = 12
	grownMiddle = 1 << (grownBits - 1)
	grownShift  = 2 * grownBits
	firstGrown  = 1 << 30

	// MaxGrowing is how many boards of one table may grow.
	MaxGrowing = firstGrown >> grownShift
	// MaxReach is how many columns or rows from the middle of such a board a piece may lie.
	MaxReach = 2000
)

// site is a cell of a growing board.
type site struct {
	cell Place
	chain
	touching int32 // how many cells next to it hold a piece
}

// IsGrown reports that a place is a cell of a board that grows.
func (place Place) IsGrown() bool { return place >= firstGrown }

func grownSquare(cell Place) (column, row int) {
	const mask = 1<<grownBits - 1
	return int(cell&mask) - grownMiddle, int(cell>>grownBits&mask) - grownMiddle
}

// Reach is how many columns or rows a grown cell lies from the middle of its board.
func (place Place) Reach() int {
	column, row := grownSquare(place)
	return max(abs(column), abs(row))
}

// Grow makes a board one that grows. All its cells share one Spot.
func (l *Layout) Grow(board Place) {
	cell := *l.Spot(board)
	cell.Shape, cell.Board = Cell, board
	g := cell.Grid
	g.first = Place(firstGrown | len(l.grown)<<grownShift | grownMiddle<<grownBits | grownMiddle)
	for d, step := range g.stepPoints() {
		g.strides[d] = g.atPoint(step) - g.first
	}
	l.grown = append(l.grown, cell)
}

// HasGrowing reports that any board grows.
func (l *Layout) HasGrowing() bool { return len(l.grown) > 0 }

// Grows reports that a place is a board that grows, or one of its cells.
func (l *Layout) Grows(place Place) bool {
	grid := l.Spot(place).Grid
	return grid != nil && grid.Grows()
}

// NameOf is the last part of a place's path.
func (l *Layout) NameOf(place Place) string {
	if !place.IsGrown() {
		return l.Places[place].Name
	}
	column, row := grownSquare(place)
	return "x" + strconv.Itoa(column) + "y" + strconv.Itoa(row)
}

// PathOf names a place as records do.
func (l *Layout) PathOf(place Place) string {
	if !place.IsGrown() {
		return l.Places[place].Path
	}
	return l.Spot(place).Path + "." + l.NameOf(place)
}

// Neighbours lists the cells next to a cell, in the board's order. It may use the buffer.
func (l *Layout) Neighbours(buffer *[8]Place, cell Place) []Place {
	spot := l.Spot(cell)
	if !cell.IsGrown() {
		return spot.Neighbours
	}
	next := buffer[:0]
	for _, d := range spot.Grid.Ways() {
		next = append(next, spot.Grid.Step(cell, d))
	}
	slices.Sort(next)
	return next
}

// siteIndex is where a cell's site is, or would go.
func (s *State) siteIndex(cell Place) (at int, found bool) {
	sites, end := s.sites, len(s.sites)
	for at < end {
		if middle := int(uint(at+end) >> 1); sites[middle].cell < cell {
			at = middle + 1
		} else {
			end = middle
		}
	}
	return at, at < len(sites) && sites[at].cell == cell
}

var noPieces = chain{head: None, tail: None}

//go:noinline
func (s *State) grownChain(cell Place) *chain {
	if at, found := s.siteIndex(cell); found {
		return &s.sites[at].chain
	}
	return &noPieces
}

//go:noinline
func (s *State) grownFirst(cell Place) Piece { return s.grownChain(cell).head }

//go:noinline
func (s *State) grownLast(cell Place) Piece { return s.grownChain(cell).tail }

//go:noinline
func (s *State) grownLen(cell Place) int { return int(s.grownChain(cell).count) }

// occupy gives a cell that is about to get a piece its site, and those next to it theirs.
func (t *Table) occupy(cell Place) {
	if t.Len(cell) == 0 {
		t.touchAround(cell, 1)
		t.site(cell)
	}
}

// vacate drops the sites that a cell kept while it held a piece.
func (t *Table) vacate(cell Place) {
	if t.Len(cell) == 0 {
		t.touchAround(cell, -1)
		t.dropIfIdle(t.site(cell))
	}
}

func (t *Table) touchAround(cell Place, by int32) {
	grid := t.Spot(cell).Grid
	for _, d := range grid.Ways() {
		at := t.site(grid.Step(cell, d))
		t.sites[at].touching += by
		t.dropIfIdle(at)
	}
}

// site finds or adds a cell's site.
func (s *State) site(cell Place) int {
	at, found := s.siteIndex(cell)
	if !found {
		s.sites = slices.Insert(s.sites, at, site{cell: cell, chain: noPieces})
	}
	return at
}

func (s *State) dropIfIdle(at int) {
	if s.sites[at].count == 0 && s.sites[at].touching == 0 {
		s.sites = slices.Delete(s.sites, at, at+1)
	}
}

// sitesOf gives a board's sites, none unless it grows, and how many sites come before them.
func (t *Table) sitesOf(board Place) (sites []site, before int) {
	if !t.Grows(board) {
		return nil, 0
	}
	start := t.Spot(board).Grid.first >> grownShift << grownShift
	from, _ := t.siteIndex(start)
	to, _ := t.siteIndex(start + (1<<grownShift - 1))
	return t.sites[from:to], from
}

// CellCount is how many cells Cells yields.
func (t *Table) CellCount(board Place) int {
	if !t.Grows(board) {
		return t.Spot(board).Cells
	}
	sites, _ := t.sitesOf(board)
	return max(1, len(sites))
}

// CellAt is one of Cells, by its index.
func (t *Table) CellAt(board Place, index int) Place {
	if !t.Grows(board) {
		return board + 1 + Place(index)
	}
	if sites, _ := t.sitesOf(board); len(sites) > 0 {
		return sites[index].cell
	}
	return t.Spot(board).Grid.first
}

// CellIndex is a cell's index among its board's Cells, or None.
func (t *Table) CellIndex(cell Place) int {
	board := t.Spot(cell).Board
	if !cell.IsGrown() {
		return int(cell - board - 1)
	}
	sites, before := t.sitesOf(board)
	if at, found := t.siteIndex(cell); found {
		return at - before
	}
	if len(sites) == 0 && cell.Reach() == 0 {
		return 0
	}
	return None
}

// Cells yields a board's cells in order. Those of a board that grows are the ones that hold
// a piece or are next to one, or while it is bare its middle. No piece may move meanwhile.
func (t *Table) Cells(board Place) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		sites, _ := t.sitesOf(board)
		for i := range t.CellCount(board) {
			cell := board + 1 + Place(i)
			if len(sites) > 0 {
				cell = sites[i].cell
			} else if t.Grows(board) {
				cell = t.CellAt(board, i)
			}
			if !yield(cell) {
				return
			}
		}
	}
}

// Frontier appends a board's empty cells that are next to a piece, or the middle of a bare one that grows.
func (t *Table) Frontier(to []Place, board Place) []Place {
	if sites, _ := t.sitesOf(board); len(sites) > 0 {
		for i := range sites {
			if sites[i].count == 0 {
				to = append(to, sites[i].cell)
			}
		}
		return to
	}
	holdsPiece := func(cell Place) bool { return t.Len(cell) > 0 }
	for cell := range t.Cells(board) {
		if cell.IsGrown() || !holdsPiece(cell) && slices.ContainsFunc(t.Spot(cell).Neighbours, holdsPiece) {
			to = append(to, cell)
		}
	}
	return to
}

func (t *Table) grownContents(to []Piece, board Place) []Piece {
	sites, _ := t.sitesOf(board)
	for i := range sites {
		for p := sites[i].head; p != None; p = t.pieces[p].next {
			to = append(to, p)
		}
	}
	return to
}

func (t *Table) firstEmptyGrown(board Place) Place {
	for _, cell := range t.Frontier(nil, board) {
		if cell.IsGrown() && cell.Reach() <= MaxReach {
			return cell
		}
	}
	return None
}

// AllPlaces yields every zone and cell, with those of the boards that grow last. No piece may move to or from these meanwhile.
func (t *Table) AllPlaces(yield func(Place) bool) {
	for i := range len(t.Places) + len(t.sites) {
		place := Place(i)
		if i >= len(t.Places) {
			place = t.sites[i-len(t.Places)].cell
		}
		if !yield(place) {
			return
		}
	}
}
