package bot

import (
	"math"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// leadWeight is the most that a lead in points adds to a payoff, or takes off it.
const leadWeight = 0.5

// A judge turns the end of a playout into a reward for each seat.
type judge interface {
	// start notes how the seats stand in a fresh sample. Only what a playout adds
	// to that counts, since a lucky deal says nothing about a move.
	start(p *engine.Prompt)
	rewards(p *engine.Prompt) []float64
}

// pointsJudge gives each seat its payoff, and
// a little for its lead in points, which tells a near miss from a rout and says
// who was ahead in a playout that was cut off.
type pointsJudge struct {
	given, scores []float64
	before        []float64 // the scores where the playout began
	leads         []spread
}

func newPointsJudge(seats int) *pointsJudge {
	return &pointsJudge{make([]float64, seats), make([]float64, seats), make([]float64, seats), make([]spread, seats)}
}

func (j *pointsJudge) start(p *engine.Prompt) {
	for seat := range j.before {
		j.before[seat], _ = p.Score(seat)
	}
}

func (j *pointsJudge) rewards(p *engine.Prompt) []float64 {
	result, payoffs := p.Game().Result(), p.Game().Rules().Model().Spec.Payoffs
	clear(j.given)
	if result != nil {
		copy(j.given, result.Payoffs)
		if payoffs == spec.Score {
			return j.given
		}
	}
	for seat := range j.scores {
		score, scored := p.Score(seat)
		if !scored {
			return j.given
		}
		j.scores[seat] = score
		if payoffs != spec.Score {
			j.scores[seat] -= j.before[seat]
		}
	}
	if payoffs == spec.Score {
		return j.scores
	}
	for seat, lead := range j.scores {
		if payoffs != spec.Shared {
			lead -= j.rivals(seat, result)
		}
		usual := &j.leads[seat]
		usual.add(lead)
		if usual.deviation() > 0 {
			j.given[seat] += leadWeight * math.Tanh((lead-usual.mean)/usual.deviation()/2)
		}
	}
	return j.given
}

// rivals is the mean score of the other side, or of all others while the sides
// are unknown. The highest could be a partner's, and hide a team's lead.
func (j *pointsJudge) rivals(seat int, result *engine.Result) float64 {
	sides := result != nil && result.Winners != 0 && result.Winners.Len() < len(j.scores)
	var others spread
	for other, score := range j.scores {
		if other != seat && (!sides || result.Winners.Has(other) != result.Winners.Has(seat)) {
			others.add(score)
		}
	}
	return others.mean
}
