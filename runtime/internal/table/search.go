package table

// Search is what a table keeps while a record is played under guesses. A live game
// has none: it knows every face that has left a pile, and so never reasons about one.
//
// The reasoning is in four parts. facts.go holds what is known of the unbound
// pieces, and solve.go tells what else could be true, without changing anything.
// guess.go and copies.go turn a script's question into a Doubt, and commit to its
// answer. interchange.go spares a guess where pieces can stand for each other.
type Search struct {
	// Eager guesses each unknown pick at once. A game that is played on needs that,
	// so that its record gives the same pick again.
	Eager bool
	// Forgetful lets a shuffle lose track of what a pile holds; see Forget.
	Forgetful bool
	// Scoring is set while a tally runs.
	Scoring bool
	// Witness, if set, is told what it takes to write the guesses down.
	Witness Witness

	// Effort grows with the work on what is possible.
	Effort int
	// Unsure is set once an answer has been left out that may have been possible.
	Unsure bool
	// Ordered holds the zones whose order was looked at, and CellsKept the boards
	// whose cells a script may be keeping.
	Ordered, CellsKept Zones
	// Wants lists what was asked of unbound pieces, for finding the cause of a fault.
	Wants []Want
	// Listings are the hands that scripts have listed since the search last looked.
	// Listed is set once any has been, if only by a rule.
	Listings []Listing
	Listed   bool

	// Trace, if set, hears of each Traced.
	Trace func(*Table, Traced)

	referredTo pieceBits
}

// Want is a question about some pieces that may have had the wrong answer.
type Want struct {
	Pieces []Piece
	Kinds  KindSet
	// Named is set if the record needs one of the pieces to be of Kind, and none is.
	Named bool
	Kind  Kind
	// Further is set if copies of Kind were found, and did not fit the move.
	Further bool
	// Least is how many of Kinds a test asked for, if it found fewer.
	Least int
}

// mostWants bounds what a long step leaves in Search.Wants.
const mostWants = 64

func (t *Table) noteWant(pieces []Piece, want Want) {
	if s := t.Search; s != nil && (want.Named || len(s.Wants) < mostWants) {
		want.Pieces = append([]Piece(nil), pieces...)
		s.Wants = append(s.Wants, want)
	}
}

// NoteLack notes that the record needs one of some pieces to be of a kind, and none is.
func (t *Table) NoteLack(pieces []Piece, kind Kind) {
	t.noteWant(pieces, Want{Kinds: OneKind(kind), Named: true, Kind: kind})
}

// Zones is a set of zones. They share bits, which errs on the safe side.
type Zones uint64

// ZoneSet is the set of one zone, given the zone or one of its cells.
func (l *Layout) ZoneSet(place Place) Zones { return 1 << (l.ZoneOf(place) & 63) }

// NoteOrder is called when a script or a record does something that could tell one
// place of a zone from another, such as listing its pieces or reading a position.
// It takes a zone or one of its cells.
func (t *Table) NoteOrder(place Place) {
	if t.Search != nil {
		t.Search.Ordered |= t.ZoneSet(place)
	}
}

// NoteCells is NoteOrder for a script that takes a board's cells, which it may keep for good.
func (t *Table) NoteCells(board Place) {
	if t.Search != nil {
		t.Search.CellsKept |= t.ZoneSet(board)
	} else if !t.played {
		t.cellsKept |= t.ZoneSet(board)
	}
}

// Witness follows pieces whose faces a record leaves unknown.
type Witness interface {
	// Picked is told which piece stands in for a random pick that nobody knows.
	Picked(piece Piece)
	// Shuffling is told of pieces just before they lose their faces.
	Shuffling(pieces []Piece)
	// Interchanging is told of pieces just before they may swap faces.
	Interchanging(pieces []Piece)
}

func (t *Table) hasWitness() bool { return t.Listening && t.Search != nil && t.Search.Witness != nil }
