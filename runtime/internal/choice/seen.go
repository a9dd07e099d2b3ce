package choice

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// kindsSeen is a set of kinds, None among them, that is emptied in constant time. It
// spares most pieces of a long list the search for an earlier copy.
type kindsSeen struct {
	stamps []uint64
	now    uint64
}

func (s *kindsSeen) clear(kinds int) {
	if len(s.stamps) <= kinds {
		s.stamps = make([]uint64, kinds+1)
	}
	s.now++
}

func (s *kindsSeen) has(kind table.Kind) bool { return s.stamps[kind-table.None] == s.now }

// add reports whether the kind was there already.
func (s *kindsSeen) add(kind table.Kind) (seen bool) {
	stamp := &s.stamps[kind-table.None]
	seen, *stamp = *stamp == s.now, s.now
	return seen
}

// IndexIn returns a function that finds a value among some that are no lists, or
// gives -1. It takes constant time however many there are.
func IndexIn(values []table.Value) func(table.Value) int {
	const few = 16
	if len(values) <= few {
		return func(v table.Value) int { return slices.IndexFunc(values, v.Equal) }
	}
	indexes := make(map[identity]int, len(values))
	for i, v := range slices.Backward(values) {
		indexes[identityOf(v)] = i + 1
	}
	return func(v table.Value) int { return indexes[identityOf(v)] - 1 }
}

type identity struct {
	typ table.Type
	n   int
	id  string
}

func identityOf(v table.Value) identity {
	if v.Type == table.ID {
		return identity{typ: v.Type, id: v.Text}
	}
	return identity{typ: v.Type, n: v.N}
}
