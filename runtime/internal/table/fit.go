package table

import (
	"math/rand/v2"
	"slices"
)

// fitting deals what a seat does not know so that its clues hold. It is built from the
// seat's knowledge alone, and speaks of positions in Hidden.pieces.
//
// Clues that are decisive say what each piece may be. The deals that respect them are
// counted, and one is drawn evenly, however rare they are among all deals. The others,
// such as "one of these three is a spy", mostly hold within a few such deals, and
// otherwise the last one is repaired; see repair.go.
type fitting struct {
	demands []demand
	plans   []*plan // by group; nil for one that is simply shuffled
}

// demand is a clue over the positions whose faces are dealt.
type demand struct {
	positions   []int
	kinds       KindSet
	least, most int
}

func (d *demand) count(faces []face) (n int) {
	for _, at := range d.positions {
		if d.kinds.Has(faces[at].kind()) {
			n++
		}
	}
	return n
}

// miss is how far a count is from meeting the demand.
func (d *demand) miss(count int) int { return max(0, d.least-count, count-d.most) }

func (f face) kind() Kind { return Kind(f >> 8) }

func (f *fitting) holds(faces []face) bool {
	return !slices.ContainsFunc(f.demands, func(d demand) bool { return d.miss(d.count(faces)) > 0 })
}

// fittingFor returns nil if the seat's clues say nothing of what is hidden from it.
func (t *Table) fittingFor(hidden *Hidden) *fitting {
	if t.learnt == nil {
		return nil
	}
	positions := slices.Repeat([]int{None}, len(t.pieces))
	for at, p := range hidden.pieces {
		positions[p] = at
	}
	f, couldBe := new(fitting), make([]kindBits, len(hidden.pieces))
	// What was learnt openly is also what the others will know in the sample.
	for _, c := range slices.Concat(t.learnt[hidden.seat].clues, t.learnt[t.common()].clues) {
		d := demand{kinds: c.Trait.Kinds, least: c.Least, most: c.Most}
		for _, p := range t.subjectOf(&c) {
			if positions[p] != None {
				d.positions = append(d.positions, positions[p])
			} else if d.kinds.Has(t.pieces[p].kind) {
				d.least, d.most = d.least-1, d.most-1
			}
		}
		if d.least <= 0 && d.most >= len(d.positions) {
			continue
		}
		slices.Sort(d.positions)
		f.demands = append(f.demands, d)
		for _, at := range d.positions {
			if d.most == 0 || d.least == len(d.positions) {
				if couldBe[at] == nil {
					couldBe[at] = t.allKinds()
				}
				couldBe[at].keep(d.kinds, d.most > 0)
			}
		}
	}
	if f.demands == nil {
		return nil
	}
	start := 0
	for _, group := range hidden.groups {
		end := start + group.size
		f.plans, start = append(f.plans, planFor(hidden.faces[start:end], couldBe[start:end])), end
	}
	return f
}

// plan counts the deals of one group in which each piece gets a face that it could be.
//
// Of four unseen cards, two red and two blue, a seat knows that the first is not red and the
// second not blue. Those two are a class each, and the other two are free. Four of the twelve
// ways to hand the faces out meet both needs, and each must be as likely as any other.
//
// Pieces with the same limit are a class. The faces are given out in order, each to a class
// or to the pieces with no limit, so all that matters on the way is how many each class still
// needs. Those needs, as the digits of one number, index a row of ways for each face.
type plan struct {
	classes []class
	free    []int
	needs   int // how many such numbers there are
	ways    []float64
}

type class struct {
	couldBe   kindBits
	positions []int
	digit     int // what one more need adds to the number
}

func (c *class) takes(f face, need int) bool {
	return need/c.digit%(len(c.positions)+1) > 0 && c.couldBe.has(f.kind())
}

// largestPlan bounds plan.ways. A group that needs more is shuffled, and then repaired.
const largestPlan = 1 << 16

func planFor(faces []face, couldBe []kindBits) *plan {
	p := &plan{needs: 1}
	for at, kinds := range couldBe {
		switch i := slices.IndexFunc(p.classes, func(c class) bool { return slices.Equal(c.couldBe, kinds) }); {
		case kinds == nil:
			p.free = append(p.free, at)
		case i < 0:
			p.classes = append(p.classes, class{couldBe: kinds, positions: []int{at}})
		default:
			p.classes[i].positions = append(p.classes[i].positions, at)
		}
	}
	for i := range p.classes {
		p.classes[i].digit, p.needs = p.needs, p.needs*(len(p.classes[i].positions)+1)
		if p.needs*len(faces) > largestPlan {
			return nil
		}
	}
	if p.classes == nil {
		return nil
	}
	p.ways = make([]float64, p.needs*(len(faces)+1))
	p.row(len(faces))[0] = 1
	for i, f := range slices.Backward(faces) {
		row, after := p.row(i), p.row(i+1)
		copy(row, after)
		for _, c := range p.classes {
			// In each block of needs, the first few are those in which the class needs nothing.
			block := c.digit * (len(c.positions) + 1)
			for start := 0; start < p.needs && c.couldBe.has(f.kind()); start += block {
				for need := start + c.digit; need < start+block; need++ {
					row[need] += after[need-c.digit]
				}
			}
		}
	}
	if p.row(0)[p.needs-1] == 0 {
		return nil
	}
	return p
}

// row gives, for each need, the ways to meet it with the faces from one on.
func (p *plan) row(face int) []float64 { return p.ways[face*p.needs:][:p.needs] }

func (p *plan) deal(dealt, faces []face, rng *rand.Rand) {
	need, free := p.needs-1, 0
	for i, f := range faces {
		ticket, after := float64(rng.Float64()*p.row(i)[need]), p.row(i+1)
		// Rounding may leave some of the ticket over, so the last class that has any way is kept.
		var taker *class
		ticket -= after[need]
		for k := 0; k < len(p.classes) && ticket >= 0; k++ {
			if c := &p.classes[k]; c.takes(f, need) && after[need-c.digit] > 0 {
				taker, ticket = c, ticket-after[need-c.digit]
			}
		}
		if taker == nil {
			dealt[p.free[free]], free = f, free+1
			continue
		}
		need -= taker.digit
		dealt[taker.positions[need/taker.digit%(len(taker.positions)+1)]] = f
	}
	shuffleAt(dealt, p.free, rng)
	for _, c := range p.classes {
		shuffleAt(dealt, c.positions, rng)
	}
}

func shuffleAt(faces []face, positions []int, rng *rand.Rand) {
	rng.Shuffle(len(positions), func(i, j int) {
		faces[positions[i]], faces[positions[j]] = faces[positions[j]], faces[positions[i]]
	})
}

// evenTries is how many even deals are tried before one is repaired.
const evenTries = 100

// deal fills hidden.dealt so that the clues hold, unless the repair gives up.
func (f *fitting) deal(t *Table, hidden *Hidden, rng *rand.Rand) {
	for try := range evenTries {
		t.PollEvery(try)
		start := 0
		for i, group := range hidden.groups {
			dealt, faces := hidden.dealt[start:][:group.size], hidden.faces[start:][:group.size]
			if start += group.size; f.plans[i] != nil {
				f.plans[i].deal(dealt, faces, rng)
			} else {
				shuffleFaces(dealt, rng)
			}
		}
		if f.holds(hidden.dealt) {
			return
		}
	}
	newRepair(f.demands, hidden, rng).run(t)
}

// shuffleFaces is rng.Shuffle without a call for each swap.
func shuffleFaces(faces []face, rng *rand.Rand) {
	for i := len(faces) - 1; i > 0; i-- {
		j := rng.IntN(i + 1)
		faces[i], faces[j] = faces[j], faces[i]
	}
}
