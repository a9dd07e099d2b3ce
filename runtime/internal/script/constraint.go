package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// constraint is a rule's function with the arguments that a script gave for it.
type constraint struct {
	m        *Machine
	rule     int
	test     *ruleTest
	given    ruleTest // the test, if it came with the constraint
	args     []lua.Value
	memo     *memo // nil until a piece is tested
	isClosed bool  // it never holds, whatever its function says
}

// ruleTest is how a rule is tested, as that stands when loading is over.
type ruleTest struct {
	function   lua.Value  // Nil for a rule that no script tests
	native     nativeTest // the same in Go, if it is one of must's
	wantsEmpty bool       // it is must.be_empty
	takesTest  bool       // no script defines it, though one may have wrapped it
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
	c.m, c.rule, c.test, c.args, c.memo, c.isClosed = m, rule, &m.ruleTests[rule], c.args[:0], nil, false
	c.args = append(c.args, m.Box.ArgsFrom(n+1)...)
	if m.loaded && c.test.function == lua.Nil {
		c.takeTest()
	}
	return c
}

// takeTest makes the first function among the arguments the test, for :where(rules.name, function). It is for
// a rule that has no function of its own, which is certain only once loading is over.
func (c *constraint) takeTest() {
	if at := slices.IndexFunc(c.args, lua.Value.IsFunction); at >= 0 {
		c.given = c.m.natives[c.args[at]]
		c.given.function, c.test = c.args[at], &c.given
		c.args = slices.Delete(c.args, at, at+1)
	}
}

// callGivenTest is the function of a rule that no script defines. Only a wrapper or a
// script calls it: rules.name(player, value, test, 3) is test(player, value, 3).
func callGivenTest(b *lua.Box) lua.Value {
	args := b.ArgsFrom(1)
	at := slices.IndexFunc(args, lua.Value.IsFunction)
	if at < 0 {
		return lua.True
	}
	return b.Return(b.CallForAll(args[at], slices.Concat(args[:at], args[at+1:])...)...)
}

func (c *constraint) Rule() int { return c.rule }

// WantsEmptyPlace lets the chooser pass over full cells without asking.
func (c *constraint) WantsEmptyPlace() bool { return c.test.wantsEmpty && !c.isClosed }

func (c *constraint) Holds(seat int, values []table.Value) bool {
	m := c.m
	switch {
	case c.isClosed:
		return false
	case len(values) != 1:
	case c.test.native != nil:
		return c.test.native(m, values[0], c.args)
	case values[0].Type == table.PieceRef:
		if c.memo == nil {
			c.memo = m.memoFor(c.test.function, c.args)
		}
		p := values[0].Piece()
		switch v := m.recall(c.memo, seat, p); {
		case v == nil || v.state == readsTheGame:
		case v.state == untried:
			return m.try(c.memo, v, seat, p).IsTrue()
		default:
			m.repeat(v, p)
			return v.state == alwaysTrue
		}
	}
	c.requireFunction()
	return m.callFor(c.test.function, seat, values, c.args).IsTrue()
}

func (c *constraint) requireFunction() {
	if c.test.function == lua.Nil {
		c.failUntested()
	}
}

func (c *constraint) failUntested() {
	name := LuaName(c.m.model.Rules[c.rule].ID)
	c.m.fail("rules.%s has no function to test with; define function rules.%s(player, value), or give one after the rule", name, name)
}

// callFor is callReading with a player, the values of a move, and further arguments.
func (m *Machine) callFor(fn lua.Value, seat int, values []table.Value, more []lua.Value) lua.Value {
	args := m.Box.RoomForArguments(1 + len(values) + len(more))
	m.reading++
	args[0] = tagPlayer.Of(seat)
	for i := range values {
		if len(values) == 1 && values[0].Type == table.PieceRef {
			args[1] = m.tested(values[0].Piece())
		} else {
			args[1+i] = m.toLua(&values[i])
		}
	}
	for i, arg := range more {
		args[1+len(values)+i] = arg
	}
	result := m.Box.CallWithArguments(fn, len(args))
	m.reading--
	return result
}

// Breach asks the function again, for the message that it may return after false.
func (c *constraint) Breach(seat int, values []table.Value) choice.Breach {
	m := c.m
	if !c.isClosed {
		c.requireFunction()
		m.reading++
		results := m.Box.CallForAll(c.test.function, append(m.appendLua([]lua.Value{tagPlayer.Of(seat)}, values), c.args...)...)
		m.reading--
		if len(results) > 1 && results[1] != lua.Nil {
			return choice.Breach{Message: m.message(results[1], "a rule's second result"), Args: m.forWords(results[2:])}
		}
	}
	args := c.args
	if c.test.takesTest && len(args) > 0 && args[0].IsFunction() {
		args = args[1:]
	}
	return choice.Breach{Message: table.None, Args: m.forWords(args)}
}
