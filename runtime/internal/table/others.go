package table

import "slices"

// forgetOthersLearning is forgetOthers for a game in which seats learn in secret. The others
// keep only what was learnt openly. Nor do they come to know a face that the seat sees outside
// a hand and they do not, such as its role: for them it joins the unknown pieces of its zone.
func (t *Table) forgetOthersLearning(hidden *Hidden) {
	seat := hidden.seat
	blind := make([]Seats, len(t.pieces))
	for p := range Piece(len(t.pieces)) {
		if seers := t.Seers(p); seers.Has(seat) && !t.inHand(p) {
			blind[p] = t.Seated() &^ seers
		}
	}
	t.forgetOthers(seat)
	for p := range Piece(len(t.pieces)) {
		if blind[p] == 0 {
			continue
		}
		zone := t.Spot(t.PlaceOf(p)).Zone
		if at := slices.IndexFunc(hidden.pieces, func(q Piece) bool { return t.Spot(t.PlaceOf(q)).Zone == zone }); at >= 0 {
			for other := range blind[p].All {
				*t.mark(other, p) = *t.mark(seat, hidden.pieces[at])
			}
		}
	}
	if t.learnt != nil {
		own := t.learnt[seat]
		t.learnt = slices.Repeat([]learning{t.learnt[t.common()]}, len(t.learnt))
		t.learnt[seat] = own
	}
}

// restoreSeenValues gives hidden variables the values that a seat last learnt.
func (t *Table) restoreSeenValues(seat int) {
	for _, seen := range t.learningOf(seat).values {
		t.store(seen.variable, seen.holder, seen.value)
	}
}
