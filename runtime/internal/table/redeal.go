package table

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Redeal replaces all that a seat does not know with a random version that
// agrees with all that it does. Each glimpse is remembered with probability
// recall. What comes out depends only on the seat's knowledge and on rng.
func (t *Table) Redeal(seat int, recall float64, rng *rand.Rand) {
	t.Changes++
	t.facts = nil
	hidden := t.unknownTo(seat, recall, rng)
	var faces []face
	for len(hidden) > 0 {
		size := 1
		for size < len(hidden) && *t.mark(seat, hidden[size]) == *t.mark(seat, hidden[0]) {
			size++
		}
		faces = t.redealGroup(hidden[:size], faces[:0], rng)
		hidden = hidden[size:]
	}
	t.forgetOthers(seat)
	t.sortHands(seat)
	t.redrawVariables(seat, rng)
}

// face is a kind above an owner, so that faces sort as numbers.
type face int64

// redealGroup shuffles a group's faces in the given memory. An owner is as secret
// as a face and goes with it, unless owners were given out to unseen pieces: the
// pairs would then tell which kinds those were.
func (t *Table) redealGroup(group []Piece, faces []face, rng *rand.Rand) []face {
	ownersStay := false
	for _, p := range group {
		it := &t.pieces[p]
		faces = append(faces, face(it.kind)<<8|face(it.owner-NoSeat))
		ownersStay = ownersStay || it.claimed
	}
	slices.Sort(faces)
	rng.Shuffle(len(faces), func(i, j int) { faces[i], faces[j] = faces[j], faces[i] })
	for i, p := range group {
		it := &t.pieces[p]
		it.kind = Kind(faces[i] >> 8)
		if !ownersStay {
			it.owner = int8(faces[i]) + NoSeat
		}
	}
	return faces
}

// unknownTo lists the pieces that a seat cannot name, by group and then by where
// they lie. Within a hand their order does not matter, since it is sorted again.
func (t *Table) unknownTo(seat int, recall float64, rng *rand.Rand) []Piece {
	hidden := t.scratch[:0]
	for place := range Place(len(t.Places)) {
		if t.Spot(place).Shape == Board {
			continue
		}
		for p := t.First(place); p != None; p = t.Next(p) {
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
	for p := range Piece(len(t.pieces)) {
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
		for place := range Place(len(t.Places)) {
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
