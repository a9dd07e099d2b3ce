package choice

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// MaxCount is the most moves that can be told apart by index. Counts are kept as
// floats, which are exact up to here and good enough for weights beyond.
const MaxCount = 1 << 53

// Slot is the legal values of one field.
type Slot struct {
	Shape Shape
	// Fixed means that Options holds the field's one value, be it a list.
	Fixed bool
	// Min and Max bound a number that has no Options, or how many are chosen.
	Min, Max int
	Options  []table.Value
	// Barred lists the candidates that a rule bars, if the chooser was Named.
	Barred []Barred

	runs  []int // how many options in a row are alike; nil if none are
	count float64
}

func (s *Slot) reset(shape Shape, count float64) {
	*s = Slot{}
	s.Shape, s.count = shape, count
}

// Count is the number of distinct values.
func (s *Slot) Count() float64 { return s.count }

// Count is the number of distinct legal moves.
func (m *Menu) Count() float64 { return m.count }

// At returns the move with an index below Count and MaxCount.
func (m *Menu) At(index int64) Answer { return m.pick(&picker{index: float64(index)}) }

// Random returns each distinct move with equal chance. There must be one.
func (m *Menu) Random(rng *rand.Rand) Answer { return m.RandomIn(nil, rng) }

// RandomIn is Random with the answer's values in an arena.
func (m *Menu) RandomIn(arena *table.Arena, rng *rand.Rand) Answer {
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

func (m *Menu) pick(p *picker) Answer {
	left, i := m.Count(), 0
	for ; i < len(m.Branches)-1 && !p.takes(m.Branches[i].Count, left); i++ {
		left -= m.Branches[i].Count
	}
	return m.Branches[i].pick(p)
}

// AtIn returns the branch's move with an index below its Count, with the values in an arena.
func (b *Branch) AtIn(arena *table.Arena, index int64) Answer {
	return b.pick(&picker{index: float64(index), arena: arena})
}

func (b *Branch) pick(p *picker) Answer {
	if len(b.Slots) == 0 {
		return Answer{Verb: b.Verb}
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
	return Answer{Verb: b.Verb, Values: values}
}

func (s *Slot) pick(p *picker) table.Value {
	switch {
	case s.Shape == Absent:
		return table.Value{}
	case s.Shape == Some:
		return p.arena.ListOf(s.pickSet(p))
	case s.Shape == Order:
		return table.ListOf(s.pickOrder(p))
	case s.Options == nil:
		return table.NumberOf(s.Min + p.among(int(s.count)))
	}
	return s.Options[p.among(len(s.Options))]
}

// Runs gives how many options in a row are alike.
func (s *Slot) Runs() []int {
	if s.runs == nil {
		return slices.Repeat([]int{1}, len(s.Options))
	}
	return s.runs
}

func (s *Slot) runCount() int {
	if s.runs == nil {
		return len(s.Options)
	}
	return len(s.runs)
}

func (s *Slot) run(i int) int {
	if s.runs == nil {
		return 1
	}
	return s.runs[i]
}

func (s *Slot) isAnySubset() bool { return s.Shape == Some && s.Min == 0 && s.Max == len(s.Options) }

// work estimates the cost of counting lists and picking one.
func (s *Slot) work() int {
	// As floats, since the products may pass the range of an int.
	runs, most := float64(len(s.runs)), float64(s.Max)
	work := float64(len(s.Options)) * most / 4
	switch {
	case s.isAnySubset() || s.Shape == Order && s.runs == nil:
		return 0
	case s.Shape == Order:
		work = runs * runs * most * most * most / 64
	}
	return int(min(work, math.MaxInt32/2))
}

func (s *Slot) countLists() {
	switch {
	case s.Min > s.Max:
		s.count = 0
	case s.isAnySubset():
		s.count = 1
		for i, at := 0, 0; at < len(s.Options); i, at = i+1, at+s.run(i) {
			s.count *= float64(s.run(i) + 1)
		}
	case s.Shape == Some:
		s.count = sum(s.sets(new(fewCells)).from(0)[s.Min:])
	default:
		s.count = sum(s.orderings()[s.Min:])
	}
}

func sum(ways []float64) (total float64) {
	for _, w := range ways {
		total += w
	}
	return total
}

// sets counts, for each run and size, the sets from that run on.
type sets struct {
	cells []float64
	width int
}

// fewCells serve the usual hand without an allocation.
type fewCells [64]float64

func (s sets) from(run int) []float64 { return s.cells[run*s.width:][:s.width] }

func (s *Slot) sets(few *fewCells) sets {
	runs, all := s.runCount(), sets{few[:], s.Max + 1}
	if size := (runs + 1) * all.width; size > len(few) {
		all.cells = make([]float64, size)
	}
	all.from(runs)[0] = 1
	for i := runs - 1; i >= 0; i-- {
		ways, later := all.from(i), all.from(i+1)
		for size := range ways {
			ways[size] = sum(later[max(0, size-s.run(i)) : size+1])
		}
	}
	return all
}

func (s *Slot) pickSize(p *picker, ways []float64) int {
	size, left := s.Min, s.count
	for ; size < s.Max && !p.takes(ways[size], left); size++ {
		left -= ways[size]
	}
	return size
}

func (s *Slot) pickSet(p *picker) (chosen []table.Value) {
	if p.arena != nil {
		chosen = p.arena.Take(s.Max)[:0]
	}
	if s.isAnySubset() {
		for i, at := 0, 0; at < len(s.Options); i, at = i+1, at+s.run(i) {
			for n := range p.among(s.run(i) + 1) {
				chosen = append(chosen, s.Options[at+n])
			}
		}
		return chosen
	}
	ways := s.sets(new(fewCells))
	size, at := s.pickSize(p, ways.from(0)), 0
	for i := range s.runCount() {
		copies, later := s.run(i), ways.from(i+1)
		n, left := min(copies, size), ways.from(i)[size]
		for ; n > 0 && !p.takes(later[size-n], left); n-- {
			left -= later[size-n]
		}
		chosen = append(chosen, s.Options[at:at+n]...)
		size, at = size-n, at+copies
	}
	return chosen
}

// orderings counts the distinct sequences of each length up to Max.
func (s *Slot) orderings() []float64 {
	if s.runs != nil {
		return sequences(s.runs, s.Max)
	}
	ways := make([]float64, s.Max+1)
	ways[0] = 1
	for size := 1; size <= s.Max; size++ {
		ways[size] = ways[size-1] * float64(len(s.Options)-size+1)
	}
	return ways
}

func sequences(runs []int, most int) []float64 {
	ways := make([]float64, most+1)
	ways[0] = 1
	for _, copies := range runs {
		for size := most; size > 0; size-- {
			positions := 1.0
			for n := 1; n <= min(copies, size); n++ {
				positions = math.Round(positions * float64(size-n+1) / float64(n))
				ways[size] += ways[size-n] * positions
			}
		}
	}
	return ways
}

func (s *Slot) pickOrder(p *picker) (chosen []table.Value) {
	size, rest := s.pickSize(p, s.orderings()), make([]int32, len(s.Options))
	for i := range rest {
		rest[i] = int32(i)
	}
	if s.runs == nil {
		for range size {
			i := p.among(len(rest))
			chosen, rest = append(chosen, s.Options[rest[i]]), slices.Delete(rest, i, i+1)
		}
		return chosen
	}
	runs := slices.Clone(s.runs)
	for ; size > 0; size-- {
		left, at := sequences(runs, size)[size], 0
		for i, copies := range runs {
			if copies == 0 {
				continue
			}
			runs[i]--
			ways := sequences(runs, size-1)[size-1]
			if at+copies == len(rest) || p.takes(ways, left) {
				chosen, rest = append(chosen, s.Options[rest[at]]), slices.Delete(rest, at, at+1)
				break
			}
			runs[i]++
			left, at = left-ways, at+copies
		}
	}
	return chosen
}
