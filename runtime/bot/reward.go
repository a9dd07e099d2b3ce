package bot

import (
	"math"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/learnt"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// leadWeight is the most that a lead in points adds to a payoff, or takes off it.
const leadWeight = 0.5

// A rewarder turns the end of a playout into a reward for each seat.
type rewarder interface {
	// start notes how the seats stand in a fresh sample. Only what a playout adds
	// to that counts, since a lucky deal says nothing about a move.
	start(p *engine.Prompt)
	rewards(p *engine.Prompt) []float64
}

// pointsRewarder gives each seat its payoff, and a little for its lead in points, which
// tells a near miss from a rout and says who was ahead in a playout that was cut off.
type pointsRewarder struct {
	given, scores []float64
	before        []float64 // the scores where the playout began
	leads         []spread
}

func newPointsRewarder(seats int) *pointsRewarder {
	return &pointsRewarder{make([]float64, seats), make([]float64, seats), make([]float64, seats), make([]spread, seats)}
}

func (r *pointsRewarder) start(p *engine.Prompt) {
	for seat := range r.before {
		r.before[seat], _ = p.Score(seat)
	}
}

func (r *pointsRewarder) rewards(p *engine.Prompt) []float64 {
	result, payoffs := p.Game().Result(), p.Game().Rules().Model().Spec.Payoffs
	clear(r.given)
	if result != nil {
		copy(r.given, result.Payoffs)
		if payoffs == spec.Score {
			return r.given
		}
	}
	for seat := range r.scores {
		score, scored := p.Score(seat)
		if !scored {
			return r.given
		}
		r.scores[seat] = score
		if payoffs != spec.Score {
			r.scores[seat] -= r.before[seat]
		}
	}
	if payoffs == spec.Score {
		return r.scores
	}
	for seat, lead := range r.scores {
		if payoffs != spec.Shared {
			lead -= r.rivals(seat, result)
		}
		usual := &r.leads[seat]
		usual.add(lead)
		if usual.deviation() > 0 {
			r.given[seat] += leadWeight * math.Tanh((lead-usual.mean)/usual.deviation()/2)
		}
	}
	return r.given
}

// rivals is the mean score of the other side, or of all others while the sides
// are unknown. The highest could be a partner's, and hide a team's lead.
func (r *pointsRewarder) rivals(seat int, result *engine.Result) float64 {
	sides := result != nil && result.Winners != 0 && result.Winners.Len() < len(r.scores)
	var others spread
	for other, score := range r.scores {
		if other != seat && (!sides || result.Winners.Has(other) != result.Winners.Has(seat)) {
			others.add(score)
		}
	}
	return others.mean
}

// learntRewarder rewards a playout by a score that was trained.
type learntRewarder struct {
	score         *learnt.Score
	reader        *learnt.Reader
	given, before []float64
}

func newLearntRewarder(score *learnt.Score) *learntRewarder {
	seats := score.Space.Model.Layout.Players
	return &learntRewarder{score, score.NewReader(), make([]float64, seats), make([]float64, seats)}
}

func (r *learntRewarder) start(p *engine.Prompt) { r.score.Standings(r.before, r.reader.Read(p)) }

func (r *learntRewarder) rewards(p *engine.Prompt) []float64 {
	r.standings(p)
	for seat, before := range r.before {
		r.given[seat] -= before
	}
	return r.given
}

func (r *learntRewarder) standings(p *engine.Prompt) []float64 {
	if p.Game().Result() == nil {
		r.score.Standings(r.given, r.reader.Read(p))
		return r.given
	}
	ending := r.score.EndingAt(p)
	for seat := range r.given {
		r.given[seat] = r.score.Aim.Worth(ending, seat)
	}
	return r.given
}
