package table

import "slices"

// solverBudget bounds the cases tried for one question of what is possible.
const solverBudget = 400

// inquiry asks what could be true of some unbound pieces. It changes nothing on the
// table, and is good until something else does, or another inquiry begins.
type inquiry struct {
	table *Table
	about []Piece
	ready bool // the solver has been set up
	// unsure is set once it has had to deny something without a proof.
	unsure bool
}

func (t *Table) inquire(about []Piece) inquiry { return inquiry{table: t, about: about} }

// allows reports whether facts about its pieces can hold beside those known.
func (q *inquiry) allows(facts ...fact) bool {
	return q.table.standInsShow(facts) || q.solves(facts)
}

func (q *inquiry) solves(facts []fact) bool {
	t := q.table
	for i := range facts {
		for k := range t.facts {
			if t.facts[k].contradicts(&facts[i]) {
				return false
			}
		}
	}
	if t.solver == nil {
		t.solver = new(solver)
	}
	s := t.solver
	if !q.ready {
		s.load(t, q.about)
		q.ready = true
	}
	solved := s.solve(facts)
	if t.Search != nil {
		t.Search.Effort += (solverBudget - s.budget) * (1 + len(s.pieces)*s.words/16)
	}
	if !solved && s.budget < 0 {
		if t.Search == nil {
			t.Oracle.GiveUp()
		}
		q.unsure, t.Search.Unsure = true, true
	}
	return solved
}

// arrangeFor puts the stand-in faces in an order that shows facts which are possible.
func (t *Table) arrangeFor(facts []fact) {
	if t.standInsShow(facts) {
		return
	}
	var about []Piece
	for _, f := range facts {
		about = append(about, f.pieces...)
	}
	if q := t.inquire(about); !q.solves(facts) {
		t.Oracle.GiveUp()
	}
	for v, p := range t.solver.pieces {
		t.pieces[p].kind = Kind(t.solver.now[v])
	}
}

// solver deals the faces of some pools to their pieces so that all facts hold.
//
// It starts from the stand-ins, which agree with all the facts but the new ones. Each
// piece has a domain, the kinds that it may be. Domains alone are a matching problem,
// which a chain of swaps mends or refutes. For a count that is off, it takes one piece
// and tries both cases. Say that at most one of a, b, c is red, and a and b are: either
// a is not red, or it is, and then b and c are not. Each case narrows a domain.
type solver struct {
	words  int     // in a domain
	pieces []Piece // those that no count mentions come first, since they swap most freely
	pools  []int32
	roles  []Digest // which counts mention each piece
	index  []int    // in pieces, for each piece of the table
	counts []fact
	known  int // how many of counts are the table's

	// A position is the faces and then the domains, in one slice.
	start, now []uint64
	visited    []bool
	budget     int
}

func (s *solver) domain(position []uint64, v int) []uint64 {
	return position[len(s.pieces)+v*s.words:][:s.words]
}

func (s *solver) may(v int, face uint64) bool {
	return s.now[len(s.pieces)+v*s.words+int(face>>6)]&(1<<(face&63)) != 0
}

// load takes in the pools of some pieces, and all pools that a count ties to those.
func (s *solver) load(t *Table, about []Piece) {
	var few [4]int32
	pools := few[:0]
	isTaken := func(p Piece) bool { return slices.Contains(pools, t.pieces[p].pool) }
	take := func(pieces []Piece) {
		for _, p := range pieces {
			if t.pieces[p].pool != 0 && !isTaken(p) {
				pools = append(pools, t.pieces[p].pool)
			}
		}
	}
	take(about)
	for taken := -1; taken < len(pools); {
		taken, s.counts = len(pools), s.counts[:0]
		for _, f := range t.facts {
			if !f.isLimit() && slices.ContainsFunc(f.pieces, isTaken) {
				take(f.pieces)
				s.counts = append(s.counts, f)
			}
		}
	}
	s.known, s.words = len(s.counts), t.kindWords()
	s.listPieces(t, isTaken)
	s.setDomains(t, pools)
}

func (s *solver) listPieces(t *Table, isTaken func(Piece) bool) {
	const counted = -2
	s.index = slices.Grow(s.index[:0], len(t.pieces))[:len(t.pieces)]
	clear(s.index)
	for _, f := range s.counts {
		for _, p := range f.pieces {
			s.index[p] = counted
		}
	}
	s.pieces, s.pools = s.pieces[:0], s.pools[:0]
	for _, wantCounted := range [...]bool{false, true} {
		for p := range Piece(len(t.pieces)) {
			if t.pieces[p].pool != 0 && (s.index[p] == counted) == wantCounted && isTaken(p) {
				s.pieces, s.pools = append(s.pieces, p), append(s.pools, t.pieces[p].pool)
			}
		}
	}
	for v, p := range s.pieces {
		s.index[p] = v
	}
}

func (s *solver) setDomains(t *Table, pools []int32) {
	size := len(s.pieces) * (1 + s.words)
	s.start = slices.Grow(s.start[:0], size)[:size]
	clear(s.start)
	for _, pool := range pools {
		first := s.domain(s.start, slices.Index(s.pools, pool))
		for v, p := range s.pieces {
			if kind := t.pieces[p].kind; s.pools[v] == pool {
				s.start[v] = uint64(kind)
				first[kind>>6] |= 1 << (kind & 63)
			}
		}
		for v := range s.pieces {
			if s.pools[v] == pool {
				copy(s.domain(s.start, v), first)
			}
		}
	}
	s.now = append(s.now[:0], s.start...)
	for _, f := range t.facts {
		if p := f.pieces[0]; f.isLimit() && slices.Contains(pools, t.pieces[p].pool) {
			s.narrow(s.index[p], f.kinds, true)
		}
	}
	copy(s.start, s.now)
}

// solve reports whether more facts can hold. If so, now begins with faces that show it.
func (s *solver) solve(facts []fact) bool {
	copy(s.now, s.start)
	s.counts, s.budget, s.roles = append(s.counts[:s.known], facts...), solverBudget, s.roles[:0]
	return s.search()
}

func (s *solver) search() bool {
	s.budget--
	if s.budget < 0 || !s.propagate() || !s.match() {
		return false
	}
	off, v, isInside := s.findFault()
	if off == nil {
		return true
	}
	before := slices.Clone(s.now)
	s.narrow(v, off.kinds, !isInside)
	if s.search() {
		return true
	}
	// What failed for one piece would fail for each that is just like it.
	copy(s.now, before)
	s.findRoles()
	for _, p := range off.pieces {
		if u := s.index[p]; s.pools[u] == s.pools[v] && s.roles[u] == s.roles[v] && slices.Equal(s.domain(before, u), s.domain(before, v)) {
			s.narrow(u, off.kinds, isInside)
		}
	}
	return s.search()
}

func (s *solver) findRoles() {
	if len(s.roles) > 0 {
		return
	}
	s.roles = append(s.roles, make([]Digest, len(s.pieces))...)
	for i, f := range s.counts {
		for _, p := range f.pieces {
			s.roles[s.index[p]].Add(i)
		}
	}
}

func (s *solver) narrow(v int, kinds KindSet, inside bool) {
	domain := s.domain(s.now, v)
	for i := range domain {
		domain[i] &= side(kinds.word(i), inside)
	}
}

// sides reports whether a piece may be inside some kinds, and outside them.
func (s *solver) sides(v int, kinds KindSet) (inside, outside bool) {
	for i, word := range s.domain(s.now, v) {
		inside, outside = inside || word&kinds.word(i) != 0, outside || word&^kinds.word(i) != 0
	}
	return inside, outside
}

// propagate narrows the domains by each count that has no slack left.
func (s *solver) propagate() bool {
	for changed := true; changed; {
		changed = false
		for i := range s.counts {
			f, sure, open := &s.counts[i], 0, 0
			for _, p := range f.pieces {
				switch inside, outside := s.sides(s.index[p], f.kinds); {
				case inside && outside:
					open++
				case inside:
					sure++
				}
			}
			if sure > f.most || sure+open < f.least {
				return false
			}
			if open == 0 || sure < f.most && sure+open > f.least {
				continue
			}
			changed = true
			for _, p := range f.pieces {
				if inside, outside := s.sides(s.index[p], f.kinds); inside && outside {
					s.narrow(s.index[p], f.kinds, sure < f.most)
				}
			}
		}
	}
	return true
}

// match gives each piece a face in its domain, if that can be done.
func (s *solver) match() bool {
	for v := range s.pieces {
		if s.may(v, s.now[v]) {
			continue
		}
		s.visited = append(s.visited[:0], make([]bool, len(s.pieces))...)
		if !s.passOn(v) {
			return false
		}
	}
	return true
}

// passOn swaps a face that a piece may not have along a chain of others, until one
// may have it, or was in need of another face anyway.
func (s *solver) passOn(v int) bool {
	faces := s.now
	s.visited[v] = true
	canGive := func(u int) bool { return !s.visited[u] && s.pools[u] == s.pools[v] && s.may(v, faces[u]) }
	for u := range s.pieces {
		if canGive(u) && (s.may(u, faces[v]) || !s.may(u, faces[u])) {
			faces[u], faces[v] = faces[v], faces[u]
			return true
		}
	}
	for u := range s.pieces {
		if canGive(u) {
			faces[u], faces[v] = faces[v], faces[u]
			if s.passOn(u) {
				return true
			}
			faces[u], faces[v] = faces[v], faces[u]
		}
	}
	return false
}

// findFault finds a count that is off, and a piece that could bring it closer, whose
// face is now inside its kinds or outside them.
func (s *solver) findFault() (off *fact, v int, isInside bool) {
	for i := len(s.counts) - 1; i >= 0; i-- {
		f, n := &s.counts[i], 0
		for _, p := range f.pieces {
			if f.kinds.Has(Kind(s.now[s.index[p]])) {
				n++
			}
		}
		if f.least <= n && n <= f.most {
			continue
		}
		for _, p := range f.pieces {
			v, isInside = s.index[p], n > f.most
			if inside, outside := s.sides(v, f.kinds); inside && outside && f.kinds.Has(Kind(s.now[v])) == isInside {
				return f, v, isInside
			}
		}
	}
	return nil, 0, false
}
