package train

import (
	"math"

	"gonum.org/v1/gonum/optimize"

	"github.com/grimoire-engine/grimoire/runtime/internal/learnt"
)

const (
	// Before any game is seen, the usual amount of a term is expected to add about this much
	// to a lead, or to the game's progress. No amount counts as less than leastAmount.
	usualEffect, usualDetail, usualClock = 0.12, 0.015, 0.05
	leastAmount                          = 0.3
	// evidence is how many independent rows a game's positions count for, and clockEvidence the same for one position.
	evidence, clockEvidence = 8, 10
	// iterations can be few, since each fit starts from the one before.
	iterations = 20
	// leastEffect is the least that a term must usually add to a lead to be stored.
	leastEffect = 0.0005
)

// regression fits weights to targets, with a penalty on large ones. Each term has two unknowns, its
// weight at the middle of a game and its change towards the end.
type regression struct {
	rows             []learnt.Row
	lateness         []float64 // from -1 at the start to 1 at the end
	weights, targets []float64
	isLinear         bool

	terms    []int32   // those that some row has
	amounts  []float64 // the usual amount of each
	unknowns []float64
	// The search works on unknowns that are each divided by their scale, which is about how
	// sure the rows make them. Otherwise rare terms would need thousands of iterations.
	scales, penalties []float64
	byTerm, slopes    [][2]float32
}

func newRegression(score *learnt.Score, games []*game) *regression {
	r := &regression{}
	for _, g := range games {
		for _, at := range g.positions {
			r.rows, r.lateness = append(r.rows, at.lead), append(r.lateness, 2*at.progress-1)
			r.weights = append(r.weights, g.weight*evidence/float64(len(g.positions)))
		}
	}
	r.prepare(score.Count, func(term int32) (usual float64, pair [2]float32) {
		early, late := score.Weights[term][0], score.Weights[term][1]
		if pair = [2]float32{(early + late) / 2, (late - early) / 2}; score.IsDetail(int(term)) {
			return usualDetail, pair
		}
		return usualEffect, pair
	})
	return r
}

// prepare makes unknowns of the terms that the rows have. prior gives the usual effect of each, and its weights so far.
func (r *regression) prepare(count int, prior func(term int32) (usual float64, start [2]float32)) {
	type moments struct{ rows, squares, late float64 }
	all := make([]moments, count)
	for i, row := range r.rows {
		for _, e := range row {
			square, m := r.weights[i]*float64(e.Value)*float64(e.Value), &all[e.Term]
			*m = moments{m.rows + r.weights[i], m.squares + square, m.late + square*r.lateness[i]*r.lateness[i]}
		}
	}
	r.byTerm, r.slopes = make([][2]float32, count), make([][2]float32, count)
	for term, m := range all {
		if m.rows == 0 {
			continue
		}
		usual, start := prior(int32(term))
		amount := math.Sqrt(m.squares / m.rows)
		r.terms, r.amounts = append(r.terms, int32(term)), append(r.amounts, amount)
		usual /= max(leastAmount, amount)
		penalty := 1 / (usual * usual)
		for part, squares := range [2]float64{m.squares, m.late} {
			scale := 1 / math.Sqrt(squares+penalty)
			r.unknowns, r.scales, r.penalties = append(r.unknowns, float64(start[part])/scale), append(r.scales, scale), append(r.penalties, penalty*scale*scale)
		}
	}
}

// spread lays the weights out by term.
func (r *regression) spread(unknowns []float64) {
	for i, term := range r.terms {
		r.byTerm[term] = [2]float32{float32(unknowns[2*i] * r.scales[2*i]), float32(unknowns[2*i+1] * r.scales[2*i+1])}
	}
}

func (r *regression) sum(i int) float64 {
	var middle, change float32
	for _, e := range r.rows[i] {
		pair := &r.byTerm[e.Term]
		middle, change = middle+pair[0]*e.Value, change+pair[1]*e.Value
	}
	return float64(middle) + r.lateness[i]*float64(change)
}

// standings is what the present weights think of each row.
func (r *regression) standings() []float64 {
	r.spread(r.unknowns)
	standings := make([]float64, len(r.rows))
	for i := range standings {
		standings[i] = math.Tanh(r.sum(i))
	}
	return standings
}

// loss is the cross-entropy of the targets, or their squared error if the regression is linear.
func (r *regression) loss(gradient, unknowns []float64) (total float64) {
	r.spread(unknowns)
	clear(r.slopes)
	for i, row := range r.rows {
		sum, target := r.sum(i), r.targets[i]
		loss, slope := (sum-target)*(sum-target)/2, sum-target
		if !r.isLinear {
			fall := math.Exp(-2 * math.Abs(sum))
			loss, slope = math.Abs(sum)+math.Log1p(fall)-target*sum, math.Copysign((1-fall)/(1+fall), sum)-target
		}
		total += r.weights[i] * loss
		middle, change := float32(r.weights[i]*slope), float32(r.weights[i]*slope*r.lateness[i])
		for _, e := range row {
			pair := &r.slopes[e.Term]
			pair[0], pair[1] = pair[0]+middle*e.Value, pair[1]+change*e.Value
		}
	}
	for i, unknown := range unknowns {
		total += r.penalties[i] * unknown * unknown / 2
		gradient[i] = float64(r.slopes[r.terms[i/2]][i%2])*r.scales[i] + r.penalties[i]*unknown
	}
	return total
}

func (r *regression) solve() {
	if len(r.unknowns) == 0 {
		return
	}
	// The optimiser asks for the loss and then for its gradient, which one pass gives together.
	gradient := make([]float64, len(r.unknowns))
	found, _ := optimize.Minimize(optimize.Problem{
		Func: func(unknowns []float64) float64 { return r.loss(gradient, unknowns) },
		Grad: func(to, _ []float64) { copy(to, gradient) },
	}, r.unknowns, &optimize.Settings{MajorIterations: iterations, FuncEvaluations: 2 * iterations}, &optimize.LBFGS{Linesearcher: &optimize.MoreThuente{}})
	// Its errors say that rounding stopped it early, and the best point so far serves.
	if found != nil && !math.IsInf(found.F, 0) && !math.IsNaN(found.F) {
		r.unknowns = found.X
	}
}

func (r *regression) store(score *learnt.Score) {
	r.spread(r.unknowns)
	clear(score.Weights)
	for i, term := range r.terms {
		middle, change := r.byTerm[term][0], r.byTerm[term][1]
		if (math.Abs(float64(middle))+math.Abs(float64(change)))*r.amounts[i] >= leastEffect {
			score.Weights[term] = [2]float32{middle - change, middle + change}
		}
	}
}

// doubts says how far off each weight may be, for those of terms that are no details.
func (r *regression) doubts(score *learnt.Score) (doubts learnt.Row) {
	for i, term := range r.terms {
		if !score.IsDetail(int(term)) {
			doubts = append(doubts, learnt.Entry{Term: term, Value: float32(r.scales[2*i])})
		}
	}
	return doubts
}

// fitClock learns how far a game has come.
func fitClock(score *learnt.Score, games []*game) {
	r := &regression{isLinear: true}
	for _, g := range games {
		for _, at := range g.positions {
			r.rows, r.targets = append(r.rows, at.clock), append(r.targets, at.played)
			r.lateness, r.weights = append(r.lateness, 0), append(r.weights, clockEvidence*g.weight)
		}
	}
	r.prepare(score.Clocks, func(term int32) (float64, [2]float32) { return usualClock, [2]float32{score.Clock[term]} })
	r.solve()
	r.spread(r.unknowns)
	for term, pair := range r.byTerm {
		score.Clock[term] = pair[0]
	}
}
