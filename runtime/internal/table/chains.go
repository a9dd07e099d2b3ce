package table

// chain links a place's pieces, so that a state is a few flat slices.
type chain struct {
	head, tail Piece
	count      int32
}

func (s *State) chainOf(place Place) *chain {
	if uint(place) < uint(len(s.chains)) {
		return &s.chains[place]
	}
	return s.grownChain(place)
}

// First is the first piece of a place that is no board, or None.
func (s *State) First(place Place) Piece {
	if uint(place) < uint(len(s.chains)) {
		return s.chains[place].head
	}
	return s.grownFirst(place)
}

// Last is the last piece of a place that is no board, or None.
func (s *State) Last(place Place) Piece {
	if uint(place) < uint(len(s.chains)) {
		return s.chains[place].tail
	}
	return s.grownLast(place)
}

// Next is the piece after p in its place, or None.
func (s *State) Next(p Piece) Piece { return s.pieces[p].next }

// Len is the number of pieces in a place, or in all the cells of a board.
func (s *State) Len(place Place) int {
	if uint(place) < uint(len(s.chains)) {
		return int(s.chains[place].count)
	}
	return s.grownLen(place)
}

// Index is a piece's position in its place, from 0.
func (s *State) Index(p Piece) int {
	if chain := s.chainOf(s.pieces[p].place); chain.tail == p {
		return int(chain.count) - 1
	}
	index := 0
	for q := s.pieces[p].prev; q != None; q = s.pieces[q].prev {
		if index++; s.pieces[q].heap != 0 {
			index, q = index+int(q-s.firstAtRest(q)), s.firstAtRest(q)
		}
	}
	return index
}

// At is the piece at a position, from 0, of a place that is no board, or None.
func (s *State) At(place Place, index int) Piece {
	chain := s.chainOf(place)
	if index < 0 || index >= int(chain.count) {
		return None
	}
	if index == int(chain.count)-1 {
		return chain.tail
	}
	p := chain.head
	for ; index > 0; index, p = index-1, s.pieces[p].next {
		if s.pieces[p].heap != 0 {
			leap := min(index-1, int(s.LastAtRest(p)-p))
			index, p = index-leap, p+Piece(leap)
		}
	}
	return p
}

// Contents appends a place's pieces in order; a board's go cell by cell.
func (t *Table) Contents(to []Piece, place Place) []Piece {
	part, last := t.Parts(place)
	if part > last {
		return t.grownContents(to, place)
	}
	p := t.First(part)
	for pieces := t.pieces; ; p = t.chains[part].head {
		for ; uint(p) < uint(len(pieces)); p = pieces[p].next {
			to = append(to, p)
		}
		if part++; part > last {
			return to
		}
	}
}

// FirstEmpty is a board's first cell that holds nothing, or None.
func (t *Table) FirstEmpty(board Place) Place {
	for cell, last := t.Parts(board); cell <= last; cell++ {
		if t.chains[cell].count == 0 {
			return cell
		}
	}
	if t.Grows(board) {
		return t.firstEmptyGrown(board)
	}
	return None
}

func (t *Table) unlink(p Piece) {
	if t.origin != nil {
		t.stirAll(p, t.pieces[p].prev, t.pieces[p].next)
	}
	it := &t.pieces[p]
	place := it.place
	chain := t.chainOf(place)
	if it.prev == None {
		chain.head = it.next
	} else {
		t.pieces[it.prev].next = it.next
	}
	if it.next == None {
		chain.tail = it.prev
	} else {
		t.pieces[it.next].prev = it.prev
	}
	t.addCount(chain, t.Spot(place), -1)
	if place.IsGrown() {
		t.vacate(place)
	}
}

// link puts p before another piece, or last for None. A hand sorts itself.
func (t *Table) link(p Piece, place Place, before Piece) {
	if place.IsGrown() {
		t.occupy(place)
	}
	chain := t.chainOf(place)
	after, spot := chain.tail, t.Spot(place)
	if spot.InPlay {
		t.unmodified = 0
	}
	if spot.Shape == Hand {
		after, before = t.sortedSpot(p, place)
	} else if before != None {
		after = t.pieces[before].prev
	}
	if t.origin != nil {
		t.stirAll(after, before)
	}
	it := &t.pieces[p]
	if it.pool != 0 && it.place != place {
		t.scattered = true
	}
	it.place, it.prev, it.next = place, after, before
	if after == None {
		chain.head = p
	} else {
		t.pieces[after].next = p
	}
	if before == None {
		chain.tail = p
	} else {
		t.pieces[before].prev = p
	}
	t.addCount(chain, spot, 1)
}

func (t *Table) addCount(chain *chain, spot *Spot, n int32) {
	chain.count += n
	if spot.Shape == Cell {
		t.chains[spot.Board].count += n
	}
}

// relink puts a place's pieces in the given order.
func (t *Table) relink(place Place, order []Piece) {
	for _, p := range order {
		t.unlink(p)
	}
	for _, p := range order {
		t.link(p, place, None)
	}
}
