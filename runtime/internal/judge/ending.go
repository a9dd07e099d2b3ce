package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// finish deals with the record's end.
func (a *attempt) finish(p *engine.Exam) bool {
	switch ending := a.options.Ending; {
	case ending == NoDefaults && p.Game().Result() == nil:
		return false
	case ending == NeededDefaults && a.needsNothing(p):
	case a.playDefault(p, 0):
		return true
	}
	if fault := a.checkBeforeMove(p, a.written); fault != nil {
		return a.fail(fault)
	}
	if a.pending > 0 && a.options.Ending != NoDefaults {
		if fault := a.impossibleAhead(p.Table()); fault != nil {
			return a.fail(fault)
		}
	}
	if a.rec.Result != nil {
		if message := a.wrongResult(p.Game().Result(), p.Waiting()); message != "" {
			return a.fail(a.faultAtNextMove(ruleid.Result, message))
		}
	}
	if s := a.search; s != nil && s.avoid != nil && *s.avoid == outcomeOf(p.Game()) {
		return a.fail(a.faultAtNextMove(ruleid.Result, ""))
	}
	return false
}

func (a *attempt) needsNothing(p *engine.Exam) bool {
	if a.rec.Result != nil || a.overdue(a.written) != nil || len(a.unasked)+len(a.told) > 0 ||
		slices.ContainsFunc(a.beforeMove, func(i int) bool { return a.rec.Entries[i].Kind != record.Expect }) {
		return false
	}
	a.expected, a.unmet = false, nil
	a.tryExpects(p)
	return a.unmet == nil && a.expected
}

func (j *judge) claimedWinners() (claimed table.Seats) {
	for _, name := range j.rec.Result.Winners {
		claimed |= table.Only(j.model.PlayerNames.Find(name))
	}
	return claimed
}

func (a *attempt) wrongResult(result *engine.Result, waiting table.Seats) string {
	claimed := a.claimedWinners()
	names := func(seats table.Seats) string {
		if seats == 0 {
			return "nobody"
		}
		return phrase.Join(a.model.SeatIDs(seats))
	}
	switch {
	case result == nil:
		return "the record gives a result, but the game is not over: it waits for " + names(waiting)
	case result.Winners != claimed:
		return "the record says that " + names(claimed) + " won, but " + names(result.Winners) + " did"
	}
	return ""
}
