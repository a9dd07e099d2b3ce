package script

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

func (m *Machine) defineOffers() {
	verbs := m.Box.NewTable(0)
	for i, verb := range m.model.Verbs {
		m.verbs = append(m.verbs, m.Box.Intern(verb.ID))
		m.fieldNames = append(m.fieldNames, nil)
		for _, field := range verb.Fields {
			m.fieldNames[i] = append(m.fieldNames[i], m.Box.Intern(LuaName(field.ID)))
		}
		m.setField(verbs, LuaName(verb.ID), m.Box.NewNative(func(b *lua.Box) lua.Value { return machineOf(b).makeOffer(i) }))
	}
	m.setGlobal("offer", verbs)
	m.defineWithMethods(tagOffer, "an offer", "an offer", offerMethods)
}

func (m *Machine) makeOffer(verb int) lua.Value {
	declared := &m.model.Verbs[verb]
	if m.Box.ArgCount() > len(declared.Fields) {
		if m.hasNames(1) {
			m.inFieldOrder(nil, verb, m.Box.Arg(1)) // offer.pass{} is good, and any field in it is not
		} else {
			m.fail("offer.%s is given %d fields, but the YAML declares %d", LuaName(declared.ID), m.Box.ArgCount(), len(declared.Fields))
		}
	}
	m.Box.Allocate(offerBytes)
	o, index := m.offers.next()
	o.Verb, o.Fields, o.Gates, o.Checks, o.Default = verb, o.Fields[:0], o.Gates[:0], o.Checks[:0], nil
	for i := range declared.Fields {
		given := m.Box.Arg(i + 1)
		if given.IsTable() && m.hasNames(1) {
			m.addNamedFields(o, given)
			break
		}
		o.Fields = append(o.Fields, m.offeredField(verb, i, given, 0))
	}
	return tagOffer.Of(index)
}

func (m *Machine) selfOffer(method string) *choice.Offer {
	return m.offers.items[m.changeable(tagOffer, method, m.frozen.offers, m.fence.offers)]
}

// Each method returns its offer, so that calls can be chained.
var offerMethods = map[string]native{
	"only_if": func(m *Machine) lua.Value {
		o := m.selfOffer("only_if")
		o.Gates = append(o.Gates, m.constraintArg(2, "only_if"))
		return m.Box.Arg(1)
	},
	"check": func(m *Machine) lua.Value {
		o := m.selfOffer("check")
		o.Checks = append(o.Checks, m.constraintArg(2, "check"))
		return m.Box.Arg(1)
	},
	"closed_by": func(m *Machine) lua.Value {
		o, gate := m.selfOffer("closed_by"), m.constraintArg(2, "closed_by")
		gate.isClosed = true
		o.Gates = append(o.Gates, gate)
		return m.Box.Arg(1)
	},
	"default": func(m *Machine) lua.Value {
		o := m.selfOffer("default")
		if m.Box.ArgCount()-1 > len(o.Fields) {
			m.fail("the default has more values than %q has fields", m.model.Verbs[o.Verb].ID)
		}
		o.Default = make([]table.Value, len(o.Fields))
		for i, given := range m.Box.ArgsFrom(2) {
			o.Default[i] = m.value(given, "a default")
		}
		return m.Box.Arg(1)
	},
}

// offersIn appends offers and lists of offers. False and nil are skipped, and a prompt is set aside.
func (m *Machine) offersIn(to []*choice.Offer, given []lua.Value, function string) []*choice.Offer {
	m.lastPrompt = nil
	for i, v := range given {
		items := given[i : i+1]
		if v.IsTable() {
			items = m.Box.Items(v)
			m.Box.Charge(len(items), 8*len(items))
		}
		for _, item := range items {
			if item.Tag() == tagOffer {
				to = append(to, m.withAdded(m.offers.items[item.Index()]))
			} else if item.Tag() == tagPrompt {
				m.lastPrompt = m.prompts.items[item.Index()]
			} else if item.IsTrue() {
				m.fail("%s needs offers, as in offer.verb(...), not %s", function, m.describe(item))
			}
		}
	}
	return to
}
