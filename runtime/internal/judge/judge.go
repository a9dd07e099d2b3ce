package judge

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Ending says what happens after the last written move.
type Ending uint8

// The endings.
const (
	AllDefaults    Ending = iota // as validate does
	NeededDefaults               // only those that the trailing entries or the result need
	NoDefaults                   // stop at the open question, and ignore what trails
)

// DefaultBudget is how many moves a search may replay.
const DefaultBudget = 800_000

// Options say how to judge.
type Options struct {
	Ending Ending
	// Until, if not negative, stops after that many written moves.
	Until  int
	Budget int
	// Standard asks for Report.Standard.
	Standard bool
	// Game holds the options of the game that is played. Its Seed and Chance are ignored.
	Game engine.Options
}

// withBudget fills in the default budget, which grows with the record.
func (o Options) withBudget(rec *record.Record) Options {
	if o.Budget <= 0 {
		o.Budget = DefaultBudget + 8*len(rec.Entries)
	}
	return o
}

// Fault is the entry at which a record goes wrong.
type Fault struct {
	Line int
	Rule string
	// Refusal is set for an illegal move. Message, if set, says more than it does.
	Refusal *engine.Refusal
	Message string
	// Corrections are sets, any of which might get past the fault.
	Corrections [][]record.Assignment

	entry int // len(Entries) for the result
}

func (f *Fault) Error() string { return f.Message }

// Mark ties a written move to the events that follow from it.
type Mark struct {
	Line   int
	Events int // how many came before it
}

// Report is the outcome of judging.
type Report struct {
	// Game is the game as far as it got. For an illegal move it waits at the question of the closest miss.
	Game   *engine.Game
	Course *Course
	// Fault is nil for a valid record. With Undecided it is the furthest so far.
	Fault     *Fault
	Undecided bool
	Marks     []Mark
	Notes     []string
	// Guesses counts what was assumed on the way to Game.
	Guesses int
	// Sure is how many events came before the first assumption.
	Sure int
	// PointsInDoubt means that any of the points may rest on a guess: a script saw one before the
	// last written move, or outside a tally.
	PointsInDoubt bool
	// OtherWinners means that another deal may fit the record and end otherwise.
	OtherWinners bool
	// Advice says what would help an undecided search.
	Advice []string
	// Unused holds, under NoDefaults, the outcomes that are listed and not yet drawn.
	Unused []record.Assignment
	// Standard is the record with every name spelt as the game declares it.
	Standard *record.Record
}

// judge holds one record, and what all the attempts on it share.
type judge struct {
	ctx           context.Context
	rules         *engine.Rules
	model         *model.Model
	rec           *record.Record
	options       Options
	seats         []int // of each entry
	opening       *engine.Opening
	searchOptions engine.Options // for the games of a search
	spent         int            // of the budget
	// firstImpossible is the first move that no position could make legal.
	firstImpossible int
	// canForget allows the forgetful search, which a seed or a set rules out.
	canForget bool
	// sortsHands guesses the faces in every hand that is listed; see confirmHandOrder.
	sortsHands bool
	namedAt    [][]int // for each kind, the entries that name it
	// namedIn holds the kinds that the moves of each form name first.
	namedIn map[moveForm][]table.Kind
	// statements holds what each told entry says. Where one is a message, the games listen.
	statements map[int][]*statement
	listens    bool
	learners   table.Seats // those of whom it says what they learnt

	// What the attempts have found out: who was passed over before each entry, and
	// where the order of a zone matters.
	passedAt []table.Seats
	orderUse orderUse
	// fatal is an error that says nothing of the deal in which it came up.
	fatal error
	// brokenOff is the attempt whose error ended the judging.
	brokenOff *attempt
}

// Judge plays a record. The error is for what no verdict covers: an unknown name,
// a fault in a script, a limit, or the context's end.
func Judge(ctx context.Context, rules *engine.Rules, rec *record.Record, options Options) (*Report, error) {
	options = options.withBudget(rec)
	j := newJudge(ctx, rules, rec, options)
	report, err := j.judge()
	if err == nil && j.orderUse.listed {
		return j.confirmHandOrder(report, options)
	}
	return report, err
}

func newJudge(ctx context.Context, rules *engine.Rules, rec *record.Record, options Options) *judge {
	return &judge{ctx: ctx, rules: rules, model: rules.Model(), rec: rec, options: options}
}

// judge plays the record once, searches if that fails, and reports on the best attempt.
func (j *judge) judge() (*Report, error) {
	if err := j.prepare(); err != nil {
		return nil, err
	}
	first := j.newAttempt(nil)
	first.play(&j.options.Game)
	if j.fatal != nil || first.err != nil && first.guessed == 0 && !errors.Is(first.err, engine.ErrTooHard) {
		j.brokenOff = first
		return nil, first.err
	}
	s := j.newSearch()
	j.spent, s.best = 0, first
	if first.fault != nil {
		s.exhaustive.note(first)
		s.run()
	}
	best, settled, otherWinners := s.best, s.isSettled(), false
	if broken := s.unavoidableError(); broken != nil {
		j.brokenOff = broken
		return nil, broken.err
	}
	if best.fault == nil {
		best, otherWinners = j.findOtherEnding(best)
	}
	if j.fatal != nil {
		return nil, j.fatal
	}
	if err := j.ctx.Err(); err != nil {
		return nil, err
	}
	report, err := s.report(best, settled)
	if err == nil {
		report.OtherWinners = otherWinners
	}
	return report, err
}

func (j *judge) errorAt(line int, format string, args ...any) error {
	return problem.At(problem.Pos{File: j.rec.File, Line: line}, format, args...)
}

// wordsOf yields the values that an entry gives.
func wordsOf(entry *record.Entry) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, field := range entry.Move.Fields {
			if slices.ContainsFunc(field.Values, func(word string) bool { return !yield(word) }) {
				return
			}
		}
		for _, assignment := range entry.Assignments {
			if slices.ContainsFunc(assignment.Values, func(word string) bool { return !yield(word) }) {
				return
			}
		}
	}
}

// AsFarAsItGoes is Judge for a debugger. If a script fails, the report has the game as it
// was then, which is good only for its record, and a Fault with no rule.
func AsFarAsItGoes(ctx context.Context, rules *engine.Rules, rec *record.Record, options Options) (*Report, error) {
	report, err := Judge(ctx, rules, rec, options)
	if err == nil || engine.IsFatal(err) {
		return report, err
	}
	j := newJudge(ctx, rules, rec, options.withBudget(rec))
	if _, _ = j.judge(); j.brokenOff == nil || j.fatal != nil {
		return nil, err
	}
	broken := j.follow(j.courseOf(j.brokenOff))
	broken.play(&j.options.Game)
	return &Report{Game: broken.game, Fault: broken.fault, Marks: broken.marks, Guesses: broken.assumed}, j.fatal
}
