package table

// Pick returns the outcome that a ticket wins when the outcomes of Odds are laid end
// to end, each as long as its weight. It calls ticket once, with their total length.
func (lot *Lot) Pick(ticket func(total int) int) int {
	if t := lot.table; lot.Piece != None && len(t.facts) == 0 {
		return t.pickFromPool(t.pieces[lot.Piece].pool, ticket)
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

// pickFromPool is Pick for the common draw, without listing the odds.
func (t *Table) pickFromPool(pool int32, ticket func(total int) int) int {
	t.tally = append(t.tally[:0], make([]int32, t.Kinds)...)
	pieces, tally, total := t.pieces, t.tally, 0
	for i := range pieces {
		if it := &pieces[i]; it.pool == pool {
			tally[it.kind]++
			total++
		}
	}
	left := int32(ticket(total))
	for kind, copies := range tally {
		left -= copies
		if left < 0 {
			return kind
		}
	}
	return None
}
