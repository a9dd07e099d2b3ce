package table

import "slices"

// Listing is a hand that a script went through while it held unbound pieces.
//
// A real hand lies sorted by kind, but here the unbound pieces lie last. That makes no
// difference to a script that adds the cards up. It does to one that takes hand[1], or
// lays the cards out in a row whose places are named later.
type Listing struct {
	hand   Place
	pieces []Piece
	// Mingles is set if the oracle could have let the pieces lie in any order.
	Mingles bool
	shown   bool // some of them were shown, and not all
}

// NoteListing is NoteOrder for a script that is about to see a zone's pieces in order,
// and may go on to move them.
func (t *Table) NoteListing(place Place) {
	t.NoteOrder(place)
	last := t.chains[place].tail
	if t.Places[place].Shape != Hand || last == None || t.pieces[last].pool == 0 {
		return
	}
	pieces := t.Contents(nil, place)
	if !slices.ContainsFunc(pieces, func(p Piece) bool { return !t.Alike(p, last) }) {
		return
	}
	options := []int{0}
	if t.canMingle(pieces) {
		options = append(options, 1)
	}
	if t.askOracle(Doubt{About: AboutListing, Options: options, Source: None}) == 1 {
		t.mingle(pieces)
	} else if s := t.Search; s != nil && !slices.ContainsFunc(s.Listings, func(l Listing) bool { return slices.Equal(l.pieces, pieces) }) {
		s.Listings = append(s.Listings, Listing{hand: place, pieces: pieces, Mingles: len(options) > 1})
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
