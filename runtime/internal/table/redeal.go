package table

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Redeal replaces all that a seat does not know with a random version that
// agrees with all that it does. Each glimpse is remembered with probability
// recall. What comes out depends only on the seat's knowledge and on rng.
// It reports false if it found no deal that meets the seat's clues.
func (t *Table) Redeal(seat int, recall float64, rng *rand.Rand) bool {
	var hidden Hidden
	t.Conceal(&hidden, seat, recall, rng)
	return t.Deal(&hidden, rng, false)
}

// Hidden is what a seat does not know of a state, sorted and ready to be dealt.
type Hidden struct {
	seat   int
	pieces []Piece // group by group
	faces  []face  // of those pieces, sorted within each group
	groups []hiddenGroup
	dealt  []face
	// fitting is nil unless the seat has clues about the pieces.
	fitting *fitting
}

// HasClues reports that some deals may be ruled out by what the seat has learnt.
func (h *Hidden) HasClues() bool { return h.fitting != nil }

// face is a kind above an owner, so that faces sort as numbers.
type face int64

type hiddenGroup struct {
	size int
	// An owner is as secret as a face and goes with it, unless owners were given out
	// to unseen pieces: the pairs would then tell which kinds those were.
	ownersStay bool
}

// Conceal is the first half of Redeal. Unless a glimpse may be forgotten it takes
// nothing from rng, and so serves for any number of deals.
func (t *Table) Conceal(hidden *Hidden, seat int, recall float64, rng *rand.Rand) {
	t.Changes++
	t.facts, t.Listeners = nil, 0
	hidden.seat, hidden.faces, hidden.groups = seat, hidden.faces[:0], hidden.groups[:0]
	hidden.pieces = append(hidden.pieces[:0], t.unknownTo(seat, recall, rng)...)
	for rest := hidden.pieces; len(rest) > 0; {
		var group hiddenGroup
		for _, p := range rest {
			if *t.mark(seat, p) != *t.mark(seat, rest[0]) {
				break
			}
			it := &t.pieces[p]
			hidden.faces = append(hidden.faces, face(it.kind)<<8|face(it.owner-NoSeat))
			group = hiddenGroup{group.size + 1, group.ownersStay || it.claimed}
		}
		slices.Sort(hidden.faces[len(hidden.faces)-group.size:])
		hidden.groups, rest = append(hidden.groups, group), rest[group.size:]
	}
	hidden.fitting = t.fittingFor(hidden)
	if t.Learns {
		t.forgetOthersLearning(hidden)
	} else {
		t.forgetOthers(seat)
	}
}

// Deal is the second half of Redeal, on the state that Conceal left. A blind deal
// takes no notice of the clues, and so may well not meet them.
func (t *Table) Deal(hidden *Hidden, rng *rand.Rand, blind bool) (meetsClues bool) {
	t.Changes++
	hidden.dealt = append(hidden.dealt[:0], hidden.faces...)
	isFitted := hidden.fitting != nil && !blind
	if isFitted {
		hidden.fitting.deal(t, hidden, rng)
	}
	pieces, faces := hidden.pieces, hidden.dealt
	for _, group := range hidden.groups {
		if !isFitted {
			shuffleFaces(faces[:group.size], rng)
		}
		for i, p := range pieces[:group.size] {
			it := &t.pieces[p]
			it.kind = Kind(faces[i] >> 8)
			if !group.ownersStay {
				it.owner = int8(faces[i]) + NoSeat
			}
		}
		pieces, faces = pieces[group.size:], faces[group.size:]
	}
	t.sortHands(hidden.seat)
	t.redrawVariables(hidden.seat, rng)
	t.restoreSeenValues(hidden.seat)
	return hidden.fitting == nil || hidden.fitting.holds(hidden.dealt)
}

// unknownTo lists the pieces that a seat cannot name, by group and then by where
// they lie. Within a hand their order does not matter, since it is sorted again.
func (t *Table) unknownTo(seat int, recall float64, rng *rand.Rand) []Piece {
	hidden := t.scratch[:0]
	for place := range t.AllPlaces {
		if t.Spot(place).Shape == Board {
			continue
		}
		for p := t.First(place); p != None; p = t.NextUnlike(p) {
			m := t.mark(seat, p)
			if *m&glimpsed != 0 && recall < 1 && rng.Float64() >= recall {
				*m = m.group()
			}
			if *m != 0 && *m&glimpsed == 0 {
				hidden = append(hidden, p)
			}
		}
	}
	slices.SortStableFunc(hidden, func(p, q Piece) int { return cmp.Compare(*t.mark(seat, p), *t.mark(seat, q)) })
	t.scratch = hidden
	return hidden
}

// forgetOthers replaces what the other seats know, which is itself a secret,
// with what they see and what this seat knows.
func (t *Table) forgetOthers(seat int) {
	for p := Piece(0); int(p) < len(t.pieces); p = t.LastAtRest(p) + 1 {
		it := &t.pieces[p]
		it.guessed = false
		if !it.undrawn {
			it.pool = 0
		}
		seers, own := t.Seers(p), *t.mark(seat, p)
		for other := range t.Players {
			*t.mark(other, p) = own
			if seers.Has(other) {
				*t.mark(other, p) = 0
			}
		}
	}
}

func (t *Table) sortHands(seat int) {
	for place := range Place(len(t.Places)) {
		if spot := t.Spot(place); spot.Shape == Hand && !spot.Seen.Has(seat) && t.Len(place) > 1 {
			t.scratch = t.Contents(t.scratch[:0], place)
			slices.SortFunc(t.scratch, func(p, q Piece) int {
				a, b := &t.pieces[p], &t.pieces[q]
				return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(*t.mark(seat, p), *t.mark(seat, q)), cmp.Compare(a.owner, b.owner))
			})
			t.relink(place, t.scratch)
		}
	}
}

func (t *Table) redrawVariables(seat int, rng *rand.Rand) {
	for i := range t.Variables {
		v := &t.Variables[i]
		if v.Scope != OfPiece {
			for holder := range t.Holders(v) {
				if !t.Readers(v, holder).Has(seat) {
					t.store(v, holder, t.randomValue(v, rng))
				}
			}
			continue
		}
		for place := range t.AllPlaces {
			spot := t.Spot(place)
			if v.Sight == SeenByAll && (spot.Shape != Hand || spot.Seen.Has(seat)) {
				continue
			}
			for p := t.First(place); p != None; p = t.Next(p) {
				if v.Sight == SeenByAll {
					t.store(v, int(p), v.Start)
				} else if !t.Readers(v, int(p)).Has(seat) {
					t.store(v, int(p), t.randomValue(v, rng))
				}
			}
		}
	}
}

// randomValue draws from a variable's declared range. One without a range goes
// back to its start.
func (t *Table) randomValue(v *Variable, rng *rand.Rand) Value {
	switch {
	case v.List:
	case v.Type == Number && v.Ranged:
		return NumberOf(v.Min + rng.IntN(v.Max-v.Min+1))
	case v.Type == Flag:
		return FlagOf(rng.IntN(2) == 1)
	case v.Type == Player:
		return PlayerOf(rng.IntN(t.Players))
	case len(v.Values) > 0:
		return IDOf(v.Values[rng.IntN(len(v.Values))])
	}
	return v.Start
}

// forgetOthersLearning is forgetOthers for a game in which seats learn in secret. The others
// keep only what was learnt openly. Nor do they come to know a face that the seat sees outside
// a hand and they do not, such as its role: for them it joins the unknown pieces of its zone.
func (t *Table) forgetOthersLearning(hidden *Hidden) {
	seat := hidden.seat
	blind := make([]Seats, len(t.pieces))
	for p := range Piece(len(t.pieces)) {
		if seers := t.Seers(p); seers.Has(seat) && !t.inHand(p) {
			blind[p] = t.Seated() &^ seers
		}
	}
	t.forgetOthers(seat)
	for p := range Piece(len(t.pieces)) {
		if blind[p] == 0 {
			continue
		}
		zone := t.Spot(t.PlaceOf(p)).Zone
		if at := slices.IndexFunc(hidden.pieces, func(q Piece) bool { return t.Spot(t.PlaceOf(q)).Zone == zone }); at >= 0 {
			for other := range blind[p].All {
				*t.mark(other, p) = *t.mark(seat, hidden.pieces[at])
			}
		}
	}
	if t.learnt != nil {
		own := t.learnt[seat]
		t.learnt = slices.Repeat([]learning{t.learnt[t.common()]}, len(t.learnt))
		t.learnt[seat] = own
	}
}

// restoreSeenValues gives hidden variables the values that a seat last learnt.
func (t *Table) restoreSeenValues(seat int) {
	for _, seen := range t.learningOf(seat).values {
		t.store(seen.variable, seen.holder, seen.value)
	}
}
