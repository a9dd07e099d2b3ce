package choice

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Narrow takes away the moves that name an unwanted value, unless that would leave none,
// and reports whether it took any. It asks about every value, and copies only what it changes.
func (m *Menu) Narrow(isUnwanted func(verb, field int, v table.Value) bool) bool {
	var kept []Branch
	count, changed := 0.0, false
	for b, branch := range m.Branches {
		if narrowed := branch.narrow(isUnwanted); narrowed && !changed {
			kept, changed = append(kept, m.Branches[:b]...), true
		}
		if count += branch.Count; changed && branch.Count > 0 {
			kept = append(kept, branch)
		}
	}
	if !changed || count == 0 {
		return false
	}
	m.Branches, m.count = append(m.Branches[:0], kept...), count
	return true
}

func (b *Branch) narrow(isUnwanted func(verb, field int, v table.Value) bool) (changed bool) {
	for i := range b.Slots {
		if b.Slots[i].Shape == Number {
			continue
		}
		var unwanted []int
		for at, v := range b.Slots[i].Options {
			if isUnwanted(b.Verb, i, v) {
				unwanted = append(unwanted, at)
			}
		}
		if unwanted == nil {
			continue
		}
		if !changed {
			b.Slots, changed = slices.Clone(b.Slots), true
		}
		b.Slots[i].drop(unwanted)
	}
	if changed {
		b.Count = 1
		for i := range b.Slots {
			b.Count *= b.Slots[i].count
		}
	}
	return changed
}

// drop takes options away, by their indexes in rising order. Copies go all together.
func (s *Slot) drop(unwanted []int) {
	var options []table.Value
	var runs []int
	for run, at := 0, 0; at < len(s.Options); run++ {
		size := 1
		if s.Shape != Amounts {
			size = s.run(run)
		}
		if _, isUnwanted := slices.BinarySearch(unwanted, at); !isUnwanted {
			options = append(options, s.Options[at:at+size]...)
			if s.runs != nil {
				runs = append(runs, s.runs[run])
			}
		} else if s.Fixed || s.Shape == Amounts && s.Least(at) > 0 {
			s.count = 0
			return
		}
		at += size
	}
	s.Options, s.runs = options, runs
	switch s.Shape {
	case One:
		s.count = float64(len(options))
	case Amounts:
		s.count = 0
		if spare := s.spare(); spare.least <= spare.most {
			s.Min, s.Max, s.count = spare.fixed+spare.least, spare.fixed+spare.most, s.shares(spare).from(0)[0]
		}
	default:
		s.Max = min(s.Max, len(options))
		s.countLists()
	}
}
