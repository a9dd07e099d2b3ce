package script

import (
	"strings"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// print shows values to the designer, in the words that players read, where Display has ids
// and paths. It reads no face that is still undecided.
func (m *Machine) print() lua.Value {
	words := make([]string, m.Box.ArgCount())
	for i := range words {
		words[i] = m.printed(m.Box.Arg(i+1), 0)
		m.Box.Charge(len(words[i]), len(words[i]))
	}
	m.Box.Charge(200, 0)
	if m.loaded {
		m.Host.Print(m.Box.Where(), strings.Join(words, "\t"))
	}
	return lua.Nothing
}

func (m *Machine) printed(v lua.Value, depth int) string {
	m.Box.Charge(6, 64)
	switch {
	case v.IsTable():
		return m.printedTable(v, depth)
	case v.IsObject() || v.IsFunction():
		if value, problem := m.convert(v); problem == "" && value.Type == table.PlaceRef {
			return m.model.Notation(value)
		} else if problem == "" {
			return m.model.Words(m.Table.Tell(value).For(table.Referee), "")
		}
		return m.describe(v)
	}
	return m.Box.Text(v)
}

func (m *Machine) printedTable(t lua.Value, depth int) string {
	if depth == deepestList {
		return "{…}"
	}
	var parts []string
	add := func(key, item lua.Value) {
		part := m.printed(item, depth+1)
		if key != lua.Int(len(parts)+1) {
			part = m.printed(key, depth+1) + " = " + part
		}
		m.Box.Charge(0, len(part))
		parts = append(parts, part)
	}
	m.Box.Charge(len(m.Box.Items(t))/8, 0)
	for i, item := range m.Box.Items(t) {
		if item != lua.Nil {
			add(lua.Int(i+1), item)
		}
	}
	for key, item := range m.Box.Pairs(t) {
		add(key, item)
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
