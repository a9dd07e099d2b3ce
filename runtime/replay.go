package runtime

import (
	"cmp"
	"context"
	"iter"

	"github.com/grimoire-engine/grimoire/internal/trial"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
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

// DefaultBudget keeps a search over unknowns to a few seconds.
const DefaultBudget = judge.DefaultBudget

// ReplayOptions say how a record is played. The zero value judges all of it.
type ReplayOptions struct {
	// Config is for the game that is played. Its seed serves only for going on from a
	// record that has none.
	Config Config
	Ending Ending
	// Until, if not nil, stops after that many written moves.
	Until *int
	// Budget is how many moves the search over unknowns may replay; a move whose
	// scripts run long counts as several. Zero means
	// [DefaultBudget], and a little more for a long record.
	Budget int
}

// Replay is a record that has been played.
type Replay struct {
	// Game is the game as far as the record got. After an illegal move it waits at the
	// question that refused it. After another fault it may be good only for its views and events.
	Game *Game
	// Fault is nil if the record is valid.
	Fault *Fault
	// Undecided means that the search over unknowns ran out of budget. Fault is
	// then the furthest that any deal had reached.
	Undecided bool
	// Advice says which facts would settle an undecided record.
	Advice []string
	// Notes mention each set, start and second reading, and a change of rules.
	Notes []string
	// Guesses counts what had to be assumed to reach Game.
	Guesses int

	course                      *judge.Course
	marks                       []judge.Mark
	unused                      []record.Assignment
	sure                        int
	pointsInDoubt, otherWinners bool
	// own is the player whose record this is, from whom it keeps no secrets.
	own string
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
	// Corrections are the assignments of set entries, any of which might get past it.
	Corrections [][]record.Assignment `json:"-"`
}

func (f *Fault) Error() string {
	return (&FileError{File: f.File, Line: f.Line, Message: f.Message + " (rule " + f.Rule.ID + ")"}).Error()
}

// Replay plays a record, searching for a way to read what it leaves unknown. An
// illegal record is no error: see [Replay.Fault]. The error is a *[FileError], for
// an unknown name, a fault in a script or a limit, or the context's.
func (r *Rules) Replay(ctx context.Context, rec *record.Record, options ReplayOptions) (*Replay, error) {
	r, err := r.withNamesOf(rec)
	if err != nil {
		return nil, err
	}
	replay, err := r.replayByEdition(ctx, rec, options)
	if experiment := trial.Of(ctx); experiment != nil && err == nil {
		experiment.Draws = replay.Game.core().Draws()
	}
	return replay, err
}

func (r *Rules) replay(ctx context.Context, rec *record.Record, options ReplayOptions) (*Replay, error) {
	live := *r.options(options.Config)
	live.Draws = trial.Of(ctx) != nil
	settings := judge.Options{Ending: judge.Ending(options.Ending), Until: -1, Budget: options.Budget, Game: live}
	if options.Until != nil {
		settings.Until = max(0, *options.Until)
	}
	report, err := judge.Judge(ctx, r.core(), rec, settings)
	if err != nil {
		return nil, err
	}
	return r.replayOf(report, rec.File, live), nil
}

// replayOf gives the judge's game the options under which it may go on.
func (r *Rules) replayOf(report *judge.Report, file string, live engine.Options) *Replay {
	if seed := report.Game.Options().Seed; seed != nil {
		live.Seed = seed
	}
	report.Game.SetOptions(live)
	replay := &Replay{Game: r.wrap(report.Game), Undecided: report.Undecided, Notes: report.Notes, Guesses: report.Guesses,
		Advice: report.Advice, course: report.Course, marks: report.Marks, unused: report.Unused, sure: report.Sure, pointsInDoubt: report.PointsInDoubt, otherWinners: report.OtherWinners}
	if fault := report.Fault; fault != nil {
		replay.Fault = &Fault{File: file, Line: fault.Line, Rule: r.ruleInfo(fault.Rule), Message: fault.Message, Corrections: fault.Corrections}
		if fault.Refusal != nil {
			replay.Fault.Refusal = r.refusal(fault.Refusal)
			replay.Fault.Refusal.Why = cmp.Or(fault.Message, replay.Fault.Refusal.Why)
			replay.Fault.Message = replay.Fault.Refusal.Why
		}
	}
	return replay
}

// Moves counts the written moves that were played. It is 0 under [Config.NoHistory].
func (r *Replay) Moves() int { return len(r.marks) }

// At returns the replay as it stood after some of its written moves, or itself if it
// has no more than those. Unlike [ReplayOptions.Until] it guesses nothing anew, so all
// its positions belong to one history. Under [Config.NoHistory] it gives [ErrNoHistory].
func (r *Replay) At(ctx context.Context, moves int) (*Replay, error) {
	if !r.Game.core().Options().History {
		return nil, ErrNoHistory
	}
	if moves >= r.Moves() {
		return r, nil
	}
	report, err := r.course.Until(ctx, max(0, moves))
	if err != nil {
		return nil, err
	}
	earlier := r.Game.Rules().replayOf(report, "", r.Game.core().Options())
	earlier.own = r.own
	return earlier, nil
}

// Position is a record from which [Rules.Restore] goes on at just this position. It
// lists the defaults that were played and what was guessed, and deals the pieces that
// are still unknown. It holds every secret.
func (r *Replay) Position(ctx context.Context) (*record.Record, error) {
	if !r.Game.core().HasRecord() {
		return nil, ErrNoHistory
	}
	return r.Game.core().FilledRecord(ctx)
}

// As returns the replay as one player could have made it. A guess depends on all
// that a record says, so one with guesses is played again from that player's record.
func (r *Replay) As(ctx context.Context, player string, options ReplayOptions) (*Replay, error) {
	if r.Guesses == 0 || player == Referee {
		return r, nil
	}
	rec, err := r.Record(player)
	if err != nil {
		return nil, err
	}
	options.Until = nil
	own, err := r.Game.Rules().Replay(ctx, rec, options)
	if err == nil {
		own.own = player
	}
	return own, err
}

// Record writes the game as a viewer knows it, with no result that was only guessed.
func (r *Replay) Record(viewer string) (*record.Record, error) {
	rec, err := r.Game.Record(viewer)
	if err == nil && r.otherWinners {
		rec.Result = nil
	}
	return rec, err
}

// Standardize returns a record with its fields named, and every name spelt as the
// game declares it. It adds no default, outcome or guess, and leaves as written
// what it cannot place, as in a move that is illegal. The errors are Replay's.
func (r *Rules) Standardize(ctx context.Context, rec *record.Record) (*record.Record, error) {
	report, err := judge.Judge(ctx, r.core(), rec, judge.Options{Ending: judge.NoDefaults, Until: -1, Standard: true})
	if err != nil {
		return nil, err
	}
	return report.Standard, nil
}

// Passage is a written move and all that a viewer was told until the next.
type Passage struct {
	// Number counts the written moves from 1, and Line is the move's line. Both are
	// 0 for the set-up.
	Number, Line int
	Events       []Event
}

// Passages yields all that a viewer was told, glimpses included. It words them as
// it goes, since a long game's words take much more memory than its events.
func (r *Replay) Passages(viewer string) iter.Seq[Passage] {
	return func(yield func(Passage) bool) {
		seat, passage := r.Game.viewer(viewer), Passage{}
		for i, raw := range r.Game.core().Events() {
			for n := passage.Number; n < len(r.marks) && r.marks[n].Events <= i; n++ {
				if !yield(passage) {
					return
				}
				passage = Passage{Number: n + 1, Line: r.marks[n].Line}
			}
			told := seat
			if raw.Type == table.Assumed && viewer == r.own {
				told = table.Referee
			}
			if raw.Audience.Has(told) {
				passage.Events = append(passage.Events, r.event(raw, told, r.Guesses > 0 && i >= r.sure))
			}
		}
		yield(passage)
	}
}

func (r *Replay) event(raw table.Event, viewer int, followsGuess bool) Event {
	event := r.Game.event(raw, viewer, false)
	event.Assumed = followsGuess && raw.Type != table.Played && raw.Type != table.Resigned
	if raw.Type == table.Ended && r.Guesses > 0 {
		event.Text, event.Assumed = r.Result().Text, false
		if r.otherWinners {
			event.Args = nil
		}
	}
	return event
}
