package table

// longHand is the length from which a hand is not searched from its end.
const longHand = 256

// sortedSpot finds the neighbours between which a piece goes in a hand: after the
// last one that does not sort behind it. Either may be None.
func (t *Table) sortedSpot(p Piece, hand Place) (after, before Piece) {
	order := t.handOrder(p)
	after, before = t.chains[hand].tail, None
	if t.chains[hand].count >= longHand && t.handOrder(after) > order {
		after = t.probeBehind(hand, order)
	}
	for after != None && t.handOrder(after) > order {
		before = t.firstAtRest(after)
		after = t.pieces[before].prev
	}
	return after, before
}

// probeBehind looks at a spread of all pieces for the earliest one in a hand that sorts
// behind an order, so that the walk from there is short. The hand's last piece must be such a one.
func (t *Table) probeBehind(hand Place, order Kind) Piece {
	best := t.chains[hand].tail
	for q := Piece(0); int(q) < len(t.pieces); q += Piece(1 + len(t.pieces)/longHand) {
		if own := t.handOrder(q); t.pieces[q].place == hand && own > order && own < t.handOrder(best) && t.isLinked(q) {
			best = q
		}
	}
	return best
}

// isLinked is false for a piece that is being moved, and still names its old place.
func (t *Table) isLinked(p Piece) bool {
	it := &t.pieces[p]
	if it.prev == None {
		return t.chains[it.place].head == p
	}
	return t.pieces[it.prev].next == p
}

// firstOfItsKind is the first piece in p's hand that sorts as p does.
func (t *Table) firstOfItsKind(p Piece) Piece {
	for prev := t.pieces[p].prev; prev != None && t.handOrder(prev) == t.handOrder(p); prev = t.pieces[p].prev {
		p = t.firstAtRest(prev)
	}
	return p
}

// CopiesAfter counts the pieces at the head of a list that are Alike to a bound one in a hand.
func (t *Table) CopiesAfter(p Piece, list []Piece) int {
	first, pieces := &t.pieces[p], t.pieces
	if first.pool != 0 {
		return 0
	}
	hasFields := len(t.pieceVariables) > 0
	for n, q := range list {
		if it := &pieces[q]; it.kind != first.kind || it.pool != 0 || it.owner != first.owner || it.place != first.place || hasFields && !t.differOnlyInFace(p, q) {
			return n
		}
	}
	return len(list)
}

func (t *Table) inHand(p Piece) bool { return t.Spot(t.pieces[p].place).Shape == Hand }

// handOrder sorts a hand by kind, so that it holds no trace of what came when.
func (t *Table) handOrder(p Piece) Kind {
	if t.pieces[p].pool != 0 {
		return Kind(t.Kinds)
	}
	return t.pieces[p].kind
}
