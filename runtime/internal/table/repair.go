package table

import "math/rand/v2"

// repair swaps faces within their groups until a deal meets every demand. It then goes on
// with swaps that keep it so, since the deal that a repair ends at is not an even choice.
type repair struct {
	demands []demand
	faces   []face
	rng     *rand.Rand
	// Each position has the demands that count it, and the bounds of its group.
	demandsAt  [][]int
	start, end []int
	counts     []int // by demand
	missed     int   // the sum of the demands' misses
}

const (
	repairSwaps = 200_000
	// stirsPerFace is how many swaps are tried afterwards, for each face.
	stirsPerFace = 60
	// A swap that misses by one more is kept once in so many times, to get out of a dead end.
	setbackOdds = 24
)

func newRepair(demands []demand, hidden *Hidden, rng *rand.Rand) *repair {
	r := &repair{demands: demands, faces: hidden.dealt, rng: rng, demandsAt: make([][]int, len(hidden.dealt))}
	for _, group := range hidden.groups {
		for start, n := len(r.start), 0; n < group.size; n++ {
			r.start, r.end = append(r.start, start), append(r.end, start+group.size)
		}
	}
	for i := range demands {
		r.counts = append(r.counts, demands[i].count(r.faces))
		r.missed += demands[i].miss(r.counts[i])
		for _, at := range demands[i].positions {
			r.demandsAt[at] = append(r.demandsAt[at], i)
		}
	}
	return r
}

func (r *repair) run(t *Table) {
	for n := 0; r.missed > 0; n++ {
		if n == repairSwaps {
			return
		}
		t.PollEvery(n)
		r.trySwap(r.culprit(), true)
	}
	for n := range stirsPerFace * len(r.faces) {
		t.PollEvery(n)
		r.trySwap(r.rng.IntN(len(r.faces)), false)
	}
}

// culprit is a position that some unmet demand counts, or now and then any position.
func (r *repair) culprit() int {
	for i := r.rng.IntN(len(r.demands)); r.rng.IntN(4*len(r.demands)) > 0; i = (i + 1) % len(r.demands) {
		if d := &r.demands[i]; d.miss(r.counts[i]) > 0 && len(d.positions) > 0 {
			return d.positions[r.rng.IntN(len(d.positions))]
		}
	}
	return r.rng.IntN(len(r.faces))
}

func (r *repair) trySwap(at int, maySetBack bool) {
	other, before := r.start[at]+r.rng.IntN(r.end[at]-r.start[at]), r.missed
	r.swap(at, other)
	for worse := r.missed - before; worse > 0; worse-- {
		if !maySetBack || r.rng.IntN(setbackOdds) > 0 {
			r.swap(at, other)
			return
		}
	}
}

func (r *repair) swap(a, b int) {
	first, second := r.faces[a], r.faces[b]
	r.put(a, second)
	r.put(b, first)
}

func (r *repair) put(at int, f face) {
	for _, i := range r.demandsAt[at] {
		d := &r.demands[i]
		if change := FlagOf(d.kinds.Has(f.kind())).N() - FlagOf(d.kinds.Has(r.faces[at].kind())).N(); change != 0 {
			r.missed += d.miss(r.counts[i]+change) - d.miss(r.counts[i])
			r.counts[i] += change
		}
	}
	r.faces[at] = f
}
