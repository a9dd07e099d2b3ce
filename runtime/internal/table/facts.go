package table

import "slices"

// fact says how many of some unbound pieces are of certain kinds.
//
// A state's facts are kept in a standard form. One about a single piece is its limit:
// the kinds that it may still be. A piece has at most one. "None of these is red" and
// "all of these are red" become limits, and a fact that another implies is dropped.
type fact struct {
	pieces      []Piece
	kinds       KindSet
	least, most int
}

func isOf(p Piece, kinds KindSet) fact { return fact{[]Piece{p}, kinds, 1, 1} }

func (f *fact) mentions(p Piece) bool { return slices.Contains(f.pieces, p) }
func (f *fact) isLimit() bool         { return len(f.pieces) == 1 }

// bounds gives the counts that f leaves possible for another fact of the same kinds.
// If at most 2 of a, b, c are red, then at most 3 of a, b, c, d are.
func (f *fact) bounds(other *fact) (least, most int) {
	shared := 0
	for _, p := range other.pieces {
		if f.mentions(p) {
			shared++
		}
	}
	return max(0, f.least-(len(f.pieces)-shared)), min(f.most, shared) + len(other.pieces) - shared
}

func (f *fact) implies(other *fact) bool {
	if !f.kinds.equal(other.kinds) {
		return false
	}
	least, most := f.bounds(other)
	return least >= other.least && most <= other.most
}

func (f *fact) contradicts(other *fact) bool {
	if !f.kinds.equal(other.kinds) {
		return false
	}
	least, most := f.bounds(other)
	return least > other.most || most < other.least
}

// limitOf is the fact that limits a piece, or nil.
func (s *State) limitOf(p Piece) *fact {
	for i := range s.facts {
		if f := &s.facts[i]; f.isLimit() && f.pieces[0] == p {
			return f
		}
	}
	return nil
}

// withFact adds a fact to a list that nothing else shares, in the standard form.
func (l *Layout) withFact(facts []fact, f fact) []fact {
	switch {
	case f.least <= 0 && f.most >= len(f.pieces):
		return facts
	case f.most == 0 || f.least == len(f.pieces):
		for _, p := range f.pieces {
			facts = l.withLimit(facts, p, f.kinds, f.most > 0)
		}
		return facts
	}
	for i := range facts {
		if !facts[i].isLimit() && facts[i].implies(&f) {
			return facts
		}
	}
	return append(slices.DeleteFunc(facts, func(known fact) bool { return !known.isLimit() && f.implies(&known) }), f)
}

// withLimit keeps a piece inside some kinds, or outside them.
func (l *Layout) withLimit(facts []fact, p Piece, kinds KindSet, inside bool) []fact {
	allowed := KindSet{one: None, bits: make([]uint64, l.kindWords())}
	at := slices.IndexFunc(facts, func(f fact) bool { return f.isLimit() && f.pieces[0] == p })
	for i := range allowed.bits {
		allowed.bits[i] = side(kinds.word(i), inside)
		if at >= 0 {
			allowed.bits[i] &= facts[at].kinds.word(i)
		}
	}
	if at < 0 {
		return append(facts, isOf(p, allowed))
	}
	facts[at].kinds = allowed
	return facts
}

// assume commits to facts that are possible together.
func (t *Table) assume(facts ...fact) {
	t.Changes++
	t.arrangeFor(facts)
	known := slices.Clone(t.facts)
	for _, f := range facts {
		known = t.withFact(known, f)
	}
	t.facts = known
}

// Bind gives an unbound piece a face that it could have.
func (t *Table) Bind(p Piece, kind Kind) {
	t.Changes++
	if len(t.facts) == 0 {
		t.swapFaces(p, t.standInFor(p, kind))
		t.pieces[p].pool = 0
	} else {
		t.arrangeFor([]fact{isOf(p, OneKind(kind))})
		t.pieces[p].pool = 0
		t.dropSettledFacts()
	}
	if t.inHand(p) {
		t.unlink(p)
		t.link(p, t.PlaceOf(p), None)
	}
}

func (t *Table) swapFaces(p, q Piece) {
	t.pieces[p].kind, t.pieces[q].kind = t.pieces[q].kind, t.pieces[p].kind
}

func (t *Table) isMentioned(p Piece) bool {
	for i := range t.facts {
		if t.facts[i].mentions(p) {
			return true
		}
	}
	return false
}

// factsAgreeOn reports that the facts say the same of two pieces.
func (t *Table) factsAgreeOn(p, q Piece) bool {
	for i := range t.facts {
		if f := &t.facts[i]; !f.isLimit() && f.mentions(p) != f.mentions(q) {
			return false
		}
	}
	a, b := t.limitOf(p), t.limitOf(q)
	return a == b || a != nil && b != nil && a.kinds.equal(b.kinds)
}

// dropSettledFacts takes bound pieces out of the facts, and drops the facts
// that then say nothing.
func (t *Table) dropSettledFacts() {
	isBound := func(p Piece) bool { return t.pieces[p].pool == 0 }
	isTouched := func(f fact) bool { return slices.ContainsFunc(f.pieces, isBound) }
	if !slices.ContainsFunc(t.facts, isTouched) {
		return
	}
	kept := slices.DeleteFunc(slices.Clone(t.facts), isTouched)
	for _, f := range t.facts {
		if !isTouched(f) {
			continue
		}
		for _, p := range f.pieces {
			if isBound(p) && f.kinds.Has(t.pieces[p].kind) {
				f.least, f.most = f.least-1, f.most-1
			}
		}
		f.pieces = slices.DeleteFunc(slices.Clone(f.pieces), isBound)
		kept = t.withFact(kept, f)
	}
	t.facts = kept
}

// matches counts the pieces whose faces or stand-ins are of some kinds.
func (t *Table) matches(pieces []Piece, kinds KindSet) (n int) {
	for _, p := range pieces {
		if kinds.Has(t.pieces[p].kind) {
			n++
		}
	}
	return n
}

func (t *Table) standInsShow(facts []fact) bool {
	for _, f := range facts {
		if n := t.matches(f.pieces, f.kinds); n < f.least || n > f.most {
			return false
		}
	}
	return true
}
