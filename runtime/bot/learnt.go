package bot

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/learnt"
)

// learntJudge rewards a playout by a score that was trained.
type learntJudge struct {
	score         *learnt.Score
	reader        *learnt.Reader
	given, before []float64
}

func newLearntJudge(score *learnt.Score) *learntJudge {
	seats := score.Space.Model.Layout.Players
	return &learntJudge{score, score.NewReader(), make([]float64, seats), make([]float64, seats)}
}

func (j *learntJudge) start(p *engine.Prompt) { j.score.Standings(j.before, j.reader.Read(p)) }

func (j *learntJudge) rewards(p *engine.Prompt) []float64 {
	j.standings(p)
	for seat, before := range j.before {
		j.given[seat] -= before
	}
	return j.given
}

func (j *learntJudge) standings(p *engine.Prompt) []float64 {
	if p.Game().Result() == nil {
		j.score.Standings(j.given, j.reader.Read(p))
		return j.given
	}
	ending := j.score.EndingAt(p)
	for seat := range j.given {
		j.given[seat] = j.score.Aim.Worth(ending, seat)
	}
	return j.given
}
