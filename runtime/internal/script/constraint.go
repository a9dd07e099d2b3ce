package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// constraint is a rule's function with the arguments that a script gave for it.
type constraint struct {
	m      *Machine
	rule   int
	args   []lua.LValue
	broken bool // it never holds, whatever its function says
	native nativeTest
}

// nativeTest is a rule's function in Go, which spares a call into Lua.
type nativeTest func(value *table.Value, args []lua.LValue) bool

func (m *Machine) ruleArg(n int, function string) int {
	if !m.loaded {
		m.noteRules()
	}
	fn, _ := m.Box.Arg(n).(*lua.LFunction)
	rule, isRule := m.ruleOf[fn]
	if !isRule {
		m.wrongArgument(n, function, "a rule of the game, as in rules.name")
	}
	return rule
}

// constraintArg reads a rule from argument n, and its arguments from the rest.
func (m *Machine) constraintArg(n int, function string) *constraint {
	c := m.constraints.next(m.loaded)
	c.m, c.rule, c.args, c.broken = m, m.ruleArg(n, function), c.args[:0], false
	m.Box.Charge(0, 96+16*m.Box.ArgCount())
	for i := n + 1; i <= m.Box.ArgCount(); i++ {
		c.args = append(c.args, m.Box.Arg(i))
	}
	if m.loaded {
		c.native = m.ruleNatives[c.rule]
	} else {
		m.held = append(m.held, c.args...)
	}
	return c
}

func (c *constraint) Rule() int { return c.rule }

func (c *constraint) Holds(seat int, values []table.Value) bool {
	if c.broken {
		return false
	}
	if c.native != nil && len(values) == 1 {
		return c.native(&values[0], c.args)
	}
	return lua.LVAsBool(c.m.callReading(c.push(seat, values)))
}

// push puts the call on the stack, and returns the number of arguments.
func (c *constraint) push(seat int, values []table.Value) int {
	m := c.m
	test := m.ruleTests[c.rule]
	if test == nil {
		name := LuaName(m.model.Rules[c.rule].ID)
		m.fail("rules.%s has no function to test with; define function rules.%s(player, value)", name, name)
	}
	m.Box.Push(test)
	m.Box.Push(m.players[seat])
	for _, v := range values {
		m.Box.Push(m.toLua(v))
	}
	for _, arg := range c.args {
		m.Box.Push(arg)
	}
	return 1 + len(values) + len(c.args)
}

// Breach asks the function again, for the message that it may return after false.
func (c *constraint) Breach(seat int, values []table.Value) choice.Breach {
	m, L := c.m, c.m.state
	breach := choice.Breach{Message: table.None}
	if base := m.Box.ArgCount(); !c.broken {
		m.reading++
		L.Call(c.push(seat, values), lua.MultRet)
		m.reading--
		if m.Box.ArgCount() > base+1 && m.Box.Arg(base+2) != lua.LNil {
			breach.Message, breach.Args = m.messageArg(base+2, "a rule's second result"), m.shownFrom(base+3)
		}
		L.SetTop(base)
	}
	if breach.Message == table.None {
		for _, arg := range c.args {
			breach.Args = append(breach.Args, m.shown(arg))
		}
	}
	return breach
}

// defineMust makes the common tests, each a maker of a function for rules.name.
func (m *Machine) defineMust() {
	t, must := m.Table, m.state.NewTable()
	add := func(name string, maker func(name string) nativeTest) {
		must.RawSetString(name, m.state.NewFunction(func(L *lua.LState) int {
			m.loading("must." + name)
			test := maker("must." + name)
			var value table.Value
			var args [1]lua.LValue
			fn := L.NewFunction(func(*lua.LState) int {
				value, args[0] = m.value(m.Box.Arg(2), "the value"), m.Box.Arg(3)
				m.Box.Push(lua.LBool(test(&value, args[:])))
				return 1
			})
			m.natives[fn] = test
			m.Box.Push(fn)
			return 1
		}))
	}
	placeOf := func(name string, v *table.Value) table.Place {
		if v.Type == table.PlaceRef {
			return v.Place()
		}
		return m.cellOf(m.toLua(*v), name)
	}
	matches := func(wanted bool) func(string) nativeTest {
		return func(name string) nativeTest {
			kinds := m.requiredFilter(name)
			return func(v *table.Value, _ []lua.LValue) bool {
				if v.Type == table.PieceRef {
					return m.is(v.Piece(), kinds) == wanted
				}
				return m.holds(placeOf(name, v), 1, kinds) == wanted
			}
		}
	}
	add("be", matches(true))
	add("not_be", matches(false))
	add("hold", matches(true))
	add("not_hold", matches(false))
	add("hold_only", func(name string) nativeTest {
		kinds := m.requiredFilter(name)
		return func(v *table.Value, _ []lua.LValue) bool {
			place := placeOf(name, v)
			return t.Len(place) > 0 && m.holds(place, t.Len(place), kinds)
		}
	})
	add("be_at_least", m.comparing(func(own, bound lua.LNumber) bool { return own >= bound }))
	add("be_at_most", m.comparing(func(own, bound lua.LNumber) bool { return own <= bound }))
	add("be_empty", func(name string) nativeTest {
		return func(v *table.Value, _ []lua.LValue) bool { return t.Len(placeOf(name, v)) == 0 }
	})
	add("be_next_to", func(name string) nativeTest {
		return func(v *table.Value, args []lua.LValue) bool {
			if len(args) == 0 {
				m.fail("%s needs the other cell, as in :where(rules.adjacent, cell)", name)
			}
			return slices.Contains(t.Spot(m.cellOf(args[0], name)).Neighbours, placeOf(name, v))
		}
	})
	m.global("must", must)
}

// holds reports whether a place has at least n pieces of some kinds.
func (m *Machine) holds(place table.Place, n int, kinds table.KindSet) bool {
	if count, certain := m.Table.CountCertain(place, kinds); certain {
		return count >= n
	}
	m.pieceBuf = m.Table.Contents(m.pieceBuf[:0], place)
	return m.Table.AtLeast(n, m.pieceBuf, kinds)
}

func (m *Machine) requiredFilter(function string) table.KindSet {
	kinds, given := m.filterArg(1, function)
	if !given {
		m.wrongArgument(1, function, "an id, a tag or a key")
	}
	return kinds
}

// comparing makes tests of a piece's key or field against the rule's argument.
// A piece that has no such number fails them.
func (m *Machine) comparing(holds func(own, bound lua.LNumber) bool) func(string) nativeTest {
	return func(name string) nativeTest {
		read := m.pieceMembers[LuaName(m.textArg(1, name, "a key"))]
		if read == nil {
			m.unknownOfPiece(m.Box.Arg(1))
		}
		return func(v *table.Value, args []lua.LValue) bool {
			if v.Type != table.PieceRef || len(args) == 0 || args[0].Type() != lua.LTNumber {
				m.fail("%s compares a piece with a number, as in one_of(player.hand):where(rules.higher, 5)", name)
			}
			own, isNumber := read(v.Piece()).(lua.LNumber)
			return isNumber && holds(own, args[0].(lua.LNumber))
		}
	}
}
