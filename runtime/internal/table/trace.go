package table

// Traced is something that has just happened to a piece, for a search that follows them.
type Traced struct {
	What  TracedType
	Piece Piece
	Kind  Kind
	// Among are the pieces that a name may mean, of which so many have been Passed over.
	Among  []Piece
	Passed int
	// BeforeKnown is set if it means an unbound piece although a copy is known.
	BeforeKnown bool
	// A test found that at Least so many of Among are of Kinds.
	Kinds KindSet
	Least int
}

// TracedType says what a Traced is.
type TracedType uint8

// The things that are traced.
const (
	TracedMove    TracedType = iota
	TracedShuffle            // of the piece's pile
	TracedOutcome            // chance gave it a kind
	TracedFace               // it was given one because a script asked
	TracedTest               // a script asked about some pieces, and the answer was yes
	TracedName               // a record named a kind; the piece is None if it means none
)

func (t *Table) isTraced() bool { return t.Search != nil && t.Search.Trace != nil }

func (t *Table) trace(step Traced) {
	if t.isTraced() {
		t.Search.Trace(t, step)
	}
}
