package choice

import (
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// At returns the move with an index below Count and MaxCount.
func (m *Menu) At(index int64) Answer {
	verb, values := m.pick(&picker{index: float64(index)})
	return Answer{Verb: verb, Values: values}
}

// Random returns each distinct move with equal chance. There must be one.
func (m *Menu) Random(rng *rand.Rand) Answer {
	verb, values := m.RandomIn(nil, rng)
	return Answer{Verb: verb, Values: values}
}

// RandomIn is Random with the values in an arena. It gives the answer's parts, which
// stay in registers where a whole Answer would be copied through memory at each call.
func (m *Menu) RandomIn(arena *table.Arena, rng *rand.Rand) (verb int, values []table.Value) {
	if total := m.Count(); total < MaxCount {
		return m.pick(&picker{index: float64(rng.Int64N(int64(total))), arena: arena})
	}
	return m.pick(&picker{rng: rng, arena: arena})
}

// picker makes a series of weighted choices, by an index or at random.
type picker struct {
	index float64
	rng   *rand.Rand
	arena *table.Arena
}

// takes decides for or against an alternative with ways out of those left.
func (p *picker) takes(ways, left float64) bool {
	if p.rng != nil {
		return ways >= left || p.rng.Float64()*left < ways
	}
	if p.index < ways {
		return true
	}
	p.index -= ways
	return false
}

// split returns a picker for a factor with the given ways, and keeps the rest.
func (p *picker) split(ways float64) picker {
	if p.rng != nil {
		return *p
	}
	if p.index < ways { // spares a division
		part := *p
		p.index = 0
		return part
	}
	index, radix := int64(p.index), int64(min(ways, MaxCount))
	p.index = float64(index / radix)
	return picker{index: float64(index % radix), arena: p.arena}
}

func (p *picker) among(n int) int {
	if p.rng != nil {
		return p.rng.IntN(n)
	}
	index := int64(p.index)
	if index < int64(n) { // spares a division
		p.index = 0
		return int(index)
	}
	p.index = float64(index / int64(n))
	return int(index % int64(n))
}

func (m *Menu) pick(p *picker) (verb int, values []table.Value) {
	left, i := m.Count(), 0
	for ; i < len(m.Branches)-1 && !p.takes(m.Branches[i].Count, left); i++ {
		left -= m.Branches[i].Count
	}
	return m.Branches[i].Verb, m.Branches[i].pick(p)
}

// AtIn returns the branch's move with an index below its Count, with the values in an arena.
func (b *Branch) AtIn(arena *table.Arena, index int64) Answer {
	return Answer{Verb: b.Verb, Values: b.pick(&picker{index: float64(index), arena: arena})}
}

func (b *Branch) pick(p *picker) []table.Value {
	if len(b.Slots) == 0 {
		return nil
	}
	values := p.arena.Take(len(b.Slots))
	for i := len(values) - 1; i >= 0; i-- {
		switch slot := &b.Slots[i]; {
		case slot.Shape == Absent:
			values[i] = table.Value{}
		case slot.Fixed:
			values[i] = slot.Options[0]
		case slot.Shape == One:
			values[i] = slot.Options[p.among(len(slot.Options))]
		default:
			part := p.split(slot.count)
			values[i] = slot.pick(&part)
		}
	}
	return values
}

func (s *Slot) pick(p *picker) table.Value {
	switch {
	case s.Shape == Absent:
		return table.Value{}
	case s.Shape == Some:
		return p.arena.ListOf(s.pickSet(p))
	case s.Shape == Order:
		return table.ListOf(s.pickOrder(p))
	case s.Shape == Amounts:
		return s.pickAmounts(p)
	case s.Options == nil:
		return table.NumberOf(s.Min + p.among(int(s.count)))
	}
	return s.Options[p.among(len(s.Options))]
}
