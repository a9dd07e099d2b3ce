package table

import "slices"

// Digest is a running 64-bit hash.
type Digest uint64

// Add mixes in numbers, in order.
func (d *Digest) Add(numbers ...int) {
	for _, n := range numbers {
		*d = Digest(scramble(uint64(*d) ^ uint64(n)))
	}
}

func digestOf(numbers ...int) (d Digest) {
	d.Add(numbers...)
	return d
}

// Digest sums up all that the rest of a game depends on, with a step's arguments.
// It names pieces and pools by where they lie, so it is the same for two tables
// that differ only in which copy is which, or in their stand-in faces.
func (t *Table) Digest(args []Value) Digest {
	d, ranks := digestOf(int(t.Resigned)), make([]int, len(t.pieces))
	var pools []int32
	var unordered Digest
	order := make([]Piece, 0, len(t.pieces))
	for place := range t.AllPlaces {
		if t.Spot(place).Shape != Board {
			order = t.Contents(order, place)
		}
	}
	for rank, p := range order {
		it := &t.pieces[p]
		face := int(it.kind)
		ranks[p] = rank
		if it.pool != 0 {
			if !slices.Contains(pools, it.pool) {
				pools = append(pools, it.pool)
			}
			face = -1 - slices.Index(pools, it.pool)
			unordered += digestOf(face, int(it.kind))
		}
		d.Add(face, int(it.place)<<16|int(it.owner+1)<<2|FlagOf(it.up).N()<<1|FlagOf(it.undrawn).N())
	}
	for _, f := range t.facts {
		var subject Digest
		for _, p := range f.pieces {
			subject += digestOf(0, ranks[p])
		}
		for i := range t.kindWords() {
			subject.Add(int(f.kinds.word(i)>>32), int(uint32(f.kinds.word(i))))
		}
		unordered += digestOf(int(subject), max(f.least, 0), min(f.most, len(f.pieces)))
	}
	for set := range t.setValues {
		if set.variable.Scope == OfPiece {
			set.holder = ranks[set.holder]
		}
		own := digestOf(2, set.variable.Index, set.holder)
		own.addValue(set.value, ranks)
		unordered += own
	}
	for source := range t.Sources {
		d.Add(int(t.numbers[source]))
	}
	d.addValue(ListOf(args), ranks)
	d.Add(int(unordered))
	return d
}

// setValue is what a variable holds for one holder.
type setValue struct {
	variable *Variable
	holder   int
	value    Value
}

// setValues yields the values that differ from their variables' start.
func (t *Table) setValues(yield func(setValue) bool) {
	for i := range t.Variables {
		v := &t.Variables[i]
		isBoxed, start := v.boxed(), int32(v.Start.N())
		if v.Start.Type == Nil {
			start = None
		}
		for holder := range t.Holders(v) {
			slot := v.base + holder*v.stride
			if isBoxed && t.boxes[slot] == &v.Start || !isBoxed && t.numbers[slot] == start {
				continue
			}
			if value := t.Get(v, holder); !value.Equal(v.Start) && !yield(setValue{v, holder, value}) {
				return
			}
		}
	}
}

func (d *Digest) addValue(v Value, ranks []int) {
	if v.Type == PieceRef {
		d.Add(int(v.Type), ranks[v.N()])
		return
	}
	d.Add(int(v.Type), v.N(), len(v.Text), len(v.Items()))
	for _, letter := range []byte(v.Text) {
		d.Add(int(letter))
	}
	for _, item := range v.Items() {
		d.addValue(item, ranks)
	}
}

// OpenPieces counts the unbound pieces that players have: the more, the more
// ways a game can still go.
func (t *Table) OpenPieces() (n int) {
	for _, it := range t.pieces {
		if it.pool != 0 && !it.undrawn && t.Spot(it.place).Owner != NoSeat {
			n++
		}
	}
	return n
}

// scramble is SplitMix64's step.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
