package env

import "math/bits"

// entry is a number of an observation that is not zero.
type entry struct {
	index uint32
	value float32
}

// layout hands out the entries of an observation, block by block.
type layout struct {
	size   int
	blocks []block
}

type block struct {
	size int
	name func(i int) string
}

// add gives the index of the block's first entry.
func (l *layout) add(size int, name func(i int) string) int {
	l.blocks, l.size = append(l.blocks, block{size, name}), l.size+size
	return l.size - size
}

func (l *layout) addOne(name string) int { return l.add(1, func(int) string { return name }) }

func (l *layout) names() []string {
	names := make([]string, 0, l.size)
	for _, b := range l.blocks {
		for i := range b.size {
			names = append(names, b.name(i))
		}
	}
	return names
}

// sheet adds up an observation. The order in which pieces are met is a secret, so it
// gives the entries by their indexes, and its sums are wide enough not to round by that order.
type sheet struct {
	sums    []float64
	written []uint64 // a bit for each sum
}

func newSheet(size int) sheet { return sheet{make([]float64, size), make([]uint64, size/64+1)} }

func (s *sheet) add(index int, value float64) {
	s.sums[index] += value
	s.written[index>>6] |= 1 << (index & 63)
}

// drain appends the entries and clears them. None was written before an index.
func (s *sheet) drain(to []entry, from int) []entry {
	for i := from >> 6; i < len(s.written); i++ {
		for word := s.written[i]; word != 0; word &= word - 1 {
			index := i<<6 | bits.TrailingZeros64(word)
			if sum := s.sums[index]; sum != 0 {
				to, s.sums[index] = append(to, entry{uint32(index), float32(sum)}), 0
			}
		}
		s.written[i] = 0
	}
	return to
}
