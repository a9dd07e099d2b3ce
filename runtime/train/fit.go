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

// problem is a regression with a penalty on large weights. Each term has two unknowns, its
// weight at the middle of a game and its change towards the end.
type problem struct {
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

func newProblem(score *learnt.Score, games []*game) *problem {
	p := &problem{}
	for _, g := range games {
		for _, at := range g.positions {
			p.rows, p.lateness = append(p.rows, at.lead), append(p.lateness, 2*at.progress-1)
			p.weights = append(p.weights, g.weight*evidence/float64(len(g.positions)))
		}
	}
	p.prepare(score.Count, func(term int32) (usual float64, pair [2]float32) {
		early, late := score.Weights[term][0], score.Weights[term][1]
		if pair = [2]float32{(early + late) / 2, (late - early) / 2}; score.IsDetail(int(term)) {
			return usualDetail, pair
		}
		return usualEffect, pair
	})
	return p
}

// prepare makes unknowns of the terms that the rows have. prior gives the usual effect of each, and its weights so far.
func (p *problem) prepare(count int, prior func(term int32) (usual float64, start [2]float32)) {
	type moments struct{ rows, squares, late float64 }
	all := make([]moments, count)
	for i, row := range p.rows {
		for _, e := range row {
			square, m := p.weights[i]*float64(e.Value)*float64(e.Value), &all[e.Term]
			*m = moments{m.rows + p.weights[i], m.squares + square, m.late + square*p.lateness[i]*p.lateness[i]}
		}
	}
	p.byTerm, p.slopes = make([][2]float32, count), make([][2]float32, count)
	for term, m := range all {
		if m.rows == 0 {
			continue
		}
		usual, start := prior(int32(term))
		amount := math.Sqrt(m.squares / m.rows)
		p.terms, p.amounts = append(p.terms, int32(term)), append(p.amounts, amount)
		usual /= max(leastAmount, amount)
		penalty := 1 / (usual * usual)
		for part, squares := range [2]float64{m.squares, m.late} {
			scale := 1 / math.Sqrt(squares+penalty)
			p.unknowns, p.scales, p.penalties = append(p.unknowns, float64(start[part])/scale), append(p.scales, scale), append(p.penalties, penalty*scale*scale)
		}
	}
}

// spread lays the weights out by term.
func (p *problem) spread(unknowns []float64) {
	for i, term := range p.terms {
		p.byTerm[term] = [2]float32{float32(unknowns[2*i] * p.scales[2*i]), float32(unknowns[2*i+1] * p.scales[2*i+1])}
	}
}

func (p *problem) sum(i int) float64 {
	var middle, change float32
	for _, e := range p.rows[i] {
		pair := &p.byTerm[e.Term]
		middle, change = middle+pair[0]*e.Value, change+pair[1]*e.Value
	}
	return float64(middle) + p.lateness[i]*float64(change)
}

// standings is what the present weights think of each row.
func (p *problem) standings() []float64 {
	p.spread(p.unknowns)
	standings := make([]float64, len(p.rows))
	for i := range standings {
		standings[i] = math.Tanh(p.sum(i))
	}
	return standings
}

// loss is the cross-entropy of the targets, or their squared error if the problem is linear.
func (p *problem) loss(gradient, unknowns []float64) (total float64) {
	p.spread(unknowns)
	clear(p.slopes)
	for i, row := range p.rows {
		sum, target := p.sum(i), p.targets[i]
		loss, slope := (sum-target)*(sum-target)/2, sum-target
		if !p.isLinear {
			fall := math.Exp(-2 * math.Abs(sum))
			loss, slope = math.Abs(sum)+math.Log1p(fall)-target*sum, math.Copysign((1-fall)/(1+fall), sum)-target
		}
		total += p.weights[i] * loss
		middle, change := float32(p.weights[i]*slope), float32(p.weights[i]*slope*p.lateness[i])
		for _, e := range row {
			pair := &p.slopes[e.Term]
			pair[0], pair[1] = pair[0]+middle*e.Value, pair[1]+change*e.Value
		}
	}
	for i, unknown := range unknowns {
		total += p.penalties[i] * unknown * unknown / 2
		gradient[i] = float64(p.slopes[p.terms[i/2]][i%2])*p.scales[i] + p.penalties[i]*unknown
	}
	return total
}

func (p *problem) solve() {
	if len(p.unknowns) == 0 {
		return
	}
	// The optimiser asks for the loss and then for its gradient, which one pass gives together.
	gradient := make([]float64, len(p.unknowns))
	found, _ := optimize.Minimize(optimize.Problem{
		Func: func(unknowns []float64) float64 { return p.loss(gradient, unknowns) },
		Grad: func(to, _ []float64) { copy(to, gradient) },
	}, p.unknowns, &optimize.Settings{MajorIterations: iterations, FuncEvaluations: 2 * iterations}, &optimize.LBFGS{Linesearcher: &optimize.MoreThuente{}})
	// Its errors say that rounding stopped it early, and the best point so far serves.
	if found != nil && !math.IsInf(found.F, 0) && !math.IsNaN(found.F) {
		p.unknowns = found.X
	}
}

func (p *problem) store(score *learnt.Score) {
	p.spread(p.unknowns)
	clear(score.Weights)
	for i, term := range p.terms {
		middle, change := p.byTerm[term][0], p.byTerm[term][1]
		if (math.Abs(float64(middle))+math.Abs(float64(change)))*p.amounts[i] >= leastEffect {
			score.Weights[term] = [2]float32{middle - change, middle + change}
		}
	}
}

// doubts says how far off each weight may be, for those of terms that are no details.
func (p *problem) doubts(score *learnt.Score) (doubts learnt.Row) {
	for i, term := range p.terms {
		if !score.IsDetail(int(term)) {
			doubts = append(doubts, learnt.Entry{Term: term, Value: float32(p.scales[2*i])})
		}
	}
	return doubts
}

// fitClock learns how far a game has come.
func fitClock(score *learnt.Score, games []*game) {
	p := &problem{isLinear: true}
	for _, g := range games {
		for _, at := range g.positions {
			p.rows, p.targets = append(p.rows, at.clock), append(p.targets, at.played)
			p.lateness, p.weights = append(p.lateness, 0), append(p.weights, clockEvidence*g.weight)
		}
	}
	p.prepare(score.Clocks, func(term int32) (float64, [2]float32) { return usualClock, [2]float32{score.Clock[term]} })
	p.solve()
	p.spread(p.unknowns)
	for term, pair := range p.byTerm {
		score.Clock[term] = pair[0]
	}
}
