package script

import (
	"cmp"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Host is the game that a machine is running. Its methods may unwind.
type Host interface {
	table.Oracle
	// Ask returns the answers: one, or for a sealed question one for each seat.
	Ask(q *Question) []Reply
	// Finish ends the game from the middle of a step. It must unwind.
	Finish(result *Result)
	// PassOver notes that a seat is not asked because it could only pass.
	PassOver(seat int)
	Print(pos problem.Pos, text string)
}

// Machine is one interpreter. Between runs it holds nothing of any game.
type Machine struct {
	Box   *sandbox.Box
	Table *table.Table
	Host  Host
	// OnAnnounce, if set, hears each moment that a script announces.
	OnAnnounce func(moment int)

	program *Program
	model   *model.Model
	state   *lua.LState

	objects
	registry
	offering

	// reading is above zero where the table must not change.
	reading     int
	baseline    int // Table.Changes when the budgets were last filled
	loaded      bool
	filters     map[string]*filterSets
	filterCount int
	pieceBuf    []table.Piece

	resultMeta *lua.LTable
}

// prepare builds the API, but runs no script.
func (p *Program) prepare() (*Machine, error) {
	box := sandbox.New(p.Model.Limits)
	m := &Machine{Box: box, program: p, model: p.Model, state: box.L, filters: map[string]*filterSets{}}
	m.Table = &table.Table{Layout: p.Model.Layout, Oracle: oracle{m}}
	m.Table.CopyFrom(p.Model.Initial)
	var clash error
	err := box.Protect(func() {
		m.defineRegistry()
		m.defineOffers()
		m.defineGlobals()
		clash = m.defineObjects()
	})
	box.Refill()
	return m, cmp.Or(err, clash)
}

func (m *Machine) load() error {
	m.reading++
	err := m.Box.Protect(func() {
		for i := range m.model.Spec.Scripts {
			m.runFile(i)
		}
		for i := range m.program.Files {
			m.runFile(i)
		}
		m.seal()
	})
	m.loaded = true
	return err
}

// Protect runs f, which may run scripts, on fresh budgets.
func (m *Machine) Protect(f func()) error {
	m.reading, m.depth = 0, 0
	m.Refill()
	return m.Box.Protect(f)
}

// Try runs f inside a run, and goes on whether or not it fails or unwinds.
func (m *Machine) Try(f func()) error {
	reading, depth := m.reading, m.depth
	err := m.Box.Protect(f)
	m.reading, m.depth = reading, depth
	return err
}

// Refill restores the budgets that hold between two questions.
func (m *Machine) Refill() {
	m.Box.Refill()
	m.baseline = m.Table.Changes
}

// Next is how a step ends: with another step, or with a result.
type Next struct {
	Step   string
	Args   []table.Value
	Result *Result
}

// RunStep runs a step to its end, inside Protect. The next step's arguments go in an arena.
func (m *Machine) RunStep(step string, args []table.Value, arena *table.Arena) Next {
	L := m.state
	m.resetArena()
	fn, base := m.steps.RawGetString(step), L.GetTop()
	m.Box.Push(fn)
	for _, arg := range args {
		m.Box.Push(m.toLua(arg))
	}
	m.Box.Call(len(args), lua.MultRet)
	var next Next
	switch first := L.Get(base + 1).(type) {
	case lua.LString:
		next.Step = string(first)
		if m.steps.RawGetString(next.Step) == lua.LNil {
			m.failAtEnd(fn, "there is no step %q%s", next.Step, spelling.Hint(next.Step, keys(m.steps)))
		}
		next.Args = arena.Take(L.GetTop() - base - 1)
		for i := range next.Args {
			var problem string
			if next.Args[i], problem = m.convertIn(arena, L.Get(base+2+i), 0); problem != "" {
				m.failAtEnd(fn, "argument %d for step %q %s", i+1, next.Step, problem)
			}
		}
	default:
		if next.Result, _ = valueOf[*Result](first); next.Result == nil {
			m.failAtEnd(fn, `step %q returned %s; end it with return "next_step" or return result(...)`, step, m.describe(first))
		}
	}
	m.Box.Drop(L.GetTop() - base)
	return next
}

func (m *Machine) failAtEnd(fn lua.LValue, format string, args ...any) {
	m.Box.FailWith(problem.At(m.position(fn, true), format, args...))
}

// position is where a function begins or ends.
func (m *Machine) position(fn lua.LValue, end bool) problem.Pos {
	f, _ := fn.(*lua.LFunction)
	if wrapper := m.wrappers[f]; wrapper != nil {
		f = wrapper
	}
	if f == nil || f.IsG {
		return problem.Pos{}
	}
	if end {
		return problem.Pos{File: f.Proto.SourceName, Line: f.Proto.LastLineDefined}
	}
	return problem.Pos{File: f.Proto.SourceName, Line: f.Proto.LineDefined}
}

// StepPosition is where a step is defined.
func (m *Machine) StepPosition(step string) problem.Pos {
	return m.position(m.steps.RawGetString(step), false)
}

// Hook calls hooks[name] for a seat, inside Protect. It may only read the table.
// The result is nil if there is no such hook.
func (m *Machine) Hook(name string, seat int, args ...lua.LValue) lua.LValue {
	fn := m.hooks.RawGetString(name)
	if fn == lua.LNil {
		return nil
	}
	m.Box.Push(fn)
	m.Box.Push(m.players[seat])
	for _, arg := range args {
		m.Box.Push(arg)
	}
	return m.callReading(len(args) + 1)
}

// Plausible reports whether the table agrees with all that was disclosed to a seat.
func (m *Machine) Plausible(seat int) bool {
	verdict := m.Hook("plausible", seat)
	return verdict == nil || lua.LVAsBool(verdict)
}

// OnResign gives the game's own result after a seat resigns. It reports false if
// the game has no say, and a nil result if play goes on.
func (m *Machine) OnResign(seat int) (*Result, bool) {
	verdict := m.Hook("resign", seat)
	result, _ := valueOf[*Result](verdict)
	return result, verdict != nil
}

// callReading calls the function on the stack where it may not change the table.
func (m *Machine) callReading(args int) lua.LValue {
	m.reading++
	m.Box.Call(args, 1)
	m.reading--
	return m.Box.Pop()
}

// changing is called before every change to the table, and before every event.
func (m *Machine) changing(what string) {
	if m.reading > 0 {
		m.failReading(what)
	}
	t, l := m.Table, &m.model.Limits
	// Most events count twice, here and in the table.
	if t.Changes++; t.Changes-m.baseline > 2*l.Events || t.EventBytes > l.History || t.StoredBytes > l.Memory {
		m.failOverLimit()
	}
}

func (m *Machine) failOverLimit() {
	switch t, l := m.Table, m.model.Limits; {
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
