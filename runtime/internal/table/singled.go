package table

import "slices"

// The unknown cards of a hand can stand for each other only while nothing refers to one.
// A script draws a card, asks for a move, and then turns up the card that it drew. If the
// move says "play 7", it matters whether the 7 was that card or another.

// Lend is Hold for a piece that a step is given, and may keep until it ends. What a
// step is given is the same in a rerun, so guesses may depend on it.
func (t *Table) Lend(p Piece) {
	if t.pieces[p].pool != 0 {
		t.lent.add(p)
	}
}

// NeedsNoNote reports that Stir, Hold and Lend would do nothing for a piece.
func (t *Table) NeedsNoNote(p Piece) bool {
	return uint(p) < uint(len(t.pieces)) && t.pieces[p].pool == 0 && t.origin == nil && t.Search == nil
}

// isSingledOut reports that a step or a field may refer to an unbound piece.
func (t *Table) isSingledOut(p Piece) bool { return t.lent.has(p) || t.isInField(p) }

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
	return t.lieAlike(p, q) && !t.isInField(p) && !t.isInField(q)
}

// AnyCopy guesses which piece a record means by the name of a known one in a hand. Copies
// lie in the order in which they came, and that is lost once a draw has been unknown. So
// it may be any that could be of that kind and differs in a field.
func (t *Table) AnyCopy(known Piece, among []Piece) Piece {
	if t.Search == nil || !t.scattered || !t.inHand(known) || t.Peek(known) == None {
		return known
	}
	kind, copies := t.Peek(known), []Piece{known}
	for _, p := range among {
		isUnbound := t.Peek(p) == None
		isLike := func(q Piece) bool {
			return p == q || t.standsFor(q, p) && (t.Peek(q) != None || isUnbound && t.Alike(p, q))
		}
		if t.PlaceOf(p) == t.PlaceOf(known) && (isUnbound || t.Peek(p) == kind) && !slices.ContainsFunc(copies, isLike) && (!isUnbound || t.couldBe(p, kind)) {
			copies = append(copies, p)
		}
	}
	p := Piece(t.guess(Doubt{About: AboutPick, Options: numbersOf(copies), Source: None, Which: true}))
	if t.Peek(p) == None {
		t.Bind(p, kind)
	}
	return p
}

// SortHandsOf is SortHand for the places of some pieces. It reports whether any needed it.
func (t *Table) SortHandsOf(pieces []Piece) (sorted bool) {
	for _, p := range pieces {
		if hand := t.PlaceOf(p); t.HoldsUnbound(hand) && t.Len(hand) > 1 {
			t.SortHand(hand)
			sorted = true
		}
	}
	return sorted
}
