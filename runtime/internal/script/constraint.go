package script

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// constraint is a rule's function with the arguments that a script gave for it.
type constraint struct {
	m      *Machine
	rule   int
	test   *ruleTest
	args   []lua.Value
	broken bool // it never holds, whatever its function says
}

// ruleTest is how a rule is tested, as that stands when loading is over.
type ruleTest struct {
	function lua.Value  // Nil for a rule that no script tests
	native   nativeTest // the same in Go, if it is one of must's
}

func (m *Machine) ruleArg(n int, function string) int {
	if !m.loaded {
		m.noteRules()
	}
	rule := m.ruleOf(m.Box.Arg(n))
	if rule == table.None {
		m.wrongArgument(n, function, "a rule of the game, as in rules.name")
	}
	return rule
}

// constraintArg reads a rule from argument n, and its arguments from the rest.
func (m *Machine) constraintArg(n int, function string) *constraint {
	rule := m.ruleArg(n, function)
	m.Box.Charge(0, 96+16*m.Box.ArgCount())
	c, _ := m.constraints.next()
	c.m, c.rule, c.test, c.args, c.broken = m, rule, &m.ruleTests[rule], c.args[:0], false
	for _, arg := range m.Box.ArgsFrom(n + 1) {
		c.args = append(c.args, arg)
	}
	return c
}

func (c *constraint) Rule() int { return c.rule }

func (c *constraint) Holds(seat int, values []table.Value) bool {
	if c.broken {
		return false
	}
	if c.test.native != nil && len(values) == 1 {
		return c.test.native(c.m, &values[0], c.args)
	}
	var buffer [8]lua.Value
	return c.m.callReading(c.test.function, c.arguments(buffer[:0], seat, values)...).IsTrue()
}

// arguments appends what the rule's function is called with.
func (c *constraint) arguments(to []lua.Value, seat int, values []table.Value) []lua.Value {
	if c.test.function == lua.Nil {
		name := LuaName(c.m.model.Rules[c.rule].ID)
		c.m.fail("rules.%s has no function to test with; define function rules.%s(player, value)", name, name)
	}
	to = c.m.appendLua(append(to, tagPlayer.Of(seat)), values)
	for _, arg := range c.args {
		to = append(to, arg)
	}
	return to
}

// Breach asks the function again, for the message that it may return after false.
func (c *constraint) Breach(seat int, values []table.Value) choice.Breach {
	m := c.m
	if !c.broken {
		m.reading++
		results := m.Box.CallForAll(c.test.function, c.arguments(nil, seat, values)...)
		m.reading--
		if len(results) > 1 && results[1] != lua.Nil {
			return choice.Breach{Message: m.message(results[1], "a rule's second result"), Args: m.shown(results[2:])}
		}
	}
	return choice.Breach{Message: table.None, Args: m.shown(c.args)}
}
