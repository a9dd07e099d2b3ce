package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// What the debugger asks of a machine. No game needs any of it.

// Watcher hears of what scripts set off without calling it themselves. It hears reruns too.
type Watcher interface {
	// Announced is called inside announce, whose arguments from the second on are the moment's values.
	Announced(moment int)
	// Listening comes before each listener is called.
	Listening(moment int, listener lua.Value)
	// Modified hears of a computed value that was read, and is not its base.
	Modified(reading model.Reading, how Reckoning)
}

func (m *Machine) computeWatched(c *computedValue, holder int) lua.Value {
	var how Reckoning
	value := m.compute(c, holder, &how)
	if len(how.Steps) > 0 {
		how.Value = how.Steps[len(how.Steps)-1].New
		m.Watcher.Modified(model.Reading{Value: c.Computed, Holder: holder}, how)
	}
	return value
}

// Inspected compiles the program for a debugger.
func (p *Program) Inspected() *lua.Inspected { return p.image.Inspected() }

// IsCounting reports that the script that runs was called to list an offer's moves, as by can.
func (m *Machine) IsCounting() bool { return m.trialDepth > 0 }

// IsSupposing reports that what happens now will be taken back.
func (m *Machine) IsSupposing() bool { return m.supposed > 0 }

// IsReading reports that the script that runs may only read, as a rule or a modifier does.
func (m *Machine) IsReading() bool { return m.reading > 0 }

// Apart is Try on fresh budgets, for looking at a game in the middle of a script.
func (m *Machine) Apart(f func()) (err error) {
	lastChange, readings := m.lastChange, m.readings
	m.Box.Apart(func() {
		m.Refill()
		m.readings = nil
		err = m.Try(f)
	})
	m.lastChange, m.readings = lastChange, readings
	return err
}

// Defined says what a function is called and where it begins. For one that is not written in Lua both are zero.
func (m *Machine) Defined(fn lua.Value) (name string, at problem.Pos) {
	file, syntax := m.definition(fn)
	return syntax.Name, problem.Pos{File: file, Line: syntax.FirstLine}
}

// Abilities names each function in the tables effects and conditions, as in "effects.drain".
func (m *Machine) Abilities() map[lua.Value]string {
	names := map[lua.Value]string{}
	for _, functions := range []string{"effects", "conditions"} {
		for _, key := range m.keys(m.global(functions)) {
			fn := m.field(m.global(functions), key)
			if wrapper, wrapped := m.wrappers[fn]; wrapped {
				fn = wrapper
			}
			names[fn] = functions + "." + key
		}
	}
	return names
}

// RuleFunction is the function that tests a rule, or nil.
func (m *Machine) RuleFunction(rule int) lua.Value { return m.ruleTests[rule].function }

// BaseFunction is the function that gives a computed value's base, or nil.
func (m *Machine) BaseFunction(value *model.Computed) lua.Value {
	return m.computed[value.Index].function
}

// IdleModifier is one on a piece in play that leaves a value alone.
type IdleModifier struct {
	*spec.Modifier
	Source table.Piece
	// Reaches means that it is meant for the holder, and that its condition does not hold.
	Reaches bool
}

// IdleModifiers lists those that do not apply to a computed value, inside Protect.
func (m *Machine) IdleModifiers(reading model.Reading) (idle []IdleModifier) {
	c, t := &m.computed[reading.Value.Index], m.Table
	var sources []table.Piece
	for _, zone := range m.model.InPlay {
		sources = t.Contents(sources, zone)
	}
	own := table.Piece(table.None)
	if c.Variable.Scope == table.OfPiece {
		own = table.Piece(reading.Holder)
		if !slices.Contains(sources, own) {
			sources = append(sources, own)
		}
	}
	active := m.activeModifiers(nil, c, reading.Holder, m.holderValue(c.Variable.Scope, reading.Holder))
	for _, source := range slices.DeleteFunc(sources, t.IsUndrawn) {
		for _, mod := range c.byKind[t.Face(source)] {
			isCandidate := source == own
			if mod.Of != spec.Self {
				isCandidate = t.Spot(t.PlaceOf(source)).InPlay
			}
			if isCandidate && !slices.Contains(active, activeModifier{mod, source}) {
				idle = append(idle, IdleModifier{mod.Modifier, source, m.reachesHolder(mod, source, c.Variable.Scope, reading.Holder)})
			}
		}
	}
	return idle
}

// Trigger reads an ability as lib.triggers hands it to an effect or a condition.
func (m *Machine) Trigger(v lua.Value) (card table.Piece, moment string, isAbility bool) {
	if !v.IsTable() || m.field(v, "card").Tag() != tagPiece || !m.field(v, "serial").IsNumber() {
		return table.None, "", false
	}
	return table.Piece(m.field(v, "card").Index()), m.word(m.field(v, "moment")), true
}
