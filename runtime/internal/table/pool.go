package table

import "slices"

func (t *Table) unboundOf(pieces []Piece) (unbound []Piece) {
	for _, p := range pieces {
		if t.pieces[p].pool != 0 {
			unbound = append(unbound, p)
		}
	}
	return unbound
}

// isClosedPool reports that unbound pieces are all of one pool, and that no fact
// ties them to others.
func (t *Table) isClosedPool(unbound []Piece) bool {
	if len(unbound) == 0 {
		return false
	}
	pool := t.pieces[unbound[0]].pool
	inside := func(p Piece) bool { return t.pieces[p].pool == pool }
	outside := func(p Piece) bool { return !inside(p) }
	return !slices.ContainsFunc(unbound, outside) && len(t.wholePools(unbound)) == 1 &&
		!slices.ContainsFunc(t.facts, func(f fact) bool {
			return slices.ContainsFunc(f.pieces, inside) && slices.ContainsFunc(f.pieces, outside)
		})
}

func (t *Table) bindAsTheyStand(pieces []Piece) {
	t.unbind(pieces, 0)
	t.dropSettledFacts()
}

// unbind puts pieces in a pool, or for 0 in none, and keeps their hands sorted.
func (t *Table) unbind(pieces []Piece, pool int32) {
	t.scattered = true
	for _, p := range pieces {
		t.Stir(p)
		t.pieces[p].pool, t.pieces[p].guessed = pool, false
		if t.inHand(p) {
			t.unlink(p)
			t.link(p, t.PlaceOf(p), None)
		}
	}
}

// IsUndrawn reports that a piece is shuffled and chance has not been asked about it.
func (s *State) IsUndrawn(p Piece) bool { return s.pieces[p].undrawn }

// Peek is a piece's kind, or None while it is unbound. It never guesses.
func (s *State) Peek(p Piece) Kind {
	if s.pieces[p].pool != 0 {
		return None
	}
	return s.pieces[p].kind
}

// HasUnknowns reports whether a piece has left its pile without a face.
func (s *State) HasUnknowns() bool {
	return slices.ContainsFunc(s.pieces, func(it piece) bool { return it.pool != 0 && !it.undrawn })
}

// CouldBeUnknown reports whether an unbound piece, a seat's or nobody's, may be of a kind.
func (s *State) CouldBeUnknown(kind Kind, seat int) bool {
	return slices.ContainsFunc(s.pieces, func(it piece) bool {
		return it.pool != 0 && it.kind == kind && (int(it.owner) == seat || it.owner == NoSeat)
	})
}

// poolKinds lists the kinds in a piece's pool, each once, in order.
func (t *Table) poolKinds(p Piece) []Kind {
	var kinds []Kind
	for _, it := range t.pieces {
		if it.pool == t.pieces[p].pool {
			kinds = append(kinds, it.kind)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// wholePools lists the pools of which every piece is among these.
func (t *Table) wholePools(pieces []Piece) (whole []int32) {
	var few [4]int32
	met := few[:0]
	for _, p := range pieces {
		pool := t.pieces[p].pool
		if pool == 0 || slices.Contains(met, pool) {
			continue
		}
		met = append(met, pool)
		outside := 0
		for from, to := range t.stirred {
			for q := from; q < to; q++ {
				if t.pieces[q].pool == pool {
					outside++
				}
			}
		}
		for _, q := range pieces {
			if t.pieces[q].pool == pool {
				outside--
			}
		}
		if outside == 0 {
			whole = append(whole, pool)
		}
	}
	return whole
}

func (t *Table) couldBe(p Piece, kind Kind) bool {
	if held := t.standInFor(p, kind) != None; !held || len(t.facts) == 0 {
		return held
	}
	q := t.inquire([]Piece{p})
	return q.allows(isOf(p, OneKind(kind)))
}

// PoolHolds reports whether an unbound piece's pool holds a kind, whatever the facts say of that piece.
func (t *Table) PoolHolds(p Piece, kind Kind) bool {
	return t.pieces[p].pool != 0 && t.standInFor(p, kind) != None
}

// CouldGive reports whether a pile's undrawn pieces could include all of some kinds,
// each as often as it is listed.
func (t *Table) CouldGive(pile Place, kinds []Kind) bool {
	undrawn := slices.DeleteFunc(t.Contents(nil, pile), func(p Piece) bool { return !t.IsUndrawn(p) })
	var facts []fact
	for _, kind := range kinds {
		if at := slices.IndexFunc(facts, func(f fact) bool { return f.kinds.Has(kind) }); at >= 0 {
			facts[at].least++
		} else {
			facts = append(facts, fact{undrawn, OneKind(kind), 1, len(undrawn)})
		}
	}
	q := t.inquire(undrawn)
	return len(kinds) <= len(undrawn) && (q.allows(facts...) || q.unsure)
}

// standInFor finds the piece of p's pool that holds a kind, or None.
func (t *Table) standInFor(p Piece, kind Kind) Piece {
	pool := t.pieces[p].pool
	if pool == 0 {
		return Piece(slices.IndexFunc(t.pieces, func(it piece) bool { return it.kind == kind && it.pool == 0 }))
	}
	for from, to := range t.stirred {
		for q := from; q < to; q++ {
			if t.pieces[q].kind == kind && t.pieces[q].pool == pool {
				return q
			}
		}
	}
	return None
}

// StandIn is a piece's kind, or if it is unbound a kind that it could have. All
// the stand-ins of one state agree with each other and with the facts.
func (s *State) StandIn(p Piece) Kind { return s.pieces[p].kind }
