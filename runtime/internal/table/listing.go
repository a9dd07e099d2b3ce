package table

import "slices"

// Listing is some pieces of a hand that a script was given in order, while some were unbound.
//
// A real hand lies sorted by kind, but here the unbound pieces lie last. That makes no
// difference to a script that adds the cards up. It does to one that lays them out in a
// row whose places are named later.
type Listing struct {
	hand   Place
	pieces []Piece
	// AnyOrder is set if the pieces can stand for each other, or the oracle could have let them.
	AnyOrder bool
	shown    bool // some of them were shown, and not all
}

// The answers to a Doubt AboutListing.
const (
	AsTheyLie = iota
	Interchangeable
	// Sorted guesses every face, so that the order is the true one. It is always allowed.
	Sorted
)

// HoldsUnbound reports that a place is a hand whose order is not the true one.
func (t *Table) HoldsUnbound(place Place) bool {
	if t.Spot(place).Shape != Hand {
		return false
	}
	last := t.chains[place].tail
	return last != None && t.pieces[last].pool != 0
}

// NoteListing is NoteOrder for some pieces of a hand, which it may put in another order.
// Without mayMove they are for a rule, which only reads.
func (t *Table) NoteListing(pieces []Piece, mayMove bool) {
	unbound := t.unboundOf(pieces)
	if len(pieces) < 2 || len(unbound) == 0 {
		return
	}
	anyOrder := !slices.ContainsFunc(pieces, func(p Piece) bool { return !t.knownAlike(p, unbound[0]) })
	options := []int{AsTheyLie}
	if mayMove && t.canInterchange(pieces) {
		options, anyOrder = append(options, Interchangeable), true
	}
	switch t.askOracle(Doubt{About: AboutListing, Options: options, Source: None}) {
	case Sorted:
		t.Sort(pieces)
		return
	case Interchangeable:
		t.makeInterchangeable(pieces)
	}
	s := t.Search
	if s == nil {
		return
	}
	s.Listed = true
	if mayMove && !slices.ContainsFunc(s.Listings, func(l Listing) bool { return slices.Equal(l.pieces, pieces) }) {
		s.Listings = append(s.Listings, Listing{hand: t.PlaceOf(pieces[0]), pieces: slices.Clone(pieces), AnyOrder: anyOrder})
	}
}

// Sort puts some pieces of a hand in their true order, for which it must guess their faces.
func (t *Table) Sort(pieces []Piece) {
	for _, p := range t.unboundOf(pieces) {
		t.Face(p)
	}
	slices.SortStableFunc(pieces, func(p, q Piece) int { return int(t.handOrder(p) - t.handOrder(q)) })
}

// SortHand is Sort for all that a place holds, if it is a hand. It comes before a
// script or a line picks from it by position.
func (t *Table) SortHand(place Place) {
	if t.HoldsUnbound(place) && t.Len(place) > 1 {
		t.Sort(t.Contents(nil, place))
	}
}

func (t *Table) noteShownFromHand(pieces []Piece) {
	if t.Search == nil {
		return
	}
	for i := range t.Search.Listings {
		l := &t.Search.Listings[i]
		l.shown = l.shown || l.hand == t.PlaceOf(pieces[0]) && len(pieces) < len(l.pieces)
	}
}

// Outcome says how the order of a listing may have mattered since: in any case, because
// its pieces have parted, or only if the order of the zone that they went to does.
func (l *Listing) Outcome(t *Table) (parted bool, went Zones) {
	zone := t.ZoneOf(t.PlaceOf(l.pieces[0]))
	if l.shown || slices.ContainsFunc(l.pieces, func(p Piece) bool { return t.ZoneOf(t.PlaceOf(p)) != zone }) {
		return true, 0
	}
	if zone == Limbo || t.Spot(zone).Shape == Hand || t.IsUndrawn(l.pieces[0]) {
		return false, 0
	}
	return false, t.ZoneSet(zone)
}

// SortHandsOf is SortHand for the places of some pieces. It reports whether any needed it.
func (t *Table) SortHandsOf(pieces []Piece) (sorted bool) {
	for _, p := range pieces {
		if hand := t.PlaceOf(p); t.HoldsUnbound(hand) && t.Len(hand) > 1 {
			t.SortHand(hand)
			sorted = true
		}
	}
	return sorted
}
