package table

// Step is something that has just happened to a piece, for a search that follows them.
type Step struct {
	What  StepType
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

// StepType says what a Step is.
type StepType uint8

// The steps.
const (
	StepMove    StepType = iota
	StepShuffle          // of the piece's pile
	StepOutcome          // chance gave it a kind
	StepFace             // it was given one because a script asked
	StepTest             // a script asked about some pieces, and the answer was yes
	StepName             // a record named a kind; the piece is None if it means none
)

func (t *Table) isTraced() bool { return t.Search != nil && t.Search.Trace != nil }

func (t *Table) trace(step Step) {
	if t.isTraced() {
		t.Search.Trace(t, step)
	}
}
