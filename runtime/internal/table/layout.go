package table

import "math/bits"

// Viewers are seats, counted from 0, and these two.
const (
	MaxSeats = 16
	Onlooker = MaxSeats     // sees what is public
	Referee  = MaxSeats + 1 // sees everything
)

// NoSeat is the owner of what belongs to nobody.
const NoSeat = -1

// Seats is a set of viewers. The referee is in every set.
type Seats uint32

// Everyone holds every seat and the onlooker.
const Everyone Seats = 1<<(Onlooker+1) - 1

// Only is the set of one seat.
func Only(seat int) Seats { return 1 << uint(seat) }

// Has reports whether a viewer is in the set.
func (s Seats) Has(viewer int) bool { return viewer == Referee || s&(1<<uint(viewer)) != 0 }

// First is the lowest seat of a set that is not empty.
func (s Seats) First() int { return bits.TrailingZeros32(uint32(s)) }

// Len is the size of the set.
func (s Seats) Len() int { return bits.OnesCount32(uint32(s)) }

// All yields the seats in order.
func (s Seats) All(yield func(int) bool) {
	for s != 0 && yield(s.First()) {
		s &= s - 1
	}
}

// Sight says who sees a zone or a variable.
type Sight uint8

// The sights. An onlooker sees only the first.
const (
	SeenByAll Sight = iota
	SeenByNobody
	SeenByOwner
	SeenByOthers
)

// Seats resolves a sight for an owner.
func (s Sight) Seats(owner int) Seats {
	switch {
	case s == SeenByAll:
		return Everyone
	case s == SeenByNobody || owner == NoSeat:
		return 0
	case s == SeenByOwner:
		return Only(owner)
	}
	return Everyone &^ Only(owner) &^ Only(Onlooker)
}

type (
	// Kind is an index into the components.
	Kind int32
	// Piece is an index into a state's pieces.
	Piece int32
	// Place is an index into Layout.Places, or a cell of a board that grows.
	Place int32
)

// None is no kind, piece or place, and the outcome that nobody wrote down.
const None = -1

// Limbo is the place of destroyed pieces.
const Limbo Place = 0

// Shape is how a place keeps its pieces.
type Shape uint8

// The shapes.
const (
	Pile  Shape = iota // ordered from the top
	Hand               // has no order that could be followed; kept sorted by kind
	Row                // ordered, and gaps close
	Board              // holds nothing itself; its cells follow it in Layout.Places
	Cell
)

// Spot describes one place: a zone of the game or of a player, or a cell.
type Spot struct {
	Path       string // as records name it: "red.hand", "grid.a1"
	Name       string // the last part of Path
	Zone       int    // index of its declaration
	Shape      Shape
	Owner      int
	Seen       Seats
	Memory     bool
	InPlay     bool
	Single     bool  // a slot, which holds one piece
	Refill     Place // None, or what is shuffled into this pile when it is empty
	Source     int   // index into Layout.Sources, or None
	Board      Place // for a cell
	Cells      int   // for a board
	Neighbours []Place
	Grid       *Grid // for a grid and its cells
}

// Source is where chance outcomes come from: a zone or a die.
type Source struct {
	Name  string
	Place Place   // None for a die
	Faces []Value // of a die, each once
	Odds  []int   // how many sides show each face
	Seen  Seats   // who sees a die
}

// Layout is the part of a table that never changes.
type Layout struct {
	Players int
	// Automated counts the seats after the players. They own things, and are no viewers.
	Automated int
	Kinds     int
	Places    []Spot
	Sources   []Source
	Variables []Variable
	Leaving

	numberSlots, boxSlots    int // slots for the game, the players and the sources
	pieceNumbers, pieceBoxes int // slots for each piece
	pieceVariables           []*Variable
	grown                    []Spot // for each board that grows, what its cells share
}

// Spot describes a place. For a cell's name use PathOf, since grown ones have their board's.
func (l *Layout) Spot(place Place) *Spot {
	if uint(place) < uint(len(l.Places)) {
		return &l.Places[place]
	}
	return &l.grown[(place-firstGrown)>>grownShift]
}

// Parts gives the places that hold a zone's pieces: a board's cells, or itself. A board that grows has none.
func (l *Layout) Parts(place Place) (first, last Place) {
	if spot := l.Spot(place); spot.Shape == Board {
		return place + 1, place + Place(spot.Cells)
	}
	return place, place
}

// ZoneOf gives a cell's board, and any other place itself.
func (l *Layout) ZoneOf(place Place) Place {
	if spot := l.Spot(place); spot.Shape == Cell {
		return spot.Board
	}
	return place
}

// Seated is the set of all seats.
func (l *Layout) Seated() Seats { return 1<<uint(l.Players) - 1 }

// IsAutomated reports whether a script plays a seat.
func (l *Layout) IsAutomated(seat int) bool { return seat >= l.Players }
