package table

import (
	"iter"
	"slices"
)

// Copies yields the pieces that a record may mean by a kind, first copy first.
// It binds each unbound one that it yields.
func (t *Table) Copies(among []Piece, kind Kind) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		// In a hand, using a known copy leaves open all that guessing would.
		held := slices.ContainsFunc(among, func(p Piece) bool { return t.Peek(p) == kind && t.inHand(p) })
		for i, p := range among {
			if t.pieces[p].pool != 0 {
				if held && t.inHand(p) || !t.nameAs(p, among[i+1:], kind) {
					continue
				}
				held = held || t.inHand(p)
			}
			if t.pieces[p].kind == kind {
				t.pieces[p].guessed = false
				if !yield(p) {
					return
				}
			}
		}
	}
}

// FirstCopy is the first of Copies, or None.
func (t *Table) FirstCopy(among []Piece, kind Kind) Piece {
	for p := range t.Copies(among, kind) {
		return p
	}
	return None
}

// nameAs guesses whether an unbound piece is of a kind. In a hand it stands for
// all those like it.
func (t *Table) nameAs(p Piece, others []Piece, kind Kind) bool {
	class, isLast, copyFollows := []Piece{p}, true, false
	for _, q := range others {
		switch {
		case t.Alike(p, q):
			class = append(class, q)
		case t.Peek(q) == kind:
			isLast, copyFollows = false, copyFollows || !t.IsUp(q)
		case t.Peek(q) == None:
			isLast = false
		}
	}
	answers, options := t.answersToAtLeast(1, class, OneKind(kind))
	// Using a known copy leaves more unknown pieces for later moves to name.
	if !copyFollows {
		slices.Reverse(options)
	}
	if t.guess(Doubt{Options: options, Pieces: class, Source: None, Named: isLast, Which: true}) == 0 {
		if len(options) > 1 {
			t.assume(answers[0])
		}
		return false
	}
	if len(options) > 1 && !isLast && !t.inHand(p) {
		t.noteAssumption("is", class, OneKind(kind).Has)
	}
	t.Bind(p, kind)
	return true
}

func (t *Table) inHand(p Piece) bool { return t.Places[t.pieces[p].place].Shape == Hand }

// Alike reports that two pieces lie in one hand and that nothing tells them apart.
func (t *Table) Alike(p, q Piece) bool {
	a, b := &t.pieces[p], &t.pieces[q]
	return a.pool == b.pool && (a.pool != 0 || a.kind == b.kind) && t.lieAlike(p, q) &&
		(a.pool == 0 || !slices.ContainsFunc(t.facts, func(f fact) bool { return f.mentions(p) != f.mentions(q) }))
}

// lieAlike reports that two pieces lie in one hand, with the same owner and fields.
func (t *Table) lieAlike(p, q Piece) bool {
	if a, b := &t.pieces[p], &t.pieces[q]; a.place != b.place || a.owner != b.owner || !t.inHand(p) {
		return false
	}
	for _, v := range t.pieceVariables {
		if !t.Get(v, int(p)).Equal(t.Get(v, int(q))) {
			return false
		}
	}
	return true
}
