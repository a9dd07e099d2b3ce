package table

import "slices"

// mark is what one seat knows of one piece. Zero means that it knows the face.
// Anything else names a group: the seat knows which faces the group holds, but
// not which piece has which. A glimpsed piece stays in its group, to which it
// falls back if the glimpse is forgotten.
//
// In a hand, a mark belongs to no piece in particular: two known pieces of a
// kind mean "at least two", and marks are swapped to keep that true.
type mark uint16

const glimpsed mark = 1 << 15

func (m mark) group() mark { return m &^ glimpsed }

func (t *Table) marksOf(p Piece) []mark { return t.marks[int(p)*t.Players:][:t.Players] }

func (t *Table) mark(seat int, p Piece) *mark { return &t.marks[int(p)*t.Players+seat] }

// Seers are the viewers who see a piece's face now.
func (t *Table) Seers(p Piece) Seats {
	it := &t.pieces[p]
	switch {
	case it.up:
		return Everyone
	case it.undrawn:
		return 0
	}
	return t.Spot(it.place).Seen
}

// Knowers are the seats that see a piece or can follow it since they did.
// A glimpse does not count.
func (t *Table) Knowers(p Piece) (seats Seats) {
	for seat, m := range t.marksOf(p) {
		if m == 0 {
			seats |= Only(seat)
		}
	}
	return seats
}

// Show lets seats see pieces, once. They can follow them from then on, unless it
// is a glimpse, which is theirs to remember.
func (t *Table) Show(pieces []Piece, to Seats, glimpse bool) {
	t.showToSight(pieces, to)
	t.MarkSeen(pieces, to, glimpse)
	if t.Listening {
		kind := Shown
		if glimpse {
			kind = Glimpsed
		}
		t.Emit(Event{Type: kind, Audience: Everyone,
			Args: []Told{t.tellPieces(pieces, to), t.Tell(PlayersOf(to & t.Seated()))}})
	}
}

// MarkSeen is Show without an event, for faces that another event tells.
func (t *Table) MarkSeen(pieces []Piece, to Seats, glimpse bool) {
	t.Changes++
	var unmixed Seats // those for whom the last piece's hand holds only one group
	for i, p := range pieces {
		t.PollEvery(i)
		if i > 0 && t.PlaceOf(p) != t.PlaceOf(pieces[i-1]) {
			unmixed = 0
		}
		for seat := range (to & t.Seated() &^ t.Seers(p)).All {
			if *t.mark(seat, p) != 0 { // or it knows already
				t.markSeen(seat, p, pieces, glimpse || t.Spot(t.PlaceOf(p)).Memory, &unmixed)
			}
		}
	}
}

func (t *Table) markSeen(seat int, p Piece, shownWith []Piece, glimpse bool, unmixed *Seats) {
	m := t.mark(seat, p)
	if *m != 0 && t.Spot(t.PlaceOf(p)).Shape == Hand {
		t.takeForKnownCopy(seat, p, shownWith)
		if !unmixed.Has(seat) && t.mergeRivalGroups(seat, p) {
			*unmixed |= Only(seat)
		}
	}
	if !glimpse {
		*m = 0
	} else if *m != 0 {
		*m |= glimpsed
	}
}

// takeForKnownCopy handles a piece seen in a hand that is known to hold one like it. Red
// knows that green has an ace, and green, who has two, plays the other. For all that red can
// tell it is the known one, so red must no longer know that green has an ace.
func (t *Table) takeForKnownCopy(seat int, p Piece, shownWith []Piece) {
	m, kind := t.mark(seat, p), t.Peek(p)
	for q := t.firstOfItsKind(p); q != None && *m != 0 && t.Peek(q) == kind; q = t.Next(q) {
		other := t.mark(seat, q)
		better := *other == 0 || *other&glimpsed > *m&glimpsed
		if better && !slices.Contains(shownWith, q) {
			*m, *other = *other, *m
		}
	}
}

// mergeRivalGroups joins the groups in a hand from which a seen piece could
// have come, since the seat cannot tell which of them lost it. It reports that the
// hand was found to hold no other group.
func (t *Table) mergeRivalGroups(seat int, p Piece) (unmixed bool) {
	own := t.mark(seat, p).group()
	if own == 0 {
		return false
	}
	var rivals []mark
	for q := t.First(t.PlaceOf(p)); q != None; q = t.Next(q) {
		if group := t.mark(seat, q).group(); group != 0 && group != own && !slices.Contains(rivals, group) {
			rivals = append(rivals, group)
		}
	}
	if rivals == nil {
		return true
	}
	rivals = slices.DeleteFunc(rivals, func(group mark) bool { return !t.groupHolds(seat, group, t.pieces[p].kind) })
	if len(rivals) > 0 {
		t.merge(seat, append(rivals, own))
	}
	return false
}

func (t *Table) groupHolds(seat int, group mark, kind Kind) bool {
	for from, to := range t.stirred {
		for p := from; p < to; p++ {
			if t.pieces[p].kind == kind && t.mark(seat, p).group() == group {
				return true
			}
		}
	}
	return false
}

// watchLeaving updates the seats that did not see p where it lay.
func (t *Table) watchLeaving(p Piece, blind, seenOnArrival Seats) {
	fromHand := t.Spot(t.PlaceOf(p)).Shape == Hand
	for seat := range blind.All {
		if seenOnArrival.Has(seat) {
			t.markSeen(seat, p, nil, false, new(Seats))
		} else if fromHand {
			t.slipOut(seat, p)
		}
	}
}

// slipOut handles a piece that leaves a hand unseen. It could be any of them, so
// each count of "at least" falls by one: "two aces and a king" becomes "an ace".
func (t *Table) slipOut(seat int, p Piece) {
	leaving, wasKnown := t.Peek(p), *t.mark(seat, p) == 0
	doubted, certain, released := append(t.scratch[:0], p), wasKnown, Kind(None)
	for q := t.First(t.PlaceOf(p)); q != None; q = t.Next(q) {
		kind, known := t.Peek(q), *t.mark(seat, q) == 0
		certain = certain && known && kind == leaving
		switch {
		case q == p:
		case !known || kind == None:
			doubted = append(doubted, q)
		case kind != released && (kind != leaving || !wasKnown):
			doubted, released = append(doubted, q), kind
		}
	}
	t.scratch = doubted
	if !certain {
		t.mix(seat, doubted)
	}
}

// mix makes a seat lose track of which of these pieces is which. Their groups
// become one, so the seat forgets more than it must: a known card that slips out
// of a hand may be sampled into the deck that the rest of the hand came from.
func (t *Table) mix(seat int, pieces []Piece) {
	var few [4]mark
	groups := few[:0]
	for _, p := range pieces {
		if group := t.mark(seat, p).group(); group != 0 && !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	group := t.merge(seat, groups)
	for _, p := range pieces {
		*t.mark(seat, p) = group
	}
}

// merge joins groups, and opens a new one when given none.
func (t *Table) merge(seat int, groups []mark) mark {
	if len(groups) == 0 {
		return t.unusedGroup(seat)
	}
	kept := slices.Min(groups)
	if len(groups) > 1 {
		for from, to := range t.stirred {
			for i := int(from)*t.Players + seat; i < int(to)*t.Players; i += t.Players {
				if slices.Contains(groups, t.marks[i].group()) {
					t.marks[i] = kept | t.marks[i]&glimpsed
				}
			}
		}
	}
	return kept
}

func (t *Table) unusedGroup(seat int) mark {
	highest := mark(0)
	for from, to := range t.stirred {
		for i := int(from)*t.Players + seat; i < int(to)*t.Players; i += t.Players {
			highest = max(highest, t.marks[i].group())
		}
	}
	if highest+1 < glimpsed {
		return highest + 1
	}
	used := make([]bool, glimpsed)
	for i := seat; i < len(t.marks); i += t.Players {
		used[t.marks[i].group()] = true
	}
	// With no group left, sharing one loses knowledge but leaks none.
	return mark(max(0, slices.Index(used[1:], false)) + 1)
}

// leaveToMemory turns knowledge into a glimpse when a piece comes to lie unseen
// in a zone that players must remember for themselves.
func (t *Table) leaveToMemory(p Piece) {
	if !t.Spot(t.pieces[p].place).Memory {
		return
	}
	neighbours := t.Contents(nil, t.ZoneOf(t.PlaceOf(p)))
	for seat := range (t.Knowers(p) &^ t.Seers(p)).All {
		var groups []mark
		if i := slices.IndexFunc(neighbours, func(q Piece) bool { return *t.mark(seat, q) != 0 }); i >= 0 {
			groups = append(groups, t.mark(seat, neighbours[i]).group())
		}
		*t.mark(seat, p) = t.merge(seat, groups) | glimpsed
	}
}

// OwnersKnownTo gives the owner of each piece as far as a viewer can work it out, and else
// NoSeat: one army's pieces, shuffled and laid face down, are still that army's. An onlooker
// is told what every seat can.
func (t *Table) OwnersKnownTo(viewer int) []int {
	owners := make([]int, len(t.pieces))
	for p := range owners {
		owners[p] = t.Owner(Piece(p))
	}
	for seat := range t.Players {
		if seat != viewer && viewer < Onlooker {
			continue
		}
		first, mixed := map[mark]int8{}, map[mark]bool{}
		for p, it := range t.pieces {
			group := t.mark(seat, Piece(p)).group()
			if owner, met := first[group]; it.claimed || met && owner != it.owner {
				mixed[group] = true
			}
			first[group] = it.owner
		}
		for p := range owners {
			if group := t.mark(seat, Piece(p)).group(); group != 0 && mixed[group] {
				owners[p] = NoSeat
			}
		}
	}
	return owners
}
