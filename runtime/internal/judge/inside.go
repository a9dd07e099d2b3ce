package judge

import (
	"context"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// AsFarAsItGoes is Judge for a debugger. If a script fails, the report has the game as it
// was then, which is good only for its record, and a Fault with no rule.
func AsFarAsItGoes(ctx context.Context, rules *engine.Rules, rec *record.Record, options Options) (*Report, error) {
	report, err := Judge(ctx, rules, rec, options)
	if err == nil || engine.IsFatal(err) {
		return report, err
	}
	if options.Budget <= 0 {
		options.Budget = DefaultBudget + 8*len(rec.Entries)
	}
	j := newJudge(ctx, rules, rec, options)
	if _, _ = j.judge(); j.wrecked == nil || j.fatal != nil {
		return nil, err
	}
	wreck := j.follow(j.courseOf(j.wrecked))
	wreck.play(&j.options.Game)
	return &Report{Game: wreck.game, Fault: wreck.fault, Marks: wreck.marks, Guesses: wreck.assumed}, j.fatal
}

// Paths reads and writes what expect and set name, outside any record.
type Paths struct{ a attempt }

// NewPaths is for one goroutine.
func NewPaths(rules *engine.Rules) *Paths {
	return &Paths{attempt{judge: &judge{rules: rules, model: rules.Model(), rec: new(record.Record)}}}
}

// Subject is what a path means in one position.
type Subject struct {
	// Variable is set for a track, a field or a computed value, and Computed too for the last.
	Variable *table.Variable
	Computed *model.Computed
	// Holder is 0 for the game, a seat, or if OfPiece a piece or None.
	Holder  int
	OfPiece bool
	FaceUp  bool
	// Place is set for a zone or a cell. Count means its size, or how many of the kind Counted it holds.
	Place   table.Place
	Count   bool
	Counted *table.Kind
}

// Find reads a path.
func (p *Paths) Find(t *table.Table, name string) (Subject, error) {
	found, err := p.a.path(record.Assignment{Path: name}, false)
	s := Subject{Variable: found.Variable, Computed: found.computed, Holder: found.Holder, FaceUp: found.field == faceUp,
		Place: found.place, Count: found.count, Counted: found.counted}
	if err == nil && found.piece != "" {
		s.Holder, s.OfPiece = int(p.a.pieceAt(t, found.piece)), true
	}
	return s, err
}

// Assign carries out a set. After an error the table is good for nothing.
func (p *Paths) Assign(t *table.Table, set []record.Assignment) error {
	for _, assignment := range set {
		if _, err := p.a.path(assignment, true); err != nil {
			return err
		}
	}
	return p.a.assign(t, set)
}

// Holds judges an expect at the open question.
func (p *Paths) Holds(exam *engine.Exam, expected record.Assignment) (bool, error) {
	found, err := p.a.path(expected, false)
	if err != nil {
		return false, err
	}
	_, holds := p.a.compare(exam.Table(), exam.Reckon, found, expected.Values)
	return holds, nil
}
