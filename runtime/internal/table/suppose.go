package table

import "slices"

// Supposition holds the real table while changes are tried on a copy, which nobody is told of.
type Supposition struct {
	other     State // the real state while it lasts, and afterwards the copy as it was left
	oracle    Oracle
	onSight   func([]Piece, Seats)
	onLesson  func(*Event)
	listening bool
	changes   int

	trace           func(*Table, Traced)
	wants, listings int
}

// Suppose puts a copy in the place of the state, with its own oracle, until Unsuppose.
func (t *Table) Suppose(s *Supposition, oracle Oracle) {
	s.other.isOfTable = true
	s.other.CopyFrom(&t.State)
	t.State, s.other = s.other, t.State
	s.oracle, s.onSight, s.listening, s.changes = t.Oracle, t.OnSight, t.Listening, t.Changes
	t.Oracle, t.OnSight, t.Listening = oracle, nil, false
	s.onLesson, t.OnLesson = t.OnLesson, nil
	if search := t.Search; search != nil {
		s.trace, s.wants, s.listings = search.Trace, len(search.Wants), len(search.Listings)
		search.Trace = nil
	}
}

// Unsuppose brings the real state back. What a search has noted of order stays, which errs on the safe side.
func (t *Table) Unsuppose(s *Supposition) {
	t.State, s.other = s.other, t.State
	t.Oracle, t.OnSight, t.Listening, t.Changes = s.oracle, s.onSight, s.listening, s.changes
	t.OnLesson = s.onLesson
	t.stirAsIn(&s.other)
	if search := t.Search; search != nil {
		search.Trace, search.Wants, search.Listings = s.trace, search.Wants[:s.wants], search.Listings[:s.listings]
	}
}

// stirAsIn stirs the pieces that a supposition did. Its function may have told them from
// their copies, or have returned one.
func (s *State) stirAsIn(tried *State) {
	for i, left := range tried.resting {
		heap := &s.resting[i]
		if *heap == left {
			continue
		}
		for _, gone := range [...]span{{heap.from, left.from}, {left.to, heap.to}} {
			for p := gone.from; p < gone.to; p++ {
				s.pieces[p].heap = 0
			}
		}
		*heap = left
		s.stirs++
	}
}

// Size is about how many words a copy of the state takes.
func (s *State) Size() int {
	return 4*len(s.pieces) + 2*(len(s.chains)+len(s.sites)) + len(s.numbers)/2 + len(s.boxes) + len(s.marks)/4
}

// Created reports whether a supposition that is over made any piece.
func (t *Table) Created(s *Supposition) bool {
	return len(s.other.pieces) > len(t.pieces) || len(s.other.spare) < len(t.spare)
}

// Exists reports whether a piece has been created, and not given back for reuse.
func (s *State) Exists(p Piece) bool { return int(p) < len(s.pieces) && !slices.Contains(s.spare, p) }

// BoundIn lists the unknown pieces that a supposition that is over gave a face.
func (t *Table) BoundIn(s *Supposition) (bound []Piece) {
	for p := range Piece(len(t.pieces)) {
		if t.isUnknown(p) && s.other.pieces[p].pool != t.pieces[p].pool {
			bound = append(bound, p)
		}
	}
	return bound
}

func (s *State) isUnknown(p Piece) bool {
	return int(p) < len(s.pieces) && s.pieces[p].pool != 0 && !s.pieces[p].undrawn
}

// GuessOneOf gives a face to the first unknown piece among some, or else to any.
func (t *Table) GuessOneOf(pieces []Piece) {
	if at := slices.IndexFunc(pieces, t.isUnknown); at >= 0 {
		t.Face(pieces[at])
		return
	}
	for p := range Piece(len(t.pieces)) {
		if t.isUnknown(p) {
			t.Face(p)
			return
		}
	}
}
