// Package judge plays a record against the rules, and searches for a way to read
// what the record leaves unknown.
package judge

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/internal/spelling"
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
	// Steered means that a script saw a guess before the last written move, or outside a tally.
	Steered bool
	// OtherWinners means that another deal may fit the record and end otherwise.
	OtherWinners bool
	// Advice says what would help an undecided search.
	Advice []string
	// Unused holds, under NoDefaults, the outcomes that are listed and not yet drawn.
	Unused []record.Assignment
	// Standard is the record with every name spelt as the game declares it.
	Standard *record.Record
}

type judge struct {
	ctx     context.Context
	rules   *engine.Rules
	model   *model.Model
	rec     *record.Record
	options Options
	seats   []int // of each entry
	opening *engine.Opening
	quiet   engine.Options // for the games of a search
	spent   int
	// hopeless is the first move that no position could make legal.
	hopeless  int
	canForget bool
	// sortsHands guesses the faces in every hand that is listed; see confirm.
	sortsHands bool
	namedAt    [][]int // for each kind, the entries that name it
	// namedIn holds the kinds that the moves of each form name first.
	namedIn map[form][]table.Kind
	// statements holds what each told entry says. Where one is a message, the games listen.
	statements map[int][]*statement
	listens    bool
	learners   table.Seats // those of whom it says what they learnt

	// What the attempts have found out: who was passed over before each entry, and
	// where the order of a zone matters.
	passedAt []table.Seats
	looks    looks
	// fatal is an error that says nothing of the deal in which it came up.
	fatal error
	// wrecked is the attempt whose error ended the judging.
	wrecked *attempt
}

// Judge plays a record. The error is for what no verdict covers: an unknown name,
// a fault in a script, a limit, or the context's end.
func Judge(ctx context.Context, rules *engine.Rules, rec *record.Record, options Options) (*Report, error) {
	if options.Budget <= 0 {
		options.Budget = DefaultBudget + 8*len(rec.Entries)
	}
	j := newJudge(ctx, rules, rec, options)
	report, err := j.judge()
	if err == nil && j.looks.listed {
		return j.confirm(report, options)
	}
	return report, err
}

func newJudge(ctx context.Context, rules *engine.Rules, rec *record.Record, options Options) *judge {
	return &judge{ctx: ctx, rules: rules, model: rules.Model(), rec: rec, options: options}
}

func (j *judge) judge() (*Report, error) {
	if err := j.prepare(); err != nil {
		return nil, err
	}
	first := j.newAttempt(nil)
	first.play(&j.options.Game)
	if j.fatal != nil || first.err != nil && first.guessed == 0 && !errors.Is(first.err, engine.ErrTooHard) {
		j.wrecked = first
		return nil, first.err
	}
	s := j.newSearch()
	j.spent, s.best = 0, first
	if first.fault != nil {
		s.all.note(first)
		s.run()
	}
	best, settled, otherWinners := s.best, s.isSettled(), false
	if broken := s.all.failure; j.fatal == nil && !settled && s.all.done && !s.all.unsure && broken != nil && broken.reach() >= best.reach() && !errors.Is(broken.err, engine.ErrTooHard) {
		// Every deal has been tried, and none gets past the script's fault.
		j.wrecked = broken
		return nil, broken.err
	}
	if best.fault == nil {
		best, otherWinners = j.challenge(best)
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

// prepare checks the names that do not depend on the play.
func (j *judge) prepare() error {
	m, rec := j.model, j.rec
	j.options.Game.Seed, j.options.Game.Chance = nil, nil
	if rec.Seed != "" {
		seed, err := engine.ParseSeed(rec.Seed)
		if err != nil {
			return j.errorAt(rec.LineOf("seed"), "%v", err)
		}
		j.options.Game.Seed = &seed
	}
	j.quiet.Seed, j.canForget = j.options.Game.Seed, rec.Seed == ""
	j.seats, j.hopeless = make([]int, len(rec.Entries)), len(rec.Entries)+1
	j.passedAt = make([]table.Seats, len(rec.Entries)+1)
	for i := range rec.Entries {
		if err := j.prepareEntry(i); err != nil {
			return err
		}
	}
	if rec.Result != nil {
		for _, name := range rec.Result.Winners {
			if m.PlayerNames.Find(name) == table.None {
				return j.errorAt(rec.Result.Line, "there is no player %q%s", name, m.PlayerNames.Hint(name))
			}
		}
	}
	return j.prepareOpening()
}

// engineRules are the rule ids that a "refuse" may name besides the game's.
var engineRules = ruleid.OfMoves()

func (j *judge) prepareEntry(i int) error {
	m, entry := j.model, &j.rec.Entries[i]
	if entry.Kind == record.Play || entry.Kind == record.Refuse || entry.Kind == record.Told {
		j.seats[i] = m.PlayerNames.Find(entry.Player)
		if j.seats[i] == table.None && m.SeatNames.Find(entry.Player) != table.None {
			return j.errorAt(entry.Line, "the rules make the moves of %s, so a record leaves them out; write down what it drew, or expect what it played", entry.Player)
		}
		if j.seats[i] == table.None {
			return j.errorAt(entry.Line, "there is no player %q%s", entry.Player, m.PlayerNames.Hint(entry.Player))
		}
	}
	if entry.Kind == record.Told {
		return j.prepareTold(i)
	}
	j.canForget = j.canForget && entry.Kind != record.Set
	if i < j.hopeless && isMove(entry) && j.isHopeless(entry) {
		j.hopeless = i
	}
	if entry.Rule != "" && m.RuleNames.Find(entry.Rule) == table.None && !slices.Contains(engineRules, spelling.Fold(entry.Rule)) {
		return j.errorAt(entry.Line, "there is no rule %q%s", entry.Rule, spelling.Hint(entry.Rule, slices.Concat(m.RuleNames.All, engineRules)))
	}
	for _, assignment := range entry.Assignments {
		if entry.Kind != record.Chance {
			if _, err := j.path(assignment, entry.Kind == record.Set); err != nil {
				return err
			}
		} else if m.SourceNames.Find(assignment.Path) == table.None {
			return j.errorAt(assignment.Line, "there is no chance source %q%s", assignment.Path, m.SourceNames.Hint(assignment.Path))
		}
	}
	return nil
}

// isHopeless reports that a move is unreadable, or has a verb or a field that the game lacks.
func (j *judge) isHopeless(entry *record.Entry) bool {
	verb := j.model.VerbNames.Find(entry.Move.Verb)
	if verb == table.None {
		return spelling.Fold(entry.Move.Verb) != engine.Resign && spelling.Fold(entry.Move.Verb) != "pass"
	}
	return slices.ContainsFunc(entry.Move.Fields, func(field record.Field) bool {
		return field.Name != "" && j.fieldIndex(verb, field.Name) < 0
	})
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
