package table

import "slices"

// bringToSight is called before a piece comes to lie where some seats see it. If it
// is undrawn they learn its face as chance's outcome, and otherwise as a sighting.
func (t *Table) bringToSight(p Piece, seen Seats) {
	if t.pieces[p].undrawn {
		t.Decide(p, seen)
	} else if seats := seen & t.Seated() &^ t.Seers(p); seats != 0 && t.OnSight != nil {
		t.sighted[0] = p
		t.sight(t.sighted[:], seats)
	}
}

// Reveal is Show to everyone, for faces that a move tells and no record of that move holds.
func (t *Table) Reveal(pieces []Piece) {
	t.showToSight(pieces, Everyone)
	t.MarkSeen(pieces, Everyone, false)
}

// showToSight is bringToSight for pieces that are shown where they lie. Those of one
// hand are one sighting, since nothing says which of them has which face.
func (t *Table) showToSight(pieces []Piece, to Seats) {
	for i, p := range pieces {
		if !t.inHand(p) {
			t.bringToSight(p, to)
			continue
		}
		isElsewhere := func(q Piece) bool { return t.PlaceOf(q) != t.PlaceOf(p) }
		seats := to & t.Seated() &^ t.Seers(p)
		if seats != 0 && t.OnSight != nil && !slices.ContainsFunc(pieces[:i], func(q Piece) bool { return !isElsewhere(q) }) {
			together := slices.DeleteFunc(slices.Clone(pieces[i:]), isElsewhere)
			t.noteShownFromHand(together)
			hadUnbound := len(t.unboundOf(together)) > 0
			t.sight(together, seats)
			if hadUnbound && len(together) == len(pieces) {
				// They are told in the order in which they now lie.
				slices.SortStableFunc(pieces, func(p, q Piece) int { return int(t.handOrder(p) - t.handOrder(q)) })
				return
			}
		}
	}
}

// sight binds pieces to the faces that a record says were seen, and tells OnSight.
func (t *Table) sight(pieces []Piece, seats Seats) {
	if slices.ContainsFunc(pieces, func(p Piece) bool { return t.pieces[p].pool != 0 }) {
		for rest := slices.Clone(pieces); len(rest) > 0; {
			kind := Kind(t.askOracle(Doubt{About: AboutSight, Options: onlyNone, Pieces: pieces, Seats: seats, Source: None}))
			if kind == None {
				break
			}
			at := slices.Index(rest, t.FirstCopy(rest, kind))
			if at < 0 {
				break
			}
			rest = slices.Delete(rest, at, at+1)
		}
	}
	t.OnSight(pieces, seats)
}
