package script

import (
	"fmt"
	"math"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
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
	mapping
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
func (p *Program) NewMachine() (*Machine, error) {
	m := p.newMachine(p.image.NewBox())
	m.objects, m.registry, m.loaded = p.loader.objects, p.loader.registry, true
	m.computing = p.loader.computing
	m.copyOffers(p.loader)
	for _, board := range m.boardsTaken {
		m.Table.NoteCells(board)
	}
	return m, nil
}

// machineOf is how every function of the API finds its machine, so it counts them for the memos.
func machineOf(b *lua.Box) *Machine {
	m := b.Host.(*Machine)
	m.reaches++
	return m
}

// native is a function of the API.
type native = func(m *Machine) lua.Value

func (m *Machine) function(f native) lua.Value {
	return m.Box.NewNative(func(b *lua.Box) lua.Value { return f(machineOf(b)) })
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

// Next is how a step ends: with another step, or with a result.
type Next struct {
	Step   string
	Args   []table.Value
	Result *Result
	// Stopped means neither: Host.Ask returned nil.
	Stopped bool
}

// RunStep runs a step to its end, inside Protect, and says in next how it ended. The next
// step's arguments go in an arena.
func (m *Machine) RunStep(step string, args []table.Value, arena *table.Arena, next *Next) {
	*next = Next{}
	m.forgetStep()
	fn := m.nextStep.function
	if step != m.nextStep.name {
		fn = m.field(m.steps, step)
	}
	var buffer [8]lua.Value
	results := m.Box.CallForAll(fn, m.appendLua(buffer[:0], args)...)
	first := lua.Nil
	if len(results) > 0 {
		first = results[0]
	}
	if first == lua.Stop {
		next.Stopped = true
		return
	}
	if !first.IsString() {
		next.Result = m.resultOf(first)
		if next.Result == nil {
			m.failAtEnd(fn, `step %q returned %s; end it with return "next_step" or return result(...)`, step, m.describe(first))
		}
		return
	}
	next.Step = m.Box.String(first)
	if len(results) > 1 {
		next.Args = arena.Take(len(results) - 1)
	}
	following := m.Box.Get(m.steps, first)
	if following == lua.Nil {
		m.failAtEnd(fn, "there is no step %q%s", next.Step, spelling.Hint(next.Step, m.keys(m.steps)))
	}
	m.nextStep.name, m.nextStep.function = next.Step, following
	for i, result := range results[1:] {
		if problem := m.convertIn(&next.Args[i], arena, result, 0); problem != "" {
			m.failAtEnd(fn, "argument %d for step %q %s", i+1, next.Step, problem)
		}
	}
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

// StepPosition is where a step is defined.
func (m *Machine) StepPosition(step string) problem.Pos {
	file, syntax := m.definition(m.field(m.steps, step))
	return problem.Pos{File: file, Line: syntax.FirstLine}
}

// callReading calls a function where it may not change the table.
func (m *Machine) callReading(fn lua.Value, args ...lua.Value) lua.Value {
	m.reading++
	result := m.Box.Call(fn, args...)
	m.reading--
	return result
}

// changing is called before every change to the table, and before every event.
func (m *Machine) changing(what string) {
	if !m.mayChange() {
		m.failChanging(what)
	}
}

// mayChange is changing, but reports false in place of an error.
func (m *Machine) mayChange() bool {
	t := m.Table
	if m.reading > 0 || t.Changes >= m.lastChange || t.EventBytes > m.model.Limits.History || t.StoredBytes > m.model.Limits.Memory {
		return false
	}
	t.Changes++
	return true
}

func (m *Machine) failChanging(what string) {
	switch t, l := m.Table, m.model.Limits; {
	case m.reading > 0:
		m.failReading(what)
	case t.EventBytes > l.History:
		m.Box.FailWith(problem.OverLimit(problem.Pos{}, "history", l.History, "the game's events take too many bytes"))
	case t.StoredBytes > l.Memory:
		m.Box.FailWith(problem.OverLimit(problem.Pos{}, "memory", l.Memory, "the game's fields hold too many bytes"))
	default:
		m.Box.FailWith(problem.OverLimit(problem.Pos{}, "events", l.Events, "too much happens without a question"))
	}
}

func (m *Machine) failReading(what string) {
	if !m.loaded {
		m.fail("a script cannot %s while it is loading; do that in a step, such as steps.setup", what)
	}
	m.fail("a rule, an offer or a hook may only read the table, so it cannot %s", what)
}

func (m *Machine) fail(format string, args ...any) {
	m.Box.FailWith(&problem.Error{Message: fmt.Sprintf(format, args...)})
}

// Chooser returns a chooser for a seat that reports faults as script errors.
func (m *Machine) Chooser(seat int) choice.Chooser {
	return choice.Chooser{Model: m.model, Table: m.Table, Seat: seat, Fail: m.Box.FailWith, Charge: m.Box.Charge}
}

// oracle keeps chance out of the places that may only read.
type oracle struct{ m *Machine }

func (o oracle) Draw(lot *table.Lot) int {
	if o.m.reading > 0 {
		o.m.failReading("look into a shuffled pile")
	}
	return o.m.Host.Draw(lot)
}

func (o oracle) Guess(doubt table.Doubt) int {
	if !o.m.loaded {
		o.m.failReading("look into a shuffled pile")
	}
	return o.m.Host.Guess(doubt)
}

func (o oracle) GiveUp() { o.m.Host.GiveUp() }
