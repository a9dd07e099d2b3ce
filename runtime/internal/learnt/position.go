package learnt

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/feature"
)

// Row lists the terms that are not zero, each once.
type Row []Entry

// Entry is the value of a term.
type Entry struct {
	Term  int32
	Value float32
}

// Position is the terms of each player, as that player knows them, and those of the game's progress.
type Position struct {
	Seats []Row
	Clock Row
}

// sums adds values up by their index, and remembers which it has met.
type sums struct {
	values []float32
	isMet  []bool
	met    []int32
}

func newSums(size int) sums { return sums{values: make([]float32, size), isMet: make([]bool, size)} }

func (s *sums) add(index int32, value float32) {
	if !s.isMet[index] {
		s.isMet[index], s.met = true, append(s.met, index)
	}
	s.values[index] += value
}

// drain appends the sums that are not zero, and starts again.
func (s *sums) drain(to Row) Row {
	for _, index := range s.met {
		if value := s.values[index]; value != 0 {
			to = append(to, Entry{index, max(-largest, min(largest, value))})
		}
		s.values[index], s.isMet[index] = 0, false
	}
	s.met = s.met[:0]
	return to
}

// Reader works out the terms of positions. It serves one goroutine.
type Reader struct {
	*Terms
	features *feature.Reader
	position Position

	quantities, regions, numbers, clocks, lead sums
	shared, sharedRegions, own                 Row
}

// NewReader makes a reader for the terms.
func (t *Terms) NewReader() *Reader {
	return &Reader{Terms: t, features: t.Space.NewReader(), position: Position{Seats: make([]Row, t.Space.Model.Layout.Players)},
		quantities: newSums(t.regionsAt / termsAQuantity), regions: newSums(t.rolesAt - t.regionsAt),
		numbers: newSums(max(len(t.Space.Own.Numbers), len(t.Space.Shared.Numbers))), clocks: newSums(t.Clocks)}
}

// Read gives the terms of the position at a prompt. The next read reuses them.
func (r *Reader) Read(p *engine.Prompt) *Position {
	for seat, row := range r.position.Seats {
		r.features.Look(p, seat)
		if seat == 0 {
			r.readShared(r.features.ReadShared())
		}
		r.position.Seats[seat] = r.readOwn(row[:0], r.features.ReadOwn(seat))
	}
	r.clocks.add(0, 1)
	r.position.Clock = r.clocks.drain(r.position.Clock[:0])
	return &r.position
}

func (r *Reader) readShared(values *feature.Values) {
	for _, count := range values.Counts {
		r.clocks.add(int32(r.clock.sharedSizes)+count.Region, count.N)
		r.clocks.add(int32(r.clock.sharedKinds+int(count.Region)*len(r.ofKind)+int(count.Kind)), count.N)
		if r.Partners {
			r.addTraits(&r.regions, (len(r.Space.Own.Regions)+int(count.Region))*len(r.names), count)
		}
	}
	r.sharedRegions = r.regions.drain(r.sharedRegions[:0])
	r.shared = r.sumNumbers(r.shared[:0], values, &r.Space.Shared)
	for _, number := range r.shared {
		r.clocks.add(int32(r.clock.sharedNumbers)+number.Term, number.Value)
	}
}

// sumNumbers gives each number as its distance from where it starts.
func (r *Reader) sumNumbers(to Row, values *feature.Values, names *feature.Names) Row {
	for _, number := range values.Numbers {
		r.numbers.add(number.Index, number.Value)
	}
	for _, start := range names.Starts {
		r.numbers.add(start.Index, -start.Value)
	}
	return r.numbers.drain(to)
}

func (r *Reader) addTraits(to *sums, first int, count feature.Count) {
	for _, trait := range r.ofKind[count.Kind] {
		to.add(int32(first)+trait.Term, trait.Value*count.N)
	}
}

func (r *Reader) readOwn(row Row, values *feature.Values) Row {
	share := 1 / float32(len(r.position.Seats))
	for _, count := range values.Counts {
		r.clocks.add(int32(r.clock.ownSizes)+count.Region, count.N*share)
		if count.Region == feature.Holdings {
			r.addTraits(&r.quantities, r.holdingsAt, count)
		} else {
			r.addTraits(&r.regions, int(count.Region)*len(r.names), count)
		}
	}
	for _, number := range values.Numbers {
		r.clocks.add(int32(r.clock.ownNumbers)+number.Index, number.Value*share)
		r.quantities.add(number.Index, number.Value)
	}
	r.addMatches()
	row = r.appendQuantities(row)
	first := len(row)
	row = append(r.regions.drain(row), r.sharedRegions...)
	for i := first; i < len(row); i++ {
		row[i].Term += int32(r.regionsAt)
	}
	return r.appendRoles(row, values)
}

// addMatches counts the pairs of held pieces that name the same word.
func (r *Reader) addMatches() {
	held := r.quantities.values[r.holdingsAt:]
	for i, match := range r.matches {
		for _, word := range match.words {
			if pairs := min(held[word[0]], held[word[1]]); pairs != 0 {
				r.quantities.add(int32(r.matchesAt+i), pairs)
			}
		}
	}
}

func (r *Reader) appendQuantities(row Row) Row {
	pieces := r.quantities.values[r.holdingsAt+anyPiece]
	r.own = r.quantities.drain(r.own[:0])
	for _, quantity := range r.own {
		first := quantity.Term * int32(termsAQuantity)
		row = append(row, Entry{first + straight, quantity.Value})
		isNumber := int(quantity.Term) < r.holdingsAt
		if isNumber && r.Space.Own.Numbers[quantity.Term].IsFlag {
			continue
		}
		if !isNumber && pieces > 0 {
			row = append(row, Entry{first + perPiece, quantity.Value / pieces})
		}
		row = appendCurve(row, first, quantity.Value)
	}
	return row
}

func appendCurve(row Row, first int32, value float32) Row {
	if value <= 0 {
		return row
	}
	above := 1
	for above < len(knots)-1 && knots[above] < value {
		above++
	}
	term, part := first+firstKnot+int32(above)-1, min(1, (value-knots[above-1])/(knots[above]-knots[above-1]))
	if above > 1 && part < 1 {
		row = append(row, Entry{term - 1, 1 - part})
	}
	return append(row, Entry{term, part})
}

func (r *Reader) appendRoles(row Row, values *feature.Values) Row {
	names := r.Space.Own.Numbers
	r.own = r.sumNumbers(r.own[:0], values, &r.Space.Own)
	for _, role := range r.own {
		if !names[role.Term].IsRole {
			continue
		}
		first := int32(r.rolesAt + slices.Index(r.roles, role.Term)*r.role)
		for _, number := range r.own {
			row = append(row, Entry{first + number.Term, number.Value})
		}
		for _, number := range r.shared {
			row = append(row, Entry{first + int32(len(names)) + number.Term, number.Value})
		}
	}
	return row
}

// ReadLead gives, for the caller to keep, the terms whose weighted sum is a seat's lead,
// and those of the game's progress.
func (r *Reader) ReadLead(p *engine.Prompt, seat int) (lead, clock Row) {
	if r.lead.values == nil {
		r.lead = newSums(r.Count)
	}
	position := r.Read(p)
	shares := make([]float64, len(position.Seats))
	shares[seat] = 1
	r.Lead(shares) // which is symmetric, so it gives each seat's share in this one's lead
	for other, row := range position.Seats {
		for _, e := range row {
			r.lead.add(e.Term, e.Value*float32(shares[other]))
		}
	}
	r.own = r.lead.drain(r.own[:0])
	return slices.Clone(r.own), slices.Clone(position.Clock)
}
