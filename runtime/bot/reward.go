package bot

import (
	"math"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// leadWeight is the most that a lead in points adds to a payoff, or takes off it.
const leadWeight = 0.5

// judge turns the end of a playout into a reward for each seat: its payoff, and
// a little for its lead in points, which tells a near miss from a rout and says
// who was ahead in a playout that was cut off.
type judge struct {
	given, scores []float64
	leads         []spread
}

func (j *judge) reset(seats int) {
	j.given, j.scores, j.leads = make([]float64, seats), make([]float64, seats), make([]spread, seats)
}

func (j *judge) rewards(p *engine.Prompt) []float64 {
	result, payoffs := p.Game().Result(), p.Game().Rules().Model().Spec.Payoffs
	clear(j.given)
	if result != nil {
		if copy(j.given, result.Payoffs); payoffs == spec.Score {
			return j.given
		}
	}
	for seat := range j.scores {
		score, scored := p.Machine().Score(seat)
		if !scored {
			return j.given
		}
		j.scores[seat] = score
	}
	if payoffs == spec.Score {
		return j.scores
	}
	for seat, lead := range j.scores {
		if payoffs != spec.Shared {
			lead -= j.bestRival(seat, result)
		}
		usual := &j.leads[seat]
		if usual.add(lead); usual.deviation() > 0 {
			j.given[seat] += leadWeight * math.Tanh((lead-usual.mean)/usual.deviation()/2)
		}
	}
	return j.given
}

// bestRival is the highest score on the other side. Those who win together, or
// lose together, are not each other's rivals.
func (j *judge) bestRival(seat int, result *engine.Result) float64 {
	sides := result != nil && result.Winners != 0 && result.Winners.Len() < len(j.scores)
	best := math.Inf(-1)
	for other, score := range j.scores {
		if other != seat && (!sides || result.Winners.Has(other) != result.Winners.Has(seat)) {
			best = max(best, score)
		}
	}
	if math.IsInf(best, -1) {
		return 0
	}
	return best
}
