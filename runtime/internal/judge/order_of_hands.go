package judge

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// sortingBudget bounds the second search where a hand's order is not known to matter.
const sortingBudget = 20_000

// confirmHandOrder checks a verdict for which a script was given a hand in an order that may not be
// the true one. It searches again, and this time guesses every face of such a hand first.
//
// Two unknown cards are laid in a row, and the notes say that they are the 5 and then the 2.
// The first search finds nothing wrong. The second sees that a hand lies sorted.
func (j *judge) confirmHandOrder(report *Report, options Options) (*Report, error) {
	left, restsOnOrder := options.Budget-j.spent, report.Fault == nil && j.anyListingMatters()
	options.Game.Print, options.Budget = nil, min(sortingBudget, options.Budget)
	if restsOnOrder {
		options.Budget = max(options.Budget, left)
	}
	sorting := newJudge(j.ctx, j.rules, j.rec, options)
	sorting.sortsHands = true
	second, err := sorting.judge()
	switch {
	case engine.IsFatal(err):
		return nil, err
	case err != nil || second.Undecided:
		if restsOnOrder {
			return second, err
		}
	case report.Undecided || !agree(report, second):
		return second, nil
	}
	// Where both agree, the first has guessed less.
	return report, nil
}

func agree(first, second *Report) bool {
	if first.Fault != nil && second.Fault != nil {
		return first.Fault.Line == second.Fault.Line
	}
	return first.Fault == second.Fault && (first.OtherWinners || outcomeOf(first.Game) == outcomeOf(second.Game))
}
