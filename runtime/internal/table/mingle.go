package table

import "slices"

// Mingle lets the first of some pieces stand for any of them, so that an unknown
// choice among them needs no guess: all become unbound, with facts that keep what
// was known of them as a whole. It does nothing unless that is exact.
//
// Say that a hand holds a known ace and two unknown cards, and that one is stolen.
// Guessing would split the search: the ace, or not. Mingled, all three are unknown,
// with the fact that at least one is an ace, and the thief takes the first. Whoever
// later plays the ace settles it.
func (t *Table) Mingle(pieces []Piece) {
	if t.canMingle(pieces) {
		t.mingle(pieces)
	}
}

func (t *Table) canMingle(pieces []Piece) bool {
	if t.Search == nil || t.Search.Eager || !slices.ContainsFunc(pieces, func(p Piece) bool { return !t.lookAlike(p, pieces[0]) }) || !t.areAnonymous(pieces) {
		return false
	}
	unbound := t.unboundOf(pieces)
	if slices.ContainsFunc(unbound, func(p Piece) bool { return t.pieces[p].pool != t.pieces[unbound[0]].pool }) {
		return false
	}
	return t.isClosedPool(unbound) || !slices.ContainsFunc(unbound, func(p Piece) bool { return !t.factsAgreeOn(p, unbound[0]) })
}

func (t *Table) mingle(pieces []Piece) {
	t.Changes++
	if t.hasWitness() {
		t.Search.Witness.Mingling(pieces)
	}
	unbound := t.unboundOf(pieces)
	if len(unbound) == 0 || t.isClosedPool(unbound) {
		t.bindAsTheyStand(unbound)
		t.pools++
		t.unbind(pieces, t.pools)
		return
	}
	known := slices.DeleteFunc(slices.Clone(pieces), func(p Piece) bool { return t.pieces[p].pool != 0 })
	isAffected := func(f fact) bool { return slices.ContainsFunc(unbound, f.mentions) }
	facts := slices.DeleteFunc(slices.Clone(t.facts), isAffected)
	for _, f := range t.facts {
		if !f.mentions(unbound[0]) {
			continue
		}
		if f.isLimit() {
			f = fact{unbound, f.kinds, len(unbound), len(unbound)}
		}
		n := t.matches(known, f.kinds)
		facts = t.withFact(facts, fact{slices.Concat(f.pieces, known), f.kinds, f.least + n, f.most + n})
	}
	for i, p := range known {
		if kinds := OneKind(t.pieces[p].kind); t.matches(known[:i], kinds) == 0 {
			facts = t.withFact(facts, fact{slices.Clone(pieces), kinds, t.matches(known, kinds), len(pieces)})
		}
	}
	t.facts = facts
	t.unbind(known, t.pieces[unbound[0]].pool)
}

// Settle binds the unbound pieces of a hand that holds all of their pool, since
// it makes no difference which is which.
func (t *Table) Settle(pieces []Piece) {
	if t.Search == nil {
		return
	}
	if unbound := t.unboundOf(pieces); t.isClosedPool(unbound) && t.areAnonymous(unbound) {
		t.Changes++
		t.bindAsTheyStand(unbound)
	}
}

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

// areAnonymous reports that pieces lie in one hand, and differ only in their faces.
func (t *Table) areAnonymous(pieces []Piece) bool {
	for _, p := range pieces {
		if t.Search.holds(p) || !t.lieAlike(p, pieces[0]) || t.isInField(p) {
			return false
		}
	}
	return true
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

// Forget drops every fact, and unbinds each piece that is hidden or in a pile,
// into one pool for each home. The table then stands for more deals than before,
// so what is impossible on it was impossible before. No script may hold a piece.
func (t *Table) Forget(home func(*Table, Piece) Place) {
	homes := map[int32]Place{}
	for p, it := range t.pieces {
		if it.pool == 0 {
			continue
		}
		own := home(t, Piece(p))
		if other, met := homes[it.pool]; own == None || met && other != own {
			return
		}
		homes[it.pool] = own
	}
	t.Changes++
	t.facts = nil
	for p, it := range t.pieces {
		spot := t.Spot(it.place)
		onShow := it.up || spot.Seen&t.Seated() == t.Seated() && spot.Shape != Pile
		if own := home(t, Piece(p)); own != None && (it.pool != 0 || !onShow && it.place != Limbo) {
			t.unbind([]Piece{Piece(p)}, -1-int32(own))
		}
	}
}

// shuffleForgetfully adds known pieces to the pool of the others, on a table
// that need not remember what a pile holds.
func (t *Table) shuffleForgetfully(pieces []Piece) bool {
	if t.Search == nil || !t.Search.Forgetful {
		return false
	}
	unbound := t.unboundOf(pieces)
	if len(unbound) == 0 || slices.ContainsFunc(unbound, func(p Piece) bool { return t.pieces[p].pool != t.pieces[unbound[0]].pool }) {
		return false
	}
	t.facts = nil
	t.unbind(pieces, t.pieces[unbound[0]].pool)
	return true
}
