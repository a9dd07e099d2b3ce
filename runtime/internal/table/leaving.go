package table

import "slices"

// Leaving says what happens when a piece leaves play.
type Leaving struct {
	// MindsLeaving is set unless both lists are empty.
	MindsLeaving bool
	OnlyInPlay   []*Variable
	Attachments  []Attachment
}

// Attachment is a field by which one piece is attached to another, its host.
//
// The tie ends when either piece leaves: when it goes out of play, enters a hand or a
// pile, or is destroyed. A wolf that goes from one player's field to another's keeps its sword.
type Attachment struct {
	Variable *Variable
	// Fate is what becomes of a piece whose host leaves.
	Fate Fate
	// To holds the zone for GoesTo: one, or one for each seat.
	To []Place
}

// Fate is what becomes of an attached piece.
type Fate uint8

// The fates.
const (
	Stays Fate = iota
	Follows
	IsDestroyed
	GoesTo
)

// Host is the piece to which one is attached, or None.
func (t *Table) Host(p Piece) Piece {
	for _, a := range t.Attachments {
		if host := t.Number(a.Variable, int(p)); host != None {
			return Piece(host)
		}
	}
	return None
}

// Attached lists the pieces that are attached to a host, by where they lie.
func (t *Table) Attached(host Piece) (pieces []Piece) {
	for _, a := range t.Attachments {
		pieces = t.appendAttached(pieces, a.Variable, host)
	}
	t.sortByPlace(pieces)
	return slices.Compact(pieces)
}

func (t *Table) appendAttached(pieces []Piece, v *Variable, host Piece) []Piece {
	for p := t.nextHolding(v, 0, host); p != None; p = t.nextHolding(v, p+1, host) {
		if t.PlaceOf(Piece(p)) != Limbo {
			pieces = append(pieces, Piece(p))
		}
	}
	return pieces
}

// sortByPlace gives an order that players can see, where the pieces' own would tell of a shuffle.
func (t *Table) sortByPlace(pieces []Piece) {
	if len(pieces) < 2 {
		return
	}
	for _, p := range pieces {
		t.NoteOrder(t.PlaceOf(p))
	}
	slices.SortFunc(pieces, func(p, q Piece) int {
		if t.PlaceOf(p) != t.PlaceOf(q) {
			return int(t.PlaceOf(p) - t.PlaceOf(q))
		}
		return t.Index(p) - t.Index(q)
	})
}

// noteLeaving resets a piece's fields and ends its attachments, if its move takes it away.
// Without withFates those that were attached to it all stay.
func (t *Table) noteLeaving(p Piece, from, to Place, withFates bool) {
	spot := t.Spot(to)
	leavesPlay := t.Spot(from).InPlay && !spot.InPlay
	if !leavesPlay && (from == to || to != Limbo && spot.Shape != Hand && spot.Shape != Pile) {
		return
	}
	for _, v := range t.OnlyInPlay {
		if leavesPlay {
			t.resetField(v, p)
		}
	}
	for _, a := range t.Attachments {
		t.resetField(a.Variable, p)
	}
	for _, a := range t.Attachments {
		attached := t.appendAttached(nil, a.Variable, p)
		t.sortByPlace(attached)
		for _, q := range attached {
			t.resetField(a.Variable, q)
			if withFates && t.PlaceOf(q) != Limbo {
				t.meetFate(q, a, to)
			}
		}
	}
}

// resetField is no news to anyone, as the move that causes it is told.
func (t *Table) resetField(v *Variable, p Piece) {
	t.Changes++
	t.store(v, int(p), v.Start)
}

func (t *Table) meetFate(p Piece, a Attachment, hostsPlace Place) {
	switch {
	case a.Fate == IsDestroyed || a.Fate == Follows && hostsPlace == Limbo:
		t.Destroy(p)
	case a.Fate == Follows && !t.Spot(hostsPlace).Single:
		t.Move(p, hostsPlace, Usual)
	case a.Fate == GoesTo && len(a.To) == 1:
		t.Move(p, a.To[0], Usual)
	case a.Fate == GoesTo && t.Owner(p) != NoSeat:
		t.Move(p, a.To[t.Owner(p)], Usual)
	case a.Fate == GoesTo && t.Controller(p) != NoSeat:
		t.Move(p, a.To[t.Controller(p)], Usual)
	}
}

// Controller is the seat in whose zone a piece lies, or else its owner, or NoSeat.
func (t *Table) Controller(p Piece) int {
	if seat := t.Spot(t.PlaceOf(p)).Owner; seat != NoSeat {
		return seat
	}
	return t.Owner(p)
}

// isNestedInField reports that a list inside a list field holds a piece. Destroy leaves
// it there, as taking it out would shift the items after it.
func (t *Table) isNestedInField(p Piece) bool {
	for i := range t.Variables {
		if v := &t.Variables[i]; v.Type == Any && v.List {
			for holder := range t.Holders(v) {
				if slices.Contains(t.Get(v, holder).Pieces(nil), p) {
					return true
				}
			}
		}
	}
	return false
}
