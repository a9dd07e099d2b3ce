package script

import (
	"fmt"
	"math"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Host is the game that a machine is running. Its methods may unwind.
type Host interface {
	table.Oracle
	// Ask returns the answers: one, or for a sealed question one for each seat.
	// Returning nil stops the step there, as unwinding would but faster.
	Ask(q *Question) []Reply
	// Finish ends the game from the middle of a step. It must unwind.
	Finish(result *Result)
	// Automate tells of the move of an automated seat.
	Automate(reply Reply)
	// PassOver notes that a seat is not asked because it could only pass.
	PassOver(seat int)
	Print(pos problem.Pos, text string)
}

// Machine is one interpreter. Between runs it holds nothing of any game.
//
// A game's scripts are loaded once, on a machine of their own. Every later machine
// shares what that one built, so a function that scripts can call never keeps a
// machine: it is given the one that is calling.
type Machine struct {
	Box   *lua.Box
	Table *table.Table
	Host  Host
	// OnAnnounce, if set, hears each moment that a script announces.
	OnAnnounce func(moment int)
	// Watcher is nil unless a designer is looking inside.
	Watcher Watcher

	program *Program
	model   *model.Model

	objects
	registry
	offering
	filters
	memos
	computing
	walking
	learning

	// reading is above zero where the table must not change.
	reading    int
	lastChange int // the Table.Changes at which the events run out
	loaded     bool
	pieceBuf   []table.Piece
	// readings are the computed values that are being worked out, outermost first.
	readings []model.Reading
	// nextStep is the one that the last step named, which need not be looked up again.
	nextStep struct {
		name     string
		function lua.Value
	}
}

func (p *Program) newMachine(box *lua.Box) *Machine {
	m := &Machine{Box: box, program: p, model: p.Model, memos: memos{room: mostVerdicts, tried: table.None}}
	m.Table = &table.Table{Layout: p.Model.Layout, Oracle: oracle{m}}
	m.Table.CopyFrom(p.Model.Initial)
	box.Host = m
	return m
}

// NewMachine starts an interpreter with the scripts loaded and frozen.
func (p *Program) NewMachine() *Machine {
	m := p.newMachine(p.image.NewBox())
	m.objects, m.registry, m.loaded = p.loader.objects, p.loader.registry, true
	m.computing = p.loader.computing
	m.copyOffers(p.loader)
	for _, board := range m.boardsTaken {
		m.Table.NoteCells(board)
	}
	return m
}

// Protect runs f, which may run scripts, on fresh budgets.
func (m *Machine) Protect(f func()) error {
	m.reading, m.trialDepth, m.readings = 0, 0, m.readings[:0]
	m.Refill()
	return m.Box.Protect(f)
}

// Try runs f inside a run, and goes on whether or not it fails or unwinds.
func (m *Machine) Try(f func()) error {
	reading, depth, readings := m.reading, m.trialDepth, len(m.readings)
	err := m.Box.Protect(f)
	m.reading, m.trialDepth, m.readings = reading, depth, m.readings[:readings]
	return err
}

// Refill restores the budgets that hold between two questions.
func (m *Machine) Refill() {
	m.Box.Refill()
	// Most events count twice, here and in the table.
	m.lastChange = m.Table.Changes + 2*min(m.model.Limits.Events, math.MaxInt/4)
}

func (m *Machine) failAtEnd(fn lua.Value, format string, args ...any) {
	file, syntax := m.definition(fn)
	m.Box.FailWith(problem.At(problem.Pos{File: file, Line: syntax.LastLine}, format, args...))
}

// definition finds a function in the scripts. For one that is not there, all is zero.
func (m *Machine) definition(fn lua.Value) (file string, syntax *lua.Function) {
	if wrapper, wrapped := m.wrappers[fn]; wrapped {
		fn = wrapper
	}
	if fn.IsFunction() {
		file, syntax = m.Box.Definition(fn)
	}
	if syntax == nil {
		syntax = new(lua.Function)
	}
	return file, syntax
}

func (m *Machine) fail(format string, args ...any) {
	m.Box.FailWith(&problem.Error{Message: fmt.Sprintf(format, args...)})
}

// Chooser returns a chooser for a seat that reports faults as script errors.
func (m *Machine) Chooser(seat int) choice.Chooser {
	return choice.Chooser{Model: m.model, Table: m.Table, Seat: seat, Fail: m.Box.FailWith, Charge: m.Box.Charge}
}
