package table

import "slices"

// Forget lets the judge prove a fault without a search. If a move is illegal even on a table
// where any hidden card may be any card of its deck, then no deal makes it legal.
//
// It drops every fact, and unbinds each piece that is hidden or in a pile,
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
