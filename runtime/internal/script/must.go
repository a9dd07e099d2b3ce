package script

import (
	"maps"
	"slices"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// nativeTest is a rule's function in Go, which spares a call into Lua.
type nativeTest func(m *Machine, value table.Value, args []lua.Value) bool

// musts are the common tests. Each reads the arguments of its must.NAME(...).
var musts = map[string]func(m *Machine, name string) nativeTest{
	"be": matches(true), "not_be": matches(false), "hold": matches(true), "not_hold": matches(false),
	"hold_only": func(m *Machine, name string) nativeTest {
		kinds := m.requiredFilter(1, name)
		return func(m *Machine, v table.Value, _ []lua.Value) bool {
			place := m.testedPlace(v, name)
			all := m.Table.Len(place)
			return all > 0 && m.holds(place, all, kinds)
		}
	},
	"be_at_least": comparing(func(own, bound float64) bool { return own >= bound }),
	"be_at_most":  comparing(func(own, bound float64) bool { return own <= bound }),
	"be_empty": func(_ *Machine, name string) nativeTest {
		return func(m *Machine, v table.Value, _ []lua.Value) bool { return m.Table.Len(m.testedPlace(v, name)) == 0 }
	},
	"be_next_to": func(_ *Machine, name string) nativeTest {
		return func(m *Machine, v table.Value, args []lua.Value) bool {
			if len(args) == 0 {
				m.fail("%s needs the other cell, as in :where(rules.adjacent, cell)", name)
			}
			return m.areNeighbours(m.cellOf(args[0], name), m.testedPlace(v, name))
		}
	},
}

// defineMust makes each of musts a maker of a function for rules.name.
func (m *Machine) defineMust() {
	must := m.Box.NewTable(0)
	for _, name := range slices.Sorted(maps.Keys(musts)) {
		m.setField(must, name, m.function(func(m *Machine) lua.Value {
			m.requireLoading("must." + name)
			test := musts[name](m, "must."+name)
			fn := m.function(func(m *Machine) lua.Value {
				value := m.value(m.Box.Arg(2), "the value")
				return lua.Bool(test(m, value, m.Box.ArgsFrom(3)))
			})
			m.natives[fn] = ruleTest{native: test, wantsEmpty: name == "be_empty"}
			return fn
		}))
	}
	m.setGlobal("must", must)
}

func (m *Machine) testedPlace(v table.Value, function string) table.Place {
	if v.Type == table.PlaceRef {
		return v.Place()
	}
	return m.placeOfTested(v, function)
}

func (m *Machine) placeOfTested(v table.Value, function string) table.Place {
	return m.cellOf(m.toLua(&v), function)
}

func matches(wanted bool) func(*Machine, string) nativeTest {
	return func(m *Machine, name string) nativeTest {
		kinds := m.requiredFilter(1, name)
		return func(m *Machine, v table.Value, _ []lua.Value) bool {
			if v.Type == table.PieceRef {
				return m.is(v.Piece(), kinds) == wanted
			}
			return m.holds(m.testedPlace(v, name), 1, kinds) == wanted
		}
	}
}

// comparing makes tests of a piece's key or field against the rule's argument.
// A piece that has no such number fails them.
func comparing(holds func(own, bound float64) bool) func(*Machine, string) nativeTest {
	return func(m *Machine, name string) nativeTest {
		m.textArg(1, name, "a key")
		key := m.pieceName(m.Box.Arg(1))
		return func(m *Machine, v table.Value, args []lua.Value) bool {
			if v.Type != table.PieceRef || len(args) == 0 || !args[0].IsNumber() {
				m.fail("%s compares a piece with a number, as in one_of(player.hand):where(rules.higher, 5)", name)
			}
			return holds(m.Box.Index(tagPiece.Of(v.N()), key).Float(), args[0].Float())
		}
	}
}
