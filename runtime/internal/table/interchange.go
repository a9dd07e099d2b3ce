package table

import "slices"

// MakeInterchangeable lets the first of some pieces stand for any of them, so that an unknown
// choice among them needs no guess: all become unbound, with facts that keep what
// was known of them as a whole. It does nothing unless that is exact.
//
// Say that a hand holds a known ace and two unknown cards, and that one is stolen.
// Guessing would split the search: the ace, or not. Instead all three become unknown,
// with the fact that at least one is an ace, and the thief takes the first. Whoever
// later plays the ace decides where it was.
func (t *Table) MakeInterchangeable(pieces []Piece) {
	if t.canInterchange(pieces) {
		t.makeInterchangeable(pieces)
	}
}

func (t *Table) canInterchange(pieces []Piece) bool {
	if t.Search == nil || t.Search.Eager || !slices.ContainsFunc(pieces, func(p Piece) bool { return !t.knownAlike(p, pieces[0]) }) || !t.areAnonymous(pieces) {
		return false
	}
	unbound := t.unboundOf(pieces)
	if slices.ContainsFunc(unbound, func(p Piece) bool { return t.pieces[p].pool != t.pieces[unbound[0]].pool }) {
		return false
	}
	return t.isClosedPool(unbound) || !slices.ContainsFunc(unbound, func(p Piece) bool { return !t.factsAgreeOn(p, unbound[0]) })
}

func (t *Table) makeInterchangeable(pieces []Piece) {
	t.Changes++
	if t.hasWitness() {
		t.Search.Witness.Interchanging(pieces)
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

// BindWholePool binds the unbound pieces of a hand that holds all of their pool, since
// it makes no difference which is which. If a hand holds the last two cards of a deck, an
// ace and a king, then either may be called the ace.
func (t *Table) BindWholePool(pieces []Piece) {
	if t.Search == nil {
		return
	}
	if unbound := t.unboundOf(pieces); t.isClosedPool(unbound) && t.areAnonymous(unbound) {
		t.Changes++
		t.bindAsTheyStand(unbound)
	}
}

// areAnonymous reports that pieces lie in one hand, and differ only in their faces.
func (t *Table) areAnonymous(pieces []Piece) bool {
	for _, p := range pieces {
		if t.Search.isReferredTo(p) || !t.differOnlyInFace(p, pieces[0]) || t.isInField(p) {
			return false
		}
	}
	return true
}
