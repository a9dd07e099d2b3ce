package choice

import (
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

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

// sets counts, for each run and size, the sets from that run on. Of wolf, wolf, bear
// the runs are 2 and 1, and the first row is 1, 2, 2, 1: two wolves, or a wolf and a bear,
// are the sets of two.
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
