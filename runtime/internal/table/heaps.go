package table

// Most of a large supply lies as it was set out from the first move to the last. A state
// notes those stretches, and work then goes by the heap and not by the piece:
//
//	piece   0   1   2 ……… 999   1000   1001 ……… 1499
//	        in a deck   Copper   Silver     Silver
//	                    at rest  on top     at rest
//
// The pieces at rest in one heap have numbers in a row, follow each other in their zone,
// and are just as in the first state, with their marks and fields. So a walk can leap over
// them, and a copy of the state can leave them out.
//
// A piece is stirred, and so at rest no more, before anything is written to it, and when a
// script or a field comes to refer to it. No game can tell, since only the cost changes.

// span is the pieces from one up to another.
type span struct{ from, to Piece }

func (s span) len() int { return int(s.to - s.from) }

// Below these sizes it is faster to treat each piece by itself.
const (
	leastHeap     = 6
	leastAtRest   = 128
	mostHeapsKept = 1<<16 - 1
)

// origin is the first state, from which the pieces at rest can be had.
type origin struct {
	bulk
	layout *Layout
}

// Origin finds the heaps of a table that has just been set out, and returns its state.
// The table must not be used again.
func (t *Table) Origin() *State {
	var heaps []span
	atRest := 0
	for p := Piece(0); int(p) < len(t.pieces) && len(heaps) < mostHeapsKept; {
		heap, first := span{p, p + 1}, &t.pieces[p]
		for t.Next(heap.to-1) == heap.to && t.pieces[heap.to].kind == first.kind && t.pieces[heap.to].owner == first.owner {
			heap.to++
		}
		if heap.len() >= leastHeap && first.pool == 0 && t.Seers(p) == Everyone {
			heaps, atRest = append(heaps, heap), atRest+heap.len()
		}
		p = heap.to
	}
	if atRest >= leastAtRest {
		for i, heap := range heaps {
			for p := heap.from; p < heap.to; p++ {
				t.pieces[p].heap = uint16(i + 1)
			}
		}
		t.resting, t.origin = heaps, &origin{t.bulk, t.Layout}
	}
	return &t.State
}

// HasHeaps reports that some pieces may be at rest.
func (s *State) HasHeaps() bool { return s.origin != nil }

// Stirs counts the times that a piece of this table has been stirred. If a test of one piece
// at rest has stirred none, it would go the same way for all of that heap.
func (s *State) Stirs() int { return s.stirs }

// Stir notes that a piece may come to differ from its copies, or be told from them.
func (s *State) Stir(p Piece) {
	if s.pieces[p].heap != 0 {
		s.leaveHeap(p)
	}
}

// stirAll takes None too.
func (s *State) stirAll(pieces ...Piece) {
	for _, p := range pieces {
		if p != None {
			s.Stir(p)
		}
	}
}

// stirHolder comes before a variable is written.
func (s *State) stirHolder(v *Variable, holder int) {
	if v.Scope == OfPiece {
		s.Stir(Piece(holder))
	}
}

// leaveHeap keeps the larger side of a heap at rest.
func (s *State) leaveHeap(p Piece) {
	s.stirs++
	heap := &s.resting[s.pieces[p].heap-1]
	gone := span{heap.from, p + 1}
	if p-heap.from < heap.to-p {
		heap.from = gone.to
	} else {
		gone = span{p, heap.to}
		heap.to = gone.from
	}
	for q := gone.from; q < gone.to; q++ {
		s.pieces[q].heap = 0
	}
}

// LastAtRest is the last of the pieces at rest that p is among, or else p.
func (s *State) LastAtRest(p Piece) Piece {
	if heap := s.pieces[p].heap; heap != 0 {
		return s.resting[heap-1].to - 1
	}
	return p
}

// firstAtRest is the first of the pieces at rest that p is among, or else p.
func (s *State) firstAtRest(p Piece) Piece {
	if heap := s.pieces[p].heap; heap != 0 {
		return s.resting[heap-1].from
	}
	return p
}

// NextUnlike is Next, but passes over the rest of a heap.
func (s *State) NextUnlike(p Piece) Piece { return s.pieces[s.LastAtRest(p)].next }

// Abridged is Contents with only the first of each heap's pieces at rest.
func (t *Table) Abridged(to []Piece, place Place) []Piece {
	if t.origin == nil || t.Spot(place).Shape == Board {
		return t.Contents(to, place)
	}
	for p := t.First(place); p != None; p = t.NextUnlike(p) {
		to = append(to, p)
	}
	return to
}

// AtRestIn counts a place's pieces that walks leap over.
func (s *State) AtRestIn(place Place) (n int) {
	for _, heap := range s.resting {
		if heap.len() > 0 && s.pieces[heap.from].place == place {
			n += heap.len() - 1
		}
	}
	return n
}

// WalkLength is how many pieces and fixed cells a walk through a place meets.
func (t *Table) WalkLength(place Place) int {
	if place.IsGrown() {
		return t.grownLen(place)
	}
	return int(t.chains[place].count) + t.Places[place].Cells - t.AtRestIn(place)
}

// StirredCount is how many pieces are not at rest.
func (s *State) StirredCount() int {
	n := len(s.pieces)
	for _, heap := range s.resting {
		n -= heap.len()
	}
	return n
}

// stirred yields the pieces that are not at rest, stretch by stretch. All others are
// bound, are known to every seat, and have no field set.
func (s *State) stirred(yield func(from, to Piece) bool) {
	from := Piece(0)
	for i := 0; i <= len(s.resting); i++ {
		next := span{from: Piece(len(s.pieces))}
		if i < len(s.resting) {
			next = s.resting[i]
		}
		if !yield(from, next.from) {
			return
		}
		from = next.to
	}
}
