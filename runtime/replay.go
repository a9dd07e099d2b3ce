package runtime

import (
	"context"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Ending says which defaults are played after a record's last written move.
type Ending uint8

// The endings.
const (
	// AllDefaults plays them all, and then judges the trailing entries and the result.
	AllDefaults = Ending(judge.AllDefaults)
	// NeededDefaults plays those that the trailing entries or the result need.
	NeededDefaults = Ending(judge.NeededDefaults)
	// NoDefaults stops at the question that is then open.
	NoDefaults = Ending(judge.NoDefaults)
)

// ReplayOptions say how a record is played. The zero value judges all of it.
type ReplayOptions struct {
	// Config is for the game that is played. Its seed serves only for going on from a
	// record that has none.
	Config Config
	Ending Ending
	// Until, if not nil, stops after that many written moves.
	Until *int
	// Budget is how many moves the search over unknowns may replay. Zero means a million.
	Budget int
}

// Replay is a record that has been played.
type Replay struct {
	// Game is the game as far as the record got. After a fault it may be good only
	// for its views and events.
	Game *Game
	// Fault is nil if the record is valid.
	Fault *Fault
	// Undecided means that the search over unknowns ran out of budget. Fault is
	// then the furthest that any deal had reached.
	Undecided bool
	// Notes mention each set, start and second reading, and a change of rules.
	Notes []string
	// Guesses counts what had to be assumed to reach Game.
	Guesses int

	marks []judge.Mark
}

// Fault is the entry at which a record goes wrong.
type Fault struct {
	File string   `json:"file"`
	Line int      `json:"line"`
	Rule RuleInfo `json:"rule"`
	// Message is the reason in words. It may give away any secret of the game.
	Message string `json:"message"`
	// Refusal is set if the entry is an illegal move.
	Refusal *Refusal `json:"refusal,omitempty"`
}

func (f *Fault) Error() string {
	return (&FileError{File: f.File, Line: f.Line, Message: f.Message + " (rule " + f.Rule.ID + ")"}).Error()
}

// Replay plays a record, searching for a way to read what it leaves unknown. An
// illegal record is no error: see [Replay.Fault]. The error is a *[FileError], for
// an unknown name, a fault in a script or a limit, or the context's.
func (r *Rules) Replay(ctx context.Context, rec *record.Record, options ReplayOptions) (*Replay, error) {
	live := *r.options(options.Config)
	settings := judge.Options{Ending: judge.Ending(options.Ending), Until: -1, Budget: options.Budget, Game: live}
	if options.Until != nil {
		settings.Until = max(0, *options.Until)
	}
	report, err := judge.Judge(ctx, r.core(), rec, settings)
	if err != nil {
		return nil, err
	}
	if seed := report.Game.Options().Seed; seed != nil {
		live.Seed = seed
	}
	report.Game.SetOptions(live)
	replay := &Replay{Game: (*Game)(report.Game), Undecided: report.Undecided, Notes: report.Notes, Guesses: report.Guesses, marks: report.Marks}
	if fault := report.Fault; fault != nil {
		replay.Fault = &Fault{File: rec.File, Line: fault.Line, Rule: r.ruleInfo(fault.Rule), Message: fault.Message}
		if fault.Refusal != nil {
			replay.Fault.Refusal = r.refusal(fault.Refusal)
			replay.Fault.Message = replay.Fault.Refusal.Why
		}
	}
	return replay, nil
}

// Passage is a written move and all that a viewer was told until the next.
type Passage struct {
	// Number counts the written moves from 1, and Line is the move's line. Both are
	// 0 for the set-up.
	Number, Line int
	Events       []Event
}

// Passages returns all that a viewer was told, glimpses included.
func (r *Replay) Passages(viewer string) []Passage {
	seat, passages := r.Game.viewer(viewer), []Passage{{}}
	for i, raw := range (*engine.Game)(r.Game).Events() {
		for n := len(passages); n <= len(r.marks) && r.marks[n-1].Events <= i; n++ {
			passages = append(passages, Passage{Number: n, Line: r.marks[n-1].Line})
		}
		if last := &passages[len(passages)-1]; raw.Audience.Has(seat) {
			last.Events = append(last.Events, r.Game.event(raw, seat, false))
		}
	}
	return passages
}
