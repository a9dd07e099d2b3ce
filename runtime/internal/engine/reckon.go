package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Reckoning is a computed value as a view needs it.
type Reckoning struct {
	script.Reckoning
	// Known is false if it failed, or rests on a piece that nobody wrote down.
	Known bool
	// Assumed means that it rests on a guess that a replay has made.
	Assumed bool
	// Stirred means that its script may have told a piece from its copies.
	Stirred bool
}

// Reckon works out computed values at the open question, or at the end. It leaves the
// game alone. They share one question's budgets, and the error is the first script's fault.
func (g *Game) Reckon(ctx context.Context, readings []model.Reading) ([]Reckoning, error) {
	reckonings := make([]Reckoning, len(readings))
	if len(readings) == 0 {
		return nil, nil
	}
	r := g.rules.takeRun()
	r.game, r.ctx, r.phase = Game{rules: g.rules, options: &Options{}, step: g.step}, ctx, peeking
	r.machine.Box.Watch(ctx)
	position := cmp.Or(g.now, g.start.state)
	var fault error
	err := r.machine.Protect(func() {
		r.table.CopyFrom(position)
		for i, reading := range readings {
			doubts, stirs := r.table.Doubts, r.table.Stirs()
			err := r.try(func() { reckonings[i].Reckoning = r.machine.Reckon(reading) })
			reckonings[i].Known, reckonings[i].Assumed = err == nil, r.table.Doubts != doubts
			reckonings[i].Stirred = r.table.Stirs() != stirs
			if err == nil {
				continue
			}
			if fault == nil && !errors.Is(err, sandbox.ErrUnwound) {
				fault = err
			}
			if limit, isProblem := errors.AsType[*problem.Error](err); r.failure != nil || isProblem && limit.Limit != "" {
				return
			}
			r.table.CopyFrom(position)
		}
	})
	err = r.outcome(errors.Join(err, fault))
	r.release(err)
	return reckonings, err
}

// Reckon works out a computed value on fresh budgets, and guesses what it must.
func (p *Exam) Reckon(reading model.Reading) table.Value {
	p.run.refill()
	return p.run.machine.Reckon(reading).Value
}

// ReckonShown works out the computed values that some seat's view has, so that a fault in
// one ends the run. It returns how many there were.
func (p *Prompt) ReckonShown() int {
	r := p.run
	readings := Readings(r.game.rules.model, r.table, r.table.Seated(), true)
	r.refill()
	for _, reading := range readings {
		r.machine.Reckon(reading)
	}
	r.refill()
	return len(readings)
}

// ReadingsFor lists the computed values that a viewer may know: those of the game and
// the players, and those of the pieces whose faces it sees.
func (g *Game) ReadingsFor(viewer int) []model.Reading {
	return Readings(g.rules.model, g.Table(), table.Only(viewer), false)
}

// Readings is ReadingsFor for several viewers. With byHeaps it has only the first of each heap's pieces at rest.
func Readings(m *model.Model, t *table.Table, viewers table.Seats, byHeaps bool) (readings []model.Reading) {
	contents := t.Contents
	if byHeaps {
		contents = t.Abridged
	}
	among := func(seats table.Seats) bool { return (seats|table.Only(table.Referee))&viewers != 0 }
	for _, reading := range m.Readings {
		if among(t.Readers(&reading.Value.Variable, reading.Holder)) {
			readings = append(readings, reading)
		}
	}
	for _, value := range m.OfPieces() {
		for _, zone := range slices.Concat(m.Zones...) {
			for _, p := range contents(nil, zone) {
				if among(t.Seers(p)&t.Readers(&value.Variable, int(p))) && t.Peek(p) != table.None {
					readings = append(readings, model.Reading{Value: value, Holder: int(p)})
				}
			}
		}
	}
	return readings
}

// Computed works out a computed value for a viewer. As in a view, it has none if it is
// hidden from them or its script fails.
func (p *Prompt) Computed(reading model.Reading, viewer int) (value table.Value) {
	if r := p.run; r.table.Readers(&reading.Value.Variable, reading.Holder).Has(viewer) {
		r.refill()
		if err := r.try(func() { value = r.machine.Compute(reading) }); r.failure != nil {
			r.abort(err)
		}
	}
	return value
}
