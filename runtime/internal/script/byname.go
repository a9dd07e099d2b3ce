package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// hasNames reports whether a call's only argument, from n on, is a table of a verb's fields by name.
func (m *Machine) hasNames(n int) bool {
	given := m.Box.Arg(n)
	return given.IsTable() && m.Box.ArgCount() == n
}

// inFieldOrder spreads {tile = a, at = b} over a verb's fields, with Nil for those left out.
func (m *Machine) inFieldOrder(to []lua.Value, verb int, named lua.Value) []lua.Value {
	declared := &m.model.Verbs[verb]
	if len(m.Box.Items(named)) > 0 {
		m.fail("offer.%s{...} takes each field by its name, as in {name = one_of(...)}", LuaName(declared.ID))
	}
	for range declared.Fields {
		to = append(to, lua.Nil)
	}
	for key, value := range m.Box.Pairs(named) {
		at := slices.Index(m.fieldNames[verb], key)
		if at < 0 {
			at = slices.IndexFunc(declared.Fields, func(f spec.Field) bool { return f.ID == m.word(key) })
		}
		if at < 0 {
			m.fail("the verb %q has no field %s%s", declared.ID, m.describe(key), luaHint(m.word(key), ids(m.fieldNames[verb], m.Box.String)))
		}
		to[at] = value
	}
	return to
}

// addNamedFields gives an offer its fields from a table. A function among them is given
// only the earlier fields that the table has: in {at = ..., tile = function(_, at) end}
// it needs no parameter for a field that the verb declares before "at".
func (m *Machine) addNamedFields(o *choice.Offer, named lua.Value) {
	var buffer [8]lua.Value
	given, skipped := m.inFieldOrder(buffer[:0], o.Verb, named), uint32(0)
	for i, field := range given {
		o.Fields = append(o.Fields, m.offeredField(o.Verb, i, field, skipped))
		if field == lua.Nil {
			skipped |= 1 << i
		}
	}
}

// byName turns what ask or ask_race returns into an answer, whose fields have names.
func (m *Machine) byName() lua.Value {
	given, move := m.Box.ArgsFrom(1), m.Box.NewTable(4)
	if len(given) > 0 && given[0].Tag() == tagPlayer {
		m.setField(move, "player", given[0])
		given = given[1:]
	}
	verb := -1
	if len(given) > 0 {
		verb = slices.Index(m.verbs, given[0])
	}
	if verb < 0 {
		m.fail("by_name needs all that a question returns, as in by_name(ask(player, ...))")
	}
	m.setField(move, "verb", given[0])
	for i, value := range given[1:min(len(given), 1+len(m.fieldNames[verb]))] {
		m.Box.Set(move, m.fieldNames[verb][i], value)
	}
	return move
}
