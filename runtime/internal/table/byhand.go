package table

import "slices"

// Claim finds a piece of a kind without asking chance, for a record that sets a
// position. It returns None if there is none.
func (t *Table) Claim(pieces []Piece, kind Kind) Piece {
	if i := slices.IndexFunc(pieces, func(p Piece) bool { return t.Peek(p) == kind }); i >= 0 {
		return pieces[i]
	}
	for _, p := range pieces {
		if t.pieces[p].pool != 0 && t.couldBe(p, kind) {
			t.Bind(p, kind)
			t.pieces[p].undrawn = false
			return p
		}
	}
	return None
}

// PutBack returns a piece to a shuffled pile as if it had never been drawn.
func (t *Table) PutBack(p Piece, pile Place) {
	t.Place(p, pile)
	t.facts = slices.DeleteFunc(slices.Clone(t.facts), func(f fact) bool { return f.mentions(p) })
	undrawn := slices.DeleteFunc(t.Contents(nil, pile), func(q Piece) bool { return !t.pieces[q].undrawn })
	it := &t.pieces[p]
	switch {
	case it.pool != 0:
	case len(undrawn) > 0:
		it.pool = t.pieces[undrawn[0]].pool
	default:
		t.pools++
		it.pool = t.pools
	}
	it.undrawn, it.guessed = true, false
	t.resetFields(p)
	for seat := range t.Players {
		t.mix(seat, append(undrawn, p))
	}
	t.mixClues(append(undrawn, p), Everyone)
}

// Place moves a piece to the end of a place without asking chance. A shuffled
// piece comes out unbound.
func (t *Table) Place(p Piece, to Place) {
	t.pieces[p].undrawn = false
	t.NoteOrder(t.PlaceOf(p))
	onSight := t.OnSight
	t.OnSight = nil // the set itself says what each seat sees
	defer func() { t.OnSight = onSight }()
	from := t.PlaceOf(p)
	t.moveAlone(p, to, Last)
	t.noteLeaving(p, from, to, false)
}
