package judge

import (
	"errors"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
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

// challengeBudget bounds the search for another ending.
const challengeBudget = 10_000

// challenge tests an ending that the record does not state, by looking for a deal
// with another. It prefers a game that goes on, and reports whether the winners
// are in doubt.
func (j *judge) challenge(valid *attempt) (*attempt, bool) {
	if valid.assumed == 0 || valid.game.Result() == nil || j.rec.Result != nil && j.options.Until < 0 || j.options.Ending == NoDefaults {
		return valid, false
	}
	j.options.Budget = j.spent + challengeBudget
	s := j.newSearch(valid.readings)
	s.avoid = new(outcomeOf(valid.game))
	s.try(valid.script(), nil, nil)
	other, settled := s.run()
	if other.fault == nil && other.game.Result() == nil {
		return other, false
	}
	return valid, other.fault == nil || !settled
}

// script is the guesses that play an attempt again from the start, given its readings.
func (a *attempt) script() []guess {
	guesses := slices.DeleteFunc(slices.Clone(a.guesses), func(g guess) bool { return g.topic.source == ofReading })
	for i := range guesses {
		guesses[i].from = nil
	}
	return guesses
}

// report plays the best attempt once more if it must, since only now are its
// events and its words needed.
func (j *judge) report(best *attempt, settled bool) (*Report, error) {
	shown := best
	if best.fault != nil || best.search != nil || j.options.Standard {
		shown = j.newAttempt(best.readings, best.script())
		if best.fault != nil {
			shown.explaining = best.fault.entry
		}
		if j.options.Standard || best.fault != nil && len(best.guesses) > 0 {
			shown.standard = map[int]record.Move{}
		}
		options := j.options.Game
		options.Print = nil
		if shown.play(&options); shown.err != nil && best.err == nil && !errors.Is(shown.err, engine.ErrTooHard) {
			return nil, shown.err
		}
		if (shown.fault == nil) != (best.fault == nil) || shown.err != nil {
			shown.fault = best.fault
		}
	}
	report := &Report{Game: shown.game, Fault: shown.fault, Undecided: !settled, Marks: shown.marks, Notes: j.notes(shown),
		Guesses: shown.assumed, Sure: shown.sure, Steered: shown.strayed || shown.steered > 0 && shown.steered <= shown.written-1}
	if !settled {
		report.Advice = shown.advice(best.err)
	}
	if fault := report.Fault; fault != nil && fault.Refusal != nil && shown.assumed > 0 {
		fault.Refusal.Legal = ""
	}
	if j.options.Standard {
		report.Standard = j.standardRecord(shown.standard)
	}
	return report, nil
}

func (j *judge) notes(a *attempt) (notes []string) {
	note := func(format string, args ...any) { notes = append(notes, fmt.Sprintf(format, args...)) }
	if fingerprint := j.rec.Fingerprint; fingerprint != "" && !j.rules.Accepts(fingerprint) {
		note("the record was written under other rules (%s; these are %s)", fingerprint, j.rules.Fingerprint())
	}
	if j.rec.Start != nil {
		note("line %d: the game starts from a set position", j.rec.Start.Line)
	}
	for _, entry := range j.rec.Entries {
		if entry.Kind == record.Set {
			note("line %d: the position is corrected with set", entry.Line)
		}
	}
	for _, r := range a.readings {
		entry := j.rec.Entries[r.entry]
		if r.unasked {
			note("line %d: read as the pass of %s, who was passed over unasked", entry.Line, entry.Player)
		} else {
			note("line %d: read as coming after a default that the record leaves out", entry.Line)
		}
	}
	return notes
}
