package table

import (
	"slices"
)

// The unknown cards of a hand can stand for each other only while nothing refers to one.
// A script draws a card, asks for a move, and then turns up the card that it drew. If the
// move says "play 7", it matters whether the 7 was that card or another. So the table
// notes each piece that a script is handed, until the step ends.

// Alike reports that two pieces lie in one hand and that nothing tells them apart.
func (t *Table) Alike(p, q Piece) bool {
	return t.knownAlike(p, q) && (t.pieces[p].pool == 0 || p == q || !t.isSingledOut(p) && !t.isSingledOut(q))
}

// knownAlike reports that the same is known of two pieces of a hand. A script may still refer to one.
func (t *Table) knownAlike(p, q Piece) bool {
	a, b := &t.pieces[p], &t.pieces[q]
	return a.pool == b.pool && (a.pool != 0 || a.kind == b.kind) && t.differOnlyInFace(p, q) && (a.pool == 0 || t.factsAgreeOn(p, q))
}

// differOnlyInFace reports that two pieces lie in one hand, with the same owner and fields.
func (t *Table) differOnlyInFace(p, q Piece) bool {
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

// isSingledOut reports that a step or a field may refer to an unbound piece.
func (t *Table) isSingledOut(p Piece) bool { return t.givenToStep.has(p) || t.isInField(p) }

func (t *Table) isInField(p Piece) bool {
	for i := range t.Variables {
		v := &t.Variables[i]
		if v.Type != PieceRef && v.Type != Any {
			continue
		}
		for holder := t.nextHolding(v, 0, p); holder != None; holder = t.nextHolding(v, holder+1, p) {
			if slices.Contains(t.Get(v, holder).Pieces(nil), p) {
				return true
			}
		}
	}
	return false
}

// standsFor reports that two pieces of a hand would be as good as each other, if they were of one kind.
func (t *Table) standsFor(p, q Piece) bool {
	return t.differOnlyInFace(p, q) && !t.isInField(p) && !t.isInField(q)
}

// NoteGivenToStep is NoteReferredTo for a piece that a step is given, and may keep until it ends. What a
// step is given is the same in a rerun, so guesses may depend on it.
func (t *Table) NoteGivenToStep(p Piece) {
	if t.pieces[p].pool != 0 {
		t.givenToStep.add(p)
	}
}

// NeedsNoNote reports that Stir, NoteReferredTo and NoteGivenToStep would do nothing for a piece.
func (t *Table) NeedsNoNote(p Piece) bool {
	return uint(p) < uint(len(t.pieces)) && t.pieces[p].pool == 0 && t.origin == nil && t.Search == nil
}

// NoteReferredTo notes that a script or an answer refers to a piece, so that it may no
// longer trade faces with others.
func (t *Table) NoteReferredTo(p Piece) {
	if t.Search != nil {
		t.Search.referredTo.add(p)
	}
}

func (s *Search) isReferredTo(p Piece) bool { return s.referredTo.has(p) }

// BeginStep is called before each step, when no script holds a piece.
func (t *Table) BeginStep() {
	t.played, t.givenToStep = true, pieceBits{}
	if t.Search != nil {
		t.Search.referredTo = pieceBits{}
		t.Search.CellsKept |= t.cellsKept
	}
}

// pieceBits is a set of pieces. They share bits, which errs on the safe side.
type pieceBits [4]uint64

func (b *pieceBits) add(p Piece) { b[p>>6&3] |= 1 << (p & 63) }

func (b *pieceBits) has(p Piece) bool { return b[p>>6&3]&(1<<(p&63)) != 0 }
