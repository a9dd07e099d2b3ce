package table

import "math"

// Pick returns the outcome that a ticket wins when the outcomes of Odds are laid end
// to end, each as long as its weight: of three aces and a king, tickets 0 to 2 win an ace.
// Seeded games rest on this order. It calls ticket once, with their total length.
func (lot *Lot) Pick(ticket func(total int) int) int {
	if t := lot.table; lot.Piece != None && len(t.facts) == 0 && !t.scattered {
		return lot.pickFromPool(ticket)
	}
	var few [16]Odds
	all, total := lot.Odds(few[:0]), 0
	for _, odds := range all {
		total += odds.Weight
	}
	left := ticket(total)
	for _, odds := range all {
		left -= odds.Weight
		if left < 0 {
			return odds.Outcome
		}
	}
	return None
}

// pickFromPool is Pick for the common draw, off a pile that holds the whole pool. It notes
// which piece holds the outcome, which spares Decide a search.
func (lot *Lot) pickFromPool(ticket func(total int) int) int {
	t := lot.table
	t.tally = append(t.tally[:0], make([]int32, 2*t.Kinds)...)
	// The lowest piece of each kind is counted down from the top, so that zero means none.
	pieces, copies := t.pieces, t.tally[:t.Kinds]
	firsts := t.tally[t.Kinds:][:len(copies)]
	pool, total := pieces[lot.Piece].pool, 0
	for p := t.First(t.PlaceOf(lot.Piece)); uint(p) < uint(len(pieces)); {
		it := &pieces[p]
		if kind := it.kind; it.pool == pool {
			firsts[kind] = max(firsts[kind], math.MaxInt32-int32(p))
			copies[kind]++
			total++
		}
		p = it.next
	}
	left := int32(ticket(total))
	for kind, n := range copies {
		left -= n
		if left < 0 {
			lot.holder = Piece(math.MaxInt32 - firsts[kind])
			return kind
		}
	}
	return None
}

// bindDrawn is Bind for the piece of the latest lot, which lies in a pile.
func (t *Table) bindDrawn(p Piece, kind Kind) {
	holder := t.lot.holder
	if holder == None || t.pieces[holder].kind != kind {
		t.Bind(p, kind)
		return
	}
	t.Changes++
	t.swapFaces(p, holder)
	t.pieces[p].pool = 0
}
