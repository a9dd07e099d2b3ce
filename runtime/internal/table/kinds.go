package table

import (
	"math/bits"
	"slices"
)

// KindSet is a set of kinds. It is never changed once made.
type KindSet struct {
	one  Kind // the only member, if bits is nil
	bits []uint64
}

// OneKind is the set of one kind.
func OneKind(kind Kind) KindSet { return KindSet{one: kind} }

// KindsWhere is the set of the kinds that pass a test.
func (l *Layout) KindsWhere(member func(Kind) bool) KindSet {
	set := KindSet{one: None, bits: make([]uint64, l.Kinds/64+1)}
	for kind := range Kind(l.Kinds) {
		if member(kind) {
			set.bits[kind/64] |= 1 << (kind % 64)
		}
	}
	return set
}

// Has reports whether a kind is in the set.
func (s KindSet) Has(kind Kind) bool {
	if s.bits == nil {
		return kind == s.one
	}
	return s.bits[uint32(kind)/64]&(1<<(uint32(kind)%64)) != 0
}

func (s KindSet) equal(o KindSet) bool { return s.one == o.one && slices.Equal(s.bits, o.bits) }

// word is 64 members of a set.
func (s KindSet) word(i int) uint64 {
	switch {
	case s.bits != nil:
		return s.bits[i]
	case int(s.one)>>6 == i:
		return 1 << (s.one & 63)
	}
	return 0
}

func (l *Layout) kindWords() int { return l.Kinds/64 + 1 }

func side(word uint64, inside bool) uint64 {
	if inside {
		return word
	}
	return ^word
}

// IsOneKind reports that a set holds one kind at most.
func (l *Layout) IsOneKind(kinds KindSet) bool {
	n := 0
	for i := range l.kindWords() {
		n += bits.OnesCount64(kinds.word(i))
	}
	return n <= 1
}

// kindBits is a set of kinds that may be changed.
type kindBits []uint64

func (l *Layout) allKinds() kindBits {
	all := slices.Repeat(kindBits{^uint64(0)}, l.kindWords())
	all[len(all)-1] = 1<<(l.Kinds%64) - 1
	return all
}

func (b kindBits) has(kind Kind) bool { return KindSet{bits: b}.Has(kind) }

// keep leaves the kinds that are inside a set, or those outside it.
func (b kindBits) keep(set KindSet, inside bool) kindBits {
	for i := range b {
		b[i] &= side(set.word(i), inside)
	}
	return b
}

// allAre reports that all the kinds are inside a set, or all outside it.
func (b kindBits) allAre(set KindSet, inside bool) bool {
	for i := range b {
		if b[i]&side(set.word(i), !inside) != 0 {
			return false
		}
	}
	return true
}
