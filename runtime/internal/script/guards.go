package script

import (
	"github.com/grimoire-engine/grimoire/internal/problem"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// What a script may do depends on where it runs:
//
//	at a file's top level     it sets the game up with on, wrap and the like, and only reads
//	in a rule or a hook       it only reads, and uses no chance
//	inside suppose            it may change the table, but cannot ask, end the game or use chance
//	in a step                 it may do all but set the game up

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

// changingForGood is changing, for what cannot be taken back.
func (m *Machine) changingForGood(what string) {
	if m.supposed > 0 {
		m.fail("suppose only tries a change, so it cannot %s", what)
	} else if !m.mayChange() {
		m.failChanging(what)
	}
}

// requireLoading is for what only a file's top level may do.
func (m *Machine) requireLoading(function string) {
	if m.loaded {
		m.fail("%s belongs at the top level of a script, not inside a step", function)
	}
}
