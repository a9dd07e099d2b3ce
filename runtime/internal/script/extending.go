package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// How a variant extends a game without editing it: wrap, on and constrain.

// addedConstraints are the rules that variants have put on a verb, as indexes into a machine's constraints.
type addedConstraints struct {
	gates  []int
	fields [][]int
}

func (m *Machine) wrap() lua.Value {
	m.requireLoading("wrap")
	functions := m.Box.Arg(1)
	if !functions.IsTable() {
		m.wrongArgument(1, "wrap", "a table of functions, such as steps")
	}
	name, wrapper := LuaName(m.textArg(2, "wrap", "a function's name")), m.functionArg(3, "wrap")
	base := m.field(functions, name)
	if !base.IsFunction() {
		m.fail("there is no function %q to wrap%s", name, spelling.Hint(name, m.keys(functions)))
	}
	m.noteRules()
	wrapped := m.Box.NewNative(func(b *lua.Box) lua.Value {
		var buffer [8]lua.Value
		return b.Return(b.CallForAll(wrapper, append(append(buffer[:0], base), b.ArgsFrom(1)...)...)...)
	})
	m.wrappers[wrapped], m.natives[wrapped] = wrapper, ruleTest{takesTest: m.untested[base] || m.natives[base].takesTest}
	m.setField(functions, name, wrapped)
	return lua.Nothing
}

func (m *Machine) momentArg(function string) int {
	moment := m.momentNames.find(m.Box.Arg(1))
	if moment == table.None {
		m.fail("%s", unknownMoment(m.model.Spec, m.textArg(1, function, "a moment's id")))
	}
	return moment
}

func (m *Machine) on() lua.Value {
	m.requireLoading("on")
	moment := m.momentArg("on")
	m.listeners[moment] = append(m.listeners[moment], m.functionArg(2, "on"))
	return lua.Nothing
}

func (m *Machine) announce() lua.Value {
	moment := m.momentArg("announce")
	if m.OnAnnounce != nil {
		m.OnAnnounce(moment)
	}
	if m.Watcher != nil {
		m.Watcher.Announced(moment)
	}
	for _, listener := range m.listeners[moment] {
		if m.Watcher != nil {
			m.Watcher.Listening(moment, listener)
		}
		m.Box.Call(listener, m.Box.ArgsFrom(2)...)
	}
	return lua.Nothing
}

// constrain is constrain(verb, field, rule, ...), or without a field for the whole offer.
func (m *Machine) constrain() lua.Value {
	m.requireLoading("constrain")
	id := m.textArg(1, "constrain", "a verb")
	verb := m.model.VerbNames.Find(id)
	if verb == table.None {
		m.fail("there is no verb %q%s", id, m.model.VerbNames.Hint(id))
	}
	var names []string
	for _, field := range m.model.Verbs[verb].Fields {
		names = append(names, field.ID)
	}
	if m.added[verb] == nil {
		m.added[verb] = &addedConstraints{fields: make([][]int, len(names))}
	}
	to, rule := &m.added[verb].gates, 2
	if m.Box.Arg(2).IsString() {
		name := m.Box.String(m.Box.Arg(2))
		i := slices.Index(names, name)
		if i < 0 {
			m.fail("the verb %q has no field %q%s", id, name, spelling.Hint(name, names))
		}
		to, rule = &m.added[verb].fields[i], 3
	}
	m.constraintArg(rule, "constrain")
	*to = append(*to, m.constraints.used-1)
	return lua.Nothing
}

// withAdded returns an offer with the constraints that variants put on its verb.
func (m *Machine) withAdded(offer *choice.Offer) *choice.Offer {
	if added := m.added[offer.Verb]; added != nil {
		return m.extendOffer(offer, added)
	}
	return offer
}

func (m *Machine) extendOffer(offer *choice.Offer, added *addedConstraints) *choice.Offer {
	whole := *offer
	whole.Gates, whole.Fields = m.joined(offer.Gates, added.gates), slices.Clone(offer.Fields)
	for i, more := range added.fields {
		whole.Fields[i] = m.extendField(offer.Fields[i], more)
	}
	return &whole
}

func (m *Machine) extendField(field *choice.Field, more []int) *choice.Field {
	if field == nil || more == nil {
		return field
	}
	extended := *field
	extended.Constraints = m.joined(field.Constraints, more)
	if field.Build != nil {
		extended.Build = func(seat int, earlier []table.Value) *choice.Field {
			return m.extendField(field.Build(seat, earlier), more)
		}
	}
	return &extended
}

func (m *Machine) joined(own []choice.Constraint, more []int) []choice.Constraint {
	own = slices.Clip(own)
	for _, index := range more {
		own = append(own, m.constraints.items[index])
	}
	return own
}
