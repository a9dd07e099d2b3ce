package bot

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// key is a hash of something that a seat can tell. It never rests on a piece's
// number, which differs between samples and could give a secret away.
type key uint64

// with folds a number in, by SplitMix64's mixing function.
func (k key) with(n int) key { return k.and(key(n)) }

func (k key) and(other key) key {
	x := k*0x9e3779b97f4a7c15 + other + 0x632be59bd9b4e019
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func textKey(text string) (k key) {
	for i := range len(text) {
		k = k*131 + key(text[i])
	}
	return k
}

// valueKey names a piece in a hand by its face, and any other by where it lies.
func valueKey(t table.Reader, v table.Value) key {
	k := key(v.Type)
	switch v.Type {
	case table.PieceRef:
		return pieceKey(t, v.Piece())
	case table.ID:
		k = k.and(textKey(v.Text))
	case table.List:
		for i, item := range v.Items {
			t.PollEvery(i)
			k = k.and(valueKey(t, item))
		}
	}
	return k.with(v.N)
}

func pieceKey(t table.Reader, p table.Piece) key {
	place := t.PlaceOf(p)
	k := key(table.PieceRef).with(int(place))
	if t.Spot(place).Shape != table.Hand {
		return k.with(t.Index(p))
	}
	k = k.with(int(t.Peek(p)))
	// Pieces of one kind can differ in their owners or fields.
	for q := t.FirstOfItsKind(p); q != p && !t.Alike(p, q); q = t.Next(q) {
		k++
	}
	return k
}

// slotKey tells apart the slots that one field has in several branches.
func slotKey(t table.Reader, slot *choice.Slot) key {
	k := key(slot.Shape).with(slot.Min).with(slot.Max)
	for i, v := range slot.Options {
		t.PollEvery(i)
		k = k.and(valueKey(t, v))
	}
	return k
}

// sightKey sums up the faces, tracks and fields that a seat sees.
func sightKey(t table.Reader, seat int) (k key) {
	for p := range table.Piece(t.PieceCount()) {
		if place := t.PlaceOf(p); place != table.Limbo && t.Seers(p).Has(seat) {
			k += key(place).with(int(t.Peek(p))<<8 + t.Owner(p))
		}
	}
	for i := range t.Variables {
		v := &t.Variables[i]
		if v.Scope == table.OfPiece {
			continue
		}
		for holder := range t.Holders(v) {
			if t.Readers(v, holder).Has(seat) {
				k = k.and(valueKey(t, t.Get(v, holder)))
			}
		}
	}
	return k
}
