package script

import (
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// The fields of an offer, such as one_of(...). Those that hold state are in variables.go.

// offerBytes is what an offer, or one of its fields, counts towards the memory limit.
const offerBytes = 256

func (m *Machine) defineFields() {
	m.defineWithMethods(tagField, "a field of an offer", "a field", fieldMethods)
	m.defineFunctions(m.Box.Globals(), map[string]native{
		"number": func(m *Machine) lua.Value {
			_, field := m.newField(choice.Number, m.intArg(1, "number"), m.intArg(2, "number"))
			return field
		},
		"amounts_of": (*Machine).amountsOf,
		"one_of":     (*Machine).oneOf,
		"some_of":    func(m *Machine) lua.Value { return m.listField(choice.Some, "some_of", 0) },
		"order_of":   func(m *Machine) lua.Value { return m.listField(choice.Order, "order_of", choice.All) },
	})
}

func (m *Machine) newField(shape choice.Shape, least, most int) (*choice.Field, lua.Value) {
	m.Box.Allocate(offerBytes)
	f, index := m.fields.next()
	f.Shape, f.Min, f.Max, f.Rule, f.Optional, f.Repeats = shape, least, most, table.None, false, false
	f.Zones, f.Values, f.Constraints = f.Zones[:0], f.Values[:0], f.Constraints[:0]
	f.Turning = choice.Turning{}
	return f, tagField.Of(index)
}

func (m *Machine) oneOf() lua.Value {
	f, field := m.newField(choice.One, 1, 1)
	for n := 1; n <= max(1, m.Box.ArgCount()); n++ {
		m.addSource(f, n, "one_of")
	}
	return field
}

// listField reads (source), (source, exactly) or (source, least, most).
func (m *Machine) listField(shape choice.Shape, function string, least int) lua.Value {
	least, most := m.sizeArgs(function, least)
	f, field := m.newField(shape, least, most)
	m.addSource(f, 1, function)
	if f.Repeats && f.Max != 1 {
		m.advise(function + ": " + choice.AdviceOnRepeats)
	}
	return field
}

// sizeArgs reads how many a field takes. Without a number it is from usually to all.
func (m *Machine) sizeArgs(function string, usually int) (least, most int) {
	if m.Box.Arg(2) == lua.Nil {
		return usually, choice.All
	}
	least = max(0, m.intArg(2, function))
	if m.Box.Arg(3) == lua.Number(math.Inf(1)) {
		return least, choice.All
	}
	return least, max(0, m.optionalIntArg(3, function, least))
}

// addSource reads what a field chooses from: a zone, or a list of the values themselves.
func (m *Machine) addSource(f *choice.Field, n int, function string) {
	source := m.Box.Arg(n)
	if place, isPlace := PlaceOf(source); isPlace {
		if !slices.Contains(f.Zones, place) {
			f.Zones = append(f.Zones, place)
		}
		return
	}
	if !source.IsTable() || m.Box.FirstKey(source) != lua.Nil {
		m.value(source, "what "+function+" chooses from")
		m.wrongArgument(n, function, "a zone or a list")
	}
	items := m.Box.Items(source)
	m.Box.Charge(len(items), 0)
	m.Box.Allocate(tableValueBytes * len(items))
	rising := len(f.Values) == 0
	for _, item := range items {
		before := f.Values
		f.Values = append(f.Values, table.Value{})
		added := &f.Values[len(before)]
		if problem := m.convertIn(added, nil, item, 1); problem != "" {
			m.fail("what %s chooses from %s", function, problem)
		}
		if added.Type == table.List || added.Type == table.Nil {
			m.fail("%s needs a flat list without gaps", function)
		}
		// A board's cells come in order, so none need be looked for among the earlier ones.
		rising = rising && (len(before) == 0 || added.N() > before[len(before)-1].N())
		if rising {
			continue
		}
		m.Box.Charge(len(before)/64, 0) // item by item, so that a context can stop a long list
		if holdsPlain(before, added) {
			f.Values, f.Repeats = f.Values[:len(before)], true
		}
	}
}

// holdsPlain looks for a value that is no list, without copying any.
func holdsPlain(values []table.Value, v *table.Value) bool {
	for i := range values {
		if values[i].N() == v.N() && values[i].Type == v.Type && values[i].Text == v.Text {
			return true
		}
	}
	return false
}

// changeable is the index of the field or offer on which a method that changes it was called.
func (m *Machine) changeable(tag lua.Tag, method string, frozen, fence int) int {
	index := m.self(tag, method)
	if index < frozen {
		m.fail("%s cannot change what was made while the script loaded; make it inside a function", method)
	} else if index < fence {
		m.Box.CrossFence()
	}
	return index
}

func (m *Machine) selfField(method string) *choice.Field {
	return m.fields.items[m.changeable(tagField, method, m.frozen.fields, m.fence.fields)]
}

// Each method returns its field, so that calls can be chained.
var fieldMethods = map[string]native{
	"where": func(m *Machine) lua.Value {
		f := m.selfField("where")
		f.Constraints = append(f.Constraints, m.constraintArg(2, "where"))
		return m.Box.Arg(1)
	},
	"at_least": func(m *Machine) lua.Value { return m.boundEach("at_least") },
	"at_most":  func(m *Machine) lua.Value { return m.boundEach("at_most") },
	"under": func(m *Machine) lua.Value {
		f := m.selfField("under")
		f.Rule = m.ruleArg(2, "under")
		return m.Box.Arg(1)
	},
	"optional": func(m *Machine) lua.Value {
		f := m.selfField("optional")
		if f.Shape != choice.Number && f.Shape != choice.One {
			m.fail("a list cannot be optional; give it a least of 0")
		}
		f.Optional = true
		return m.Box.Arg(1)
	},
}

// offeredField reads what a script gives for a verb's field.
func (m *Machine) offeredField(verb, index int, v lua.Value, skipped uint32) *choice.Field {
	if v.IsFunction() {
		return m.dependentField(verb, index, v, skipped)
	}
	return m.fieldOf(verb, index, v)
}

func (m *Machine) fieldOf(verb, index int, v lua.Value) *choice.Field {
	if !v.IsTrue() {
		return nil
	}
	if v.Tag() != tagField {
		m.fail("the field %q of offer.%s needs number(...), one_of(...), some_of(...), order_of(...) or a function, not %s",
			m.model.Verbs[verb].Fields[index].ID, LuaName(m.model.Verbs[verb].ID), m.describe(v))
	}
	return m.fields.items[v.Index()]
}

func (m *Machine) advise(text string) {
	if m.OnAdvice != nil {
		m.OnAdvice(m.Box.Where(), text)
	}
}
