package table

// SeenPieces sums up the faces that a seat sees. It never rests on a piece's number,
// which differs between samples and could give a secret away.
func (r Reader) SeenPieces(seat int) (sum uint64) {
	t, viewer := r.table, Only(seat)
	pieces := t.pieces
	for p := Piece(0); int(p) < len(pieces); p++ {
		it, copies := &pieces[p], t.LastAtRest(p)+1-p
		p += copies - 1
		if !it.up && (it.undrawn || t.Spot(it.place).Seen&viewer == 0) || it.place == Limbo {
			continue
		}
		kind := it.kind
		if it.pool != 0 {
			kind = None
		}
		// A sum, so that the pieces' order does not count.
		sum += uint64(copies) * scramble(uint64(it.place)<<40+uint64(kind)<<8+uint64(it.owner))
	}
	return sum
}

// SeenVariables sums up the tracks and fields, of the game and of the players, that a
// seat sees. It leaves to sumOf the values that may be more than a number.
func (r Reader) SeenVariables(seat int, sumOf func(Reader, Value) uint64) (sum uint64) {
	t := r.table
	for i := range t.Variables {
		v := &t.Variables[i]
		if v.Scope == OfPiece {
			continue
		}
		for holder, slot := 0, v.base; holder < t.Holders(v); holder, slot = holder+1, slot+1 {
			switch {
			case v.Sight != SeenByAll && !v.Sight.Seats(holder).Has(seat):
			case v.boxed():
				sum = scramble(sum + sumOf(r, *t.boxes[slot]))
			case v.Type == PieceRef && t.numbers[slot] != None:
				sum = scramble(sum + sumOf(r, PieceOf(Piece(t.numbers[slot]))))
			default:
				sum = scramble(sum + uint64(t.numbers[slot]))
			}
		}
	}
	return sum
}
