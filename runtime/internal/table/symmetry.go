package table

import "slices"

// symmetry gives the zone of the pieces that a name may mean, if nothing but their
// places tells them and the other unbound ones apart. Otherwise the name itself
// looks at their order, and it gives no zone.
//
// Thirteen cards lie face down, and the notes say "take cat". Any of the thirteen may
// be the cat, and after a round there are 13! such guesses. But while no script and
// no line asks where a card lies, they all go on alike, and one is enough for a proof.
func (t *Table) symmetry(meant, unbound []Piece) Zones {
	if t.Search == nil || len(meant) == 0 || len(unbound) == 1 {
		return 0
	}
	if t.differOnlyInPlace(unbound) {
		return t.ZoneSet(t.PlaceOf(unbound[0]))
	}
	for _, p := range unbound {
		t.NoteOrder(t.PlaceOf(p))
	}
	return 0
}

// noteOrderOfCopies notes that it matters which copy comes first, if there may be two.
func (t *Table) noteOrderOfCopies(known Piece, among []Piece, kind Kind) {
	if t.Search == nil {
		return
	}
	for _, p := range among {
		if p != known && (t.Peek(p) == kind || t.Peek(p) == None && t.standInFor(p, kind) != None) {
			t.NoteOrder(t.PlaceOf(p))
		}
	}
}

func (t *Table) differOnlyInPlace(pieces []Piece) bool {
	first := &t.pieces[pieces[0]]
	for _, p := range pieces {
		it := &t.pieces[p]
		spot := t.Spot(it.place)
		if spot.Shape == Hand || spot.Shape == Cell && !spot.Single || t.ZoneOf(it.place) != t.ZoneOf(first.place) ||
			it.pool != first.pool || it.owner != first.owner || it.up != first.up || t.Search.isReferredTo(p) || !t.factsAgreeOn(p, pieces[0]) {
			return false
		}
		for _, v := range t.pieceVariables {
			own, other := t.Get(v, int(p)), t.Get(v, int(pieces[0]))
			areOwnCells := own.Equal(PlaceOf(it.place)) && other.Equal(PlaceOf(first.place))
			if !own.Equal(other) && !areOwnCells {
				return false
			}
		}
	}
	for set := range t.setValues {
		isOwnCell := set.variable.Scope == OfPiece && slices.Contains(pieces, Piece(set.holder)) && set.value.Equal(PlaceOf(t.PlaceOf(Piece(set.holder))))
		if !isOwnCell && t.pointsAt(set.value, pieces) {
			return false
		}
	}
	return true
}

// pointsAt reports whether a value names one of some pieces, or the cell that it lies on.
func (t *Table) pointsAt(v Value, pieces []Piece) bool {
	switch v.Type {
	case PieceRef:
		return slices.Contains(pieces, v.Piece())
	case PlaceRef:
		return t.Spot(v.Place()).Shape == Cell && slices.Contains(pieces, t.First(v.Place()))
	}
	return slices.ContainsFunc(v.Items(), func(item Value) bool { return t.pointsAt(item, pieces) })
}
