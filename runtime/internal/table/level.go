package table

// LevelHands makes all the pieces in each hand that a seat cannot see the same
// as its first. The position need not be a possible one: it serves tests in
// which it must not matter which of them a script is holding.
func (t *Table) LevelHands(seat int) {
	t.Changes++
	for place := range Place(len(t.Places)) {
		if spot := t.Spot(place); spot.Shape != Hand || spot.Seen.Has(seat) {
			continue
		}
		first := t.First(place)
		for p := first; p != None; p = t.Next(p) {
			t.Stir(p)
			t.pieces[p].kind, t.pieces[p].owner = t.pieces[first].kind, t.pieces[first].owner
			copy(t.marksOf(p), t.marksOf(first))
			for _, v := range t.pieceVariables {
				t.store(v, int(p), t.Get(v, int(first)))
			}
		}
	}
}
