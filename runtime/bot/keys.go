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
func valueKey(t table.Reader, v *table.Value) key {
	k := key(v.Type)
	switch v.Type {
	case table.PieceRef:
		return pieceKey(t, v.Piece())
	case table.ID, table.Amount:
		k = k.and(textKey(v.Text))
	case table.List:
		for i := range v.Items() {
			t.PollEvery(i)
			k = k.and(valueKey(t, &v.Items()[i]))
		}
	}
	return k.with(v.N())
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
	for i := range slot.Options {
		t.PollEvery(i)
		k = k.and(valueKey(t, &slot.Options[i]))
	}
	return k
}

// sightKey sums up the faces, tracks and fields that a seat sees.
func sightKey(t table.Reader, seat int) key {
	return key(t.SeenPieces(seat)).and(variablesKey(t, seat))
}

func variablesKey(t table.Reader, seat int) key {
	return key(t.SeenVariables(seat, func(t table.Reader, v table.Value) uint64 { return uint64(valueKey(t, &v)) }))
}
