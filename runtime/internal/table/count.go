package table

import "slices"

// These serve the commonest queries of scripts. They look only at faces that are
// Certain, and report false on meeting another or a whole growing board, which is then for Count or AtLeast.

// CountUpTo counts a place's pieces of some kinds, and stops once there are enough.
func (t *Table) CountUpTo(enough int, place Place, kinds *KindSet) (count int, certain bool) {
	if t.isTraced() {
		return 0, false
	}
	if uint(place) >= uint(len(t.chains)) || t.Places[place].Shape == Board || t.origin != nil {
		return t.countAnywhere(enough, place, kinds)
	}
	// Nearly every count is of one short chain. With no calls, this loop keeps to registers.
	pieces, set := t.pieces, *kinds
	for p := t.chains[place].head; uint(p) < uint(len(pieces)); p = pieces[p].next {
		it := &pieces[p]
		if it.pool != 0 || it.undrawn || it.guessed {
			return 0, false
		}
		if set.Has(it.kind) {
			if count++; count >= enough {
				return enough, true
			}
		}
	}
	return count, true
}

// countAnywhere is CountUpTo for boards and heaps too.
func (t *Table) countAnywhere(enough int, place Place, kinds *KindSet) (count int, certain bool) {
	pieces, set := t.pieces, *kinds
	part, last := t.Parts(place)
	if part > last {
		return 0, t.Len(place) == 0
	}
	for ; part <= last; part++ {
		for p := t.First(part); p != None; {
			it := &pieces[p]
			if it.pool != 0 || it.undrawn || it.guessed {
				return 0, false
			}
			copies := 1
			if it.heap != 0 {
				last := t.LastAtRest(p)
				copies, it = 1+int(last-p), &pieces[last]
			}
			if set.Has(it.kind) {
				count += copies
				if count >= enough {
					return enough, true
				}
			}
			p = it.next
		}
	}
	return count, true
}

// AppendUpTo is CountUpTo for the pieces themselves, which it appends to an empty list.
func (t *Table) AppendUpTo(enough int, to []Piece, place Place, kinds *KindSet) (found []Piece, certain bool) {
	part, last := t.Parts(place)
	if part > last {
		return to, t.Len(place) == 0
	}
	p := t.First(part)
	for pieces := t.pieces; ; p = t.chains[part].head {
		for uint(p) < uint(len(pieces)) && len(to) < enough {
			it := &pieces[p]
			if it.pool != 0 || it.undrawn || it.guessed {
				return nil, false
			}
			if kinds == nil || kinds.Has(it.kind) {
				to = append(to, p)
			} else if it.heap != 0 {
				it = &pieces[t.LastAtRest(p)]
			}
			p = it.next
		}
		if part++; part > last {
			return to, true
		}
	}
}

// EmptyCells appends a board's cells that hold nothing. It writes every cell and keeps
// the empty ones, since a processor cannot foresee a branch on which those are.
func (t *Table) EmptyCells(to []Value, board Place) []Value {
	first, last := t.Parts(board)
	cells := t.chains[first : last+1]
	kept := len(to)
	to = slices.Grow(to, len(cells))[:kept+len(cells)]
	for i := range cells {
		to[kept] = PlaceOf(first + Place(i))
		if cells[i].count == 0 {
			kept++
		}
	}
	return to[:kept]
}

// NoteRead tells OnRead of some pieces.
func (t *Table) NoteRead(pieces ...Piece) {
	for i := 0; t.OnRead != nil && i < len(pieces); i++ {
		t.OnRead(pieces[i])
	}
}

// NoteSifted tells OnRead of all the pieces in a place, if a filter has gone through them.
func (t *Table) NoteSifted(place Place, kinds *KindSet) {
	if t.OnRead != nil && kinds != nil {
		t.NoteRead(t.Contents(nil, place)...)
	}
}
