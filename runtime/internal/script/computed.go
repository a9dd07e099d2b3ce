package script

import (
	"math"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// A computed value is worked out each time that it is read. Take a wolf with a printed
// power of 2 and a wound, beside a captain:
//
//	2   its base: the function computed.power, or the component's key, or the start
//	3   the components' modifiers: set, then add, then times
//	2   the scripts' modifiers, in the order that they were given
//	2   the components' at-least and at-most, and then the declared range
type computedValue struct {
	*model.Computed
	start    lua.Value
	printed  []lua.Value // by kind, for a value of pieces
	function lua.Value
	modifiers
	scripted []scriptModifier
}

type scriptModifier struct {
	message  int
	function lua.Value
}

// computing holds what scripts set up for computed values. All of a game's machines share it.
type computing struct {
	computed          []computedValue
	computedFunctions lua.Value
}

// Reckoning is a computed value with how it came about.
type Reckoning struct {
	Base, Value table.Value
	// Steps are the modifiers that changed it.
	Steps []Step
}

// Step is one change on the way to a computed value. It comes from a piece, a script, or
// with neither from the declared range.
type Step struct {
	Source   table.Piece
	Modifier *spec.Modifier
	Message  int       // of a script's modifier, or table.None
	Function lua.Value // of a script's modifier
	Old, New table.Value
}

var holderTags = [...]lua.Tag{table.OfGame: tagGame, table.OfPlayer: tagPlayer, table.OfPiece: tagPiece}

func (m *Machine) defineComputed() error {
	m.computedFunctions = m.Box.NewTable(0)
	m.setGlobal("computed", m.computedFunctions)
	m.defineFunctions(m.Box.Globals(), map[string]native{"modify": (*Machine).modify})
	m.computed = make([]computedValue, len(m.model.Computed))
	for i := range m.computed {
		c := &m.computed[i]
		c.Computed = &m.model.Computed[i]
		if err := m.defineComputedValue(c); err != nil {
			return err
		}
	}
	for i := range m.computed {
		if err := m.prepareModifiers(&m.computed[i]); err != nil {
			return err
		}
	}
	return nil
}

func (m *Machine) defineComputedValue(c *computedValue) error {
	declared, tag := c.Declared, holderTags[c.Variable.Scope]
	name := m.Box.Intern(LuaName(declared.ID))
	if tag == tagPlayer && slices.Contains(playerMembers, declared.ID) || tag == tagPiece && slices.Contains(reservedOfPieces, LuaName(declared.ID)) {
		return problem.At(declared.Pos, "%s already has %q; choose another name", m.Box.Kind(tag.Of(0)), declared.ID)
	}
	switch c.start = m.data(declared.Start); {
	case declared.Start != nil:
	case declared.Type == "flag":
		c.start = lua.False
	case declared.Type == "number" && tag != tagPiece:
		c.start = lua.Int(0)
	}
	if tag == tagPiece {
		for _, kind := range m.kinds {
			printed := m.Box.Get(kind, name)
			if printed == lua.Nil {
				printed = c.start
			}
			c.printed = append(c.printed, printed)
		}
	}
	member := lua.Member{
		Read: func(b *lua.Box, holder int) lua.Value { return machineOf(b).compute(c, holder, nil) },
		Write: func(b *lua.Box, _ int, _ lua.Value) {
			b.Fail("%s is computed, so it cannot be assigned; change what it is worked out from, or modify it", declared.ID)
		},
	}
	if declared.Shadowed {
		member = m.program.sharedName(declared.Layer, member, *m.Box.Member(tag, name))
	}
	m.defineComputedMember(c, member)
	return nil
}

func (m *Machine) defineComputedMember(c *computedValue, member lua.Member) {
	m.Box.DefineMember(holderTags[c.Variable.Scope], LuaName(c.Declared.ID), member)
	m.Box.DefineMember(holderTags[c.Variable.Scope], c.Declared.ID, member)
}

// modify is modify(value, message, function).
func (m *Machine) modify() lua.Value {
	m.requireLoading("modify")
	id := m.textArg(1, "modify", "the id of a computed value")
	at := slices.IndexFunc(m.computed, func(c computedValue) bool { return LuaName(c.Declared.ID) == LuaName(id) })
	if at < 0 {
		m.fail("%s", undeclared("computed value", id, "computed", computedIDs(m.model.Spec)))
	}
	modifier := scriptModifier{m.message(m.Box.Arg(2), "modify"), m.functionArg(3, "modify")}
	m.computed[at].scripted = append(m.computed[at].scripted, modifier)
	return lua.Nothing
}

func computedIDs(game *spec.Game) []string {
	return ids(game.Computed, func(c spec.Computed) string { return c.ID })
}

// sealComputed finds the values' functions. A value that nothing can change becomes a constant.
func (m *Machine) sealComputed() {
	for i := range m.computed {
		c := &m.computed[i]
		c.function = m.field(m.computedFunctions, LuaName(c.Declared.ID))
		if c.function != lua.Nil && !c.function.IsFunction() {
			m.Box.FailWith(problem.At(m.program.whereSet("computed", LuaName(c.Declared.ID)), "computed.%s must be a function", LuaName(c.Declared.ID)))
		}
		if c.function == lua.Nil && c.printed != nil && c.Declared.Type == "number" && !slices.ContainsFunc(c.printed, lua.Value.IsNumber) {
			m.Box.FailWith(problem.At(c.Declared.Pos, "no piece has a %s: give the components that key, this a start, or a script the function computed.%s",
				c.Declared.ID, LuaName(c.Declared.ID)))
		}
		if c.function == lua.Nil && c.isUnmodifiable() && c.printed == nil && !c.Declared.Shadowed {
			member := *m.Box.Member(holderTags[c.Variable.Scope], m.Box.Intern(c.Declared.ID))
			if member.Same = m.compute(c, 0, nil); member.Same != lua.Nil {
				member.Read = nil
				m.defineComputedMember(c, member)
			}
		}
	}
}

func (c *computedValue) isUnmodifiable() bool {
	return c.Declared.Modifiers == nil && c.scripted == nil
}

// Reckon works out a computed value, inside Protect.
func (m *Machine) Reckon(reading model.Reading) (r Reckoning) {
	before := m.mark()
	r.Value, _ = m.convert(m.compute(&m.computed[reading.Value.Index], reading.Holder, &r))
	m.release(before)
	return r
}

// Compute is Reckon without the reasons.
func (m *Machine) Compute(reading model.Reading) table.Value {
	before := m.mark()
	value, _ := m.convert(m.compute(&m.computed[reading.Value.Index], reading.Holder, nil))
	m.release(before)
	return value
}

// compute works out a value, and if r is not nil keeps the steps in it.
func (m *Machine) compute(c *computedValue, holder int, r *Reckoning) lua.Value {
	value := c.start
	if c.printed != nil {
		value = m.printedValue(c, table.Piece(holder))
	}
	if c.function == lua.Nil && c.scripted == nil && r == nil && !m.mayBeModified(c, holder) {
		return c.withinRange(value)
	}
	if r == nil && m.Watcher != nil {
		return m.computeWatched(c, holder)
	}
	m.enterReading(c, holder)
	subject := m.holderValue(c.Variable.Scope, holder)
	if c.function != lua.Nil {
		value = m.returned(c, c.function, m.callReading(c.function, subject, value))
	}
	if r != nil {
		r.Base, _ = m.convert(value)
	}
	// A piece that has no such number does not gain one.
	if value != lua.Nil || c.Variable.Type != table.Number {
		value = m.modified(c, holder, subject, value, r)
	}
	m.readings = m.readings[:len(m.readings)-1]
	return value
}

func (m *Machine) modified(c *computedValue, holder int, subject, value lua.Value, r *Reckoning) lua.Value {
	change := func(to lua.Value, step Step) {
		if r != nil && to != value {
			step.Old, _ = m.convert(value)
			step.New, _ = m.convert(to)
			r.Steps = append(r.Steps, step)
		}
		value = to
	}
	var buffer [8]activeModifier
	active := m.activeModifiers(buffer[:0], c, holder, subject)
	applyThrough := func(last spec.Operation) {
		for ; len(active) > 0 && active[0].Change <= last; active = active[1:] {
			change(m.apply(c, active[0], value), Step{Source: active[0].source, Modifier: active[0].Modifier, Message: table.None})
		}
	}
	applyThrough(spec.Times)
	for _, modifier := range c.scripted {
		if to := m.callReading(modifier.function, subject, value); to != lua.Nil {
			change(m.returned(c, modifier.function, to), Step{Source: table.None, Message: modifier.message, Function: modifier.function})
		}
	}
	applyThrough(spec.AtMost)
	change(c.withinRange(value), Step{Source: table.None, Message: table.None})
	return value
}

// printedValue guesses no more of an unbound piece than this one key.
func (m *Machine) printedValue(c *computedValue, p table.Piece) lua.Value {
	m.Table.NoteRead(p)
	if kind := m.Table.Certain(p); kind != table.None {
		return c.printed[kind]
	}
	return c.printed[m.Table.Resembles(p, func(a, b table.Kind) bool { return c.printed[a] == c.printed[b] })]
}

func (m *Machine) holderValue(scope table.Scope, holder int) lua.Value {
	if scope == table.OfPiece {
		return m.tested(table.Piece(holder))
	}
	return holderTags[scope].Of(holder)
}

func (c *computedValue) withinRange(value lua.Value) lua.Value {
	switch n := value.Float(); {
	case n < float64(c.Variable.Min):
		return lua.Int(c.Variable.Min)
	case n > float64(c.Variable.Max):
		return lua.Int(c.Variable.Max)
	}
	return value
}

// returned checks what a script's function gave for a value. A fraction is rounded down.
func (m *Machine) returned(c *computedValue, function, value lua.Value) lua.Value {
	switch kind := c.Variable.Type; {
	case kind == table.Flag:
		return lua.Bool(value.IsTrue())
	case value == lua.Nil || kind == table.ID && value.IsString():
		return value
	case kind == table.Number && !math.IsNaN(value.Float()):
		return wholeOf(value.Float())
	}
	m.failAtEnd(function, `%s is of the type %s, but its function gives %s; change one, as in "type: flag" or "type: id"`,
		c.Declared.ID, c.Declared.Type, m.describe(value))
	return lua.Nil
}

func wholeOf(n float64) lua.Value {
	return lua.Int(int(max(math.MinInt32, min(math.Floor(n), math.MaxInt32))))
}

// enterReading notes that a value is being worked out, and fails if it is needed for itself.
func (m *Machine) enterReading(c *computedValue, holder int) {
	reading := model.Reading{Value: c.Computed, Holder: holder}
	m.Box.Charge(4+len(m.readings)/4, 0)
	at := slices.Index(m.readings, reading)
	m.readings = append(m.readings, reading)
	if limit := m.model.Limits.Recursion; at < 0 && len(m.readings) > limit {
		m.Box.FailWith(problem.OverLimit(c.Declared.Pos, "recursion", limit, "%s rests on too long a chain of computed values", m.readingName(reading)))
	}
	if at >= 0 {
		chain := ids(m.readings[at:], m.readingName)
		m.Box.FailWith(problem.At(c.Declared.Pos, "%s depends on itself: it needs %s", chain[0], strings.Join(chain[1:], ", which needs ")))
	}
}

func (m *Machine) readingName(reading model.Reading) string {
	id := "the " + reading.Value.Declared.ID
	switch reading.Value.Variable.Scope {
	case table.OfGame:
		return id
	case table.OfPlayer:
		return id + " of " + m.model.Spec.Seats[reading.Holder]
	}
	return id + " of " + m.model.Words(m.Table.Tell(table.PieceOf(table.Piece(reading.Holder))).For(table.Referee), "")
}

// refuseComputedFilter keeps zone:has("flying") from passing over the creature that was given wings.
func (m *Machine) refuseComputedFilter(word string) {
	for i := range m.computed {
		if c := &m.computed[i]; c.printed != nil && LuaName(c.Declared.ID) == LuaName(word) && (c.function != lua.Nil || !c.isUnmodifiable()) {
			m.fail("%s is a computed value, and a filter sees only what is printed; test piece.%s for each piece", word, LuaName(word))
		}
	}
}
