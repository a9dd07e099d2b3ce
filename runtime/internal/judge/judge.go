// Package judge plays a record against the rules, and searches for a way to read
// what the record leaves unknown.
package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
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
const DefaultBudget = 1_000_000

// Options say how to judge.
type Options struct {
	Ending Ending
	// Until, if not negative, stops after that many written moves.
	Until  int
	Budget int
	// Game holds the options of the game that is played. Its Seed and Chance are ignored.
	Game engine.Options
}

// Fault is the entry at which a record goes wrong.
type Fault struct {
	Line int
	Rule string
	// Refusal is set for an illegal move, and Message for anything else.
	Refusal *engine.Refusal
	Message string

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
	// Game is the game as far as it got.
	Game *engine.Game
	// Fault is nil for a valid record. With Undecided it is the furthest so far.
	Fault     *Fault
	Undecided bool
	Marks     []Mark
	Notes     []string
	// Guesses counts what was assumed on the way to Game.
	Guesses int
}

type judge struct {
	ctx     context.Context
	rules   *engine.Rules
	model   *model.Model
	rec     *record.Record
	options Options
	seats   []int // of each entry
	opening *engine.Opening
	spent   int
}

// Judge plays a record. The error is for what no verdict covers: an unknown name,
// a fault in a script, a limit, or the context's end.
func Judge(ctx context.Context, rules *engine.Rules, rec *record.Record, options Options) (*Report, error) {
	j := &judge{ctx: ctx, rules: rules, model: rules.Model(), rec: rec, options: options}
	if j.options.Budget <= 0 {
		j.options.Budget = DefaultBudget
	}
	if err := j.prepare(); err != nil {
		return nil, err
	}
	best, err := j.search(nil)
	for err == nil && best.fault != nil && !best.undecided {
		var other *attempt
		if other, err = j.readAnotherWay(best); other == nil {
			break
		}
		best = other
	}
	if err != nil {
		return nil, err
	}
	return j.report(best)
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
	j.seats = make([]int, len(rec.Entries))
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
var engineRules = []string{"turn", "move", "game-over"}

func (j *judge) prepareEntry(i int) error {
	m, entry := j.model, &j.rec.Entries[i]
	if entry.Kind == record.Play || entry.Kind == record.Refuse {
		if j.seats[i] = m.PlayerNames.Find(entry.Player); j.seats[i] == table.None {
			return j.errorAt(entry.Line, "there is no player %q%s", entry.Player, m.PlayerNames.Hint(entry.Player))
		}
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

func (j *judge) report(best *attempt) (*Report, error) {
	report := &Report{Undecided: best.undecided}
	if best.fault != nil {
		// Only now are the words needed, so the best attempt is played once more.
		again := j.newAttempt(best.readings, best.guesses)
		again.explaining = best.fault.entry
		if err := again.play(); err != nil && !errors.Is(err, engine.ErrTooHard) {
			return nil, err
		}
		if again.fault != nil {
			best = again
		}
	}
	report.Game, report.Fault, report.Marks, report.Guesses = best.game, best.fault, best.marks, best.assumed
	report.Notes = j.notes(best)
	return report, nil
}

func (j *judge) notes(a *attempt) (notes []string) {
	note := func(format string, args ...any) { notes = append(notes, fmt.Sprintf(format, args...)) }
	if fingerprint := j.rec.Fingerprint; fingerprint != "" && fingerprint != j.rules.Fingerprint() {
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
