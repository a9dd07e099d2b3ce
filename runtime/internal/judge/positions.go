package judge

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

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
	if err := p.a.checkSet(set); err != nil {
		return err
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

// Positions reads a record's start and its sets, for playing it with no search.
func Positions(rules *engine.Rules, rec *record.Record) (engine.Positions, error) {
	j := &judge{rules: rules, model: rules.Model(), rec: rec}
	for i := range rec.Entries {
		if rec.Entries[i].Kind != record.Set {
			continue
		}
		if err := j.checkSet(rec.Entries[i].Assignments); err != nil {
			return engine.Positions{}, err
		}
	}
	err := j.prepareOpening()
	return engine.Positions{Opening: j.opening, Assign: j.assign}, err
}
