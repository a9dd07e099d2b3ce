package choice

import (
	"maps"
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
	return identity{typ: v.Type, n: v.N()}
}

// sortByKind indexes a long list of pieces that the seat sees, so that a move which
// names thousands of them need not go through the list for each. It leaves out the
// kinds whose copies differ, and gives nil for any other list.
func (c *Chooser) sortByKind(candidates []table.Value) map[table.Kind][]table.Piece {
	const long = 64
	if len(candidates) < long || slices.ContainsFunc(candidates, func(v table.Value) bool { return c.kindOf(v) == table.None || !c.sees(v.Piece()) }) {
		return nil
	}
	byKind := map[table.Kind][]table.Piece{}
	for _, v := range candidates {
		byKind[c.kindOf(v)] = append(byKind[c.kindOf(v)], v.Piece())
	}
	maps.DeleteFunc(byKind, func(_ table.Kind, copies []table.Piece) bool {
		return slices.ContainsFunc(copies[1:], func(p table.Piece) bool { return !c.Table.Alike(p, copies[0]) })
	})
	return byKind
}

// takeByKind is find for a word that names a kind in the index, if its next copy passes.
func (c *Chooser) takeByKind(ask fieldAsk, byKind map[table.Kind][]table.Piece, word string) (v table.Value, found bool) {
	if byKind == nil {
		return v, false
	}
	kind := table.Kind(c.Model.KindNames.Find(word))
	copies := byKind[kind]
	if len(copies) == 0 {
		return v, false
	}
	v, miss := c.find(ask, []table.Value{table.PieceOf(copies[0])}, nil, word)
	byKind[kind] = copies[1:]
	return v, miss == nil
}

// kindOf is None unless a value is a bound piece.
func (c *Chooser) kindOf(v table.Value) table.Kind {
	if v.Type != table.PieceRef {
		return table.None
	}
	return c.Table.Peek(v.Piece())
}
