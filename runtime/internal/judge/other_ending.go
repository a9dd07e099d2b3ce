package judge

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// outcome is whether a game is over, and who won.
type outcome struct {
	finished bool
	winners  table.Seats
}

func outcomeOf(game *engine.Game) outcome {
	if result := game.Result(); result != nil {
		return outcome{true, result.Winners}
	}
	return outcome{}
}

// otherEndingBudget bounds the search for another ending.
const otherEndingBudget = 10_000

// findOtherEnding tests an ending that the record does not state, by looking for a deal
// with another under the same readings. It prefers a game that goes on, and reports
// whether the winners are in doubt.
func (j *judge) findOtherEnding(valid *attempt) (*attempt, bool) {
	if valid.assumed == 0 || valid.game.Result() == nil || j.rec.Result != nil && j.options.Until < 0 || j.options.Ending == NoDefaults {
		return valid, false
	}
	j.options.Budget = j.spent + otherEndingBudget
	s := j.newSearch()
	s.avoid, s.fixedReadings = new(outcomeOf(valid.game)), map[reading]int{}
	for _, r := range valid.readings {
		s.fixedReadings[r]++
	}
	var last *guess
	for _, g := range planTo(valid.last, nil) {
		if !isReading(g.key.about) {
			kept := *g
			kept.before, kept.from = last, nil
			last = &kept
		}
	}
	s.try(last, nil, nil)
	s.run()
	if s.isValid() && s.best.game.Result() == nil {
		return s.best, false
	}
	return valid, s.isValid() || !s.isSettled()
}
