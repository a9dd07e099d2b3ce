package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// offering holds the offers of the running step.
type offering struct {
	fieldMeta, offerMeta, answerMeta *lua.LTable

	fieldReaders, offerReaders, answerReaders readers

	fields      arena[fieldObject]
	offers      arena[offerObject]
	constraints arena[constraint]
	dependents  arena[dependent]
	answers     arena[answerObject]
	offered     table.Arena // for reading one list
	question    Question
	trials      []*trial
	depth       int // of calls of can

	verbNames  []lua.LValue
	fieldNames [][]string
}

// arena reuses objects from step to step, which is safe since no Lua value outlives one.
type arena[T any] struct {
	items []*T
	used  int
}

// An arena keeps at most this many; a step that needs more leaves them to the collector.
const arenaSize = 256

// next returns an object with its old contents. One made at load is never reused.
func (a *arena[T]) next(loaded bool) *T {
	if !loaded || a.used == arenaSize {
		return new(T)
	}
	if a.used == len(a.items) {
		a.items = append(a.items, new(T))
	}
	a.used++
	return a.items[a.used-1]
}

func (m *Machine) resetArena() {
	m.fields.used, m.offers.used, m.constraints.used, m.dependents.used, m.answers.used = 0, 0, 0, 0, 0
}

type fieldObject struct {
	choice.Field
	m      *Machine
	data   lua.LUserData
	frozen bool
}

type offerObject struct {
	choice.Offer
	m      *Machine
	data   lua.LUserData
	frozen bool
}

func (*fieldObject) noun() string { return "a field of an offer" }
func (*offerObject) noun() string { return "an offer" }

func (m *Machine) defineOffers() {
	L := m.state
	verbs := L.NewTable()
	for i, verb := range m.model.Verbs {
		var fields []string
		for _, field := range verb.Fields {
			fields = append(fields, LuaName(field.ID))
		}
		m.verbNames, m.fieldNames = append(m.verbNames, lua.LString(verb.ID)), append(m.fieldNames, fields)
		verbs.RawSetString(LuaName(verb.ID), L.NewFunction(func(*lua.LState) int { return m.makeOffer(i) }))
	}
	m.global("offer", verbs)
	m.fieldMeta, m.offerMeta = m.methods("a field", m.fieldMethods()), m.methods("an offer", m.offerMethods())
	m.fieldReaders, m.offerReaders = methodReaders[fieldObject](m.fieldMeta), methodReaders[offerObject](m.offerMeta)
	m.answerMeta = m.meta(L.NewFunction(m.indexAnswer), nil)
	for name, fn := range map[string]lua.LGFunction{
		"number": m.numberField, "one_of": m.oneOf, "some_of": m.someOf, "order_of": m.orderOf,
		"ask": m.ask, "ask_sealed": m.askSealed, "ask_race": m.askRace, "can": m.can, "pass_over": m.passOver,
	} {
		m.global(name, L.NewFunction(fn))
	}
	m.defineMust()
}

// methods makes the metatable of an object that has nothing but methods.
func (m *Machine) methods(noun string, methods map[string]lua.LGFunction) *lua.LTable {
	var static *lua.LTable
	static = m.fallingBack(func(key lua.LValue) lua.LValue {
		m.fail("%s has no %s%s", noun, m.describe(key), luaHint(lua.LVAsString(key), keys(static)))
		return nil
	})
	for name, method := range methods {
		static.RawSetString(name, m.state.NewFunction(method))
	}
	return m.meta(static, nil)
}

func (m *Machine) newField(shape choice.Shape, least, most int) *fieldObject {
	m.Box.Charge(0, 256)
	f := m.fields.next(m.loaded)
	if f.m == nil {
		f.m, f.data, f.frozen = m, lua.LUserData{Value: f, Metatable: m.fieldMeta}, !m.loaded
	}
	f.Shape, f.Min, f.Max, f.Rule, f.Optional = shape, least, most, table.None, false
	f.Zones, f.Values, f.Constraints = f.Zones[:0], f.Values[:0], f.Constraints[:0]
	return f
}

func (m *Machine) numberField(*lua.LState) int {
	m.Box.Push(&m.newField(choice.Number, m.intArg(1, "number"), m.intArg(2, "number")).data)
	return 1
}

// addSource reads what a field chooses from: a zone, or a list of the values themselves.
func (m *Machine) addSource(f *fieldObject, n int, function string) {
	if object, isPlace := valueOf[*placeObject](m.Box.Arg(n)); isPlace {
		if !slices.Contains(f.Zones, object.place) {
			f.Zones = append(f.Zones, object.place)
		}
		return
	}
	m.offered.Reuse()
	list, problem := m.convertIn(&m.offered, m.Box.Arg(n), 0)
	if problem != "" {
		m.fail("what %s chooses from %s", function, problem)
	} else if list.Type != table.List {
		m.wrongArgument(n, function, "a zone or a list")
	}
	m.Box.Charge(len(list.Items)*(len(list.Items)+len(f.Values))/64, 0)
	for _, item := range list.Items {
		if item.Type == table.List || item.Type == table.Nil {
			m.fail("%s needs a flat list without gaps", function)
		}
		if !holdsPlain(f.Values, &item) {
			f.Values = append(f.Values, item)
		}
	}
}

// holdsPlain looks for a value that is no list, without copying any.
func holdsPlain(values []table.Value, v *table.Value) bool {
	for i := range values {
		if values[i].N == v.N && values[i].Type == v.Type && values[i].Text == v.Text {
			return true
		}
	}
	return false
}

func (m *Machine) oneOf(*lua.LState) int {
	f := m.newField(choice.One, 1, 1)
	for n := 1; n <= max(1, m.Box.ArgCount()); n++ {
		m.addSource(f, n, "one_of")
	}
	m.Box.Push(&f.data)
	return 1
}

func (m *Machine) someOf(*lua.LState) int { return m.listField(choice.Some, "some_of", 0) }

func (m *Machine) orderOf(*lua.LState) int { return m.listField(choice.Order, "order_of", choice.All) }

// listField reads (source), (source, exactly) or (source, least, most).
func (m *Machine) listField(shape choice.Shape, function string, least int) int {
	most := choice.All
	if m.Box.Arg(2) != lua.LNil {
		least = max(0, m.intArg(2, function))
		most = max(0, m.optionalIntArg(3, function, least))
	}
	f := m.newField(shape, least, most)
	m.addSource(f, 1, function)
	m.Box.Push(&f.data)
	return 1
}

// chained makes a method that changes its object and returns it.
func chained[T interface{ isFrozen() bool }](m *Machine, name string, change func(T)) lua.LGFunction {
	return func(*lua.LState) int {
		object := self[T](m, name)
		if m.loaded && object.isFrozen() {
			m.fail("%s cannot change what was made while the script loaded; make it inside a function", name)
		}
		change(object)
		m.Box.Push(m.Box.Arg(1))
		return 1
	}
}

func (f *fieldObject) isFrozen() bool { return f.frozen }
func (o *offerObject) isFrozen() bool { return o.frozen }

func (m *Machine) fieldMethods() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"where": chained(m, "where", func(f *fieldObject) { f.Constraints = append(f.Constraints, m.constraintArg(2, "where")) }),
		"under": chained(m, "under", func(f *fieldObject) { f.Rule = m.ruleArg(2, "under") }),
		"optional": chained(m, "optional", func(f *fieldObject) {
			if f.Shape == choice.Some || f.Shape == choice.Order {
				m.fail("a list cannot be optional; give it a least of 0")
			}
			f.Optional = true
		}),
	}
}

func (m *Machine) offerMethods() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"only_if": chained(m, "only_if", func(o *offerObject) { o.Gates = append(o.Gates, m.constraintArg(2, "only_if")) }),
		"check":   chained(m, "check", func(o *offerObject) { o.Checks = append(o.Checks, m.constraintArg(2, "check")) }),
		"closed_by": chained(m, "closed_by", func(o *offerObject) {
			gate := m.constraintArg(2, "closed_by")
			gate.broken = true
			o.Gates = append(o.Gates, gate)
		}),
		"default": chained(m, "default", func(o *offerObject) {
			if m.Box.ArgCount()-1 > len(o.Fields) {
				m.fail("the default has more values than %q has fields", m.model.Verbs[o.Verb].ID)
			}
			o.Default = make([]table.Value, len(o.Fields))
			for i := range o.Default {
				o.Default[i] = m.value(m.Box.Arg(i+2), "a default")
			}
		}),
	}
}

func (m *Machine) makeOffer(verb int) int {
	declared := &m.model.Verbs[verb]
	if m.Box.ArgCount() > len(declared.Fields) {
		m.fail("offer.%s is given %d fields, but the YAML declares %d", LuaName(declared.ID), m.Box.ArgCount(), len(declared.Fields))
	}
	m.Box.Charge(0, 256)
	o := m.offers.next(m.loaded)
	if o.m == nil {
		o.m, o.data, o.frozen = m, lua.LUserData{Value: o, Metatable: m.offerMeta}, !m.loaded
	}
	o.Verb, o.Fields, o.Gates, o.Checks, o.Default = verb, o.Fields[:0], o.Gates[:0], o.Checks[:0], nil
	for i := range declared.Fields {
		if build, depends := m.Box.Arg(i + 1).(*lua.LFunction); depends {
			o.Fields = append(o.Fields, m.dependentField(verb, i, build))
		} else {
			o.Fields = append(o.Fields, m.fieldOf(verb, i, m.Box.Arg(i+1)))
		}
	}
	m.Box.Push(&o.data)
	return 1
}

func (m *Machine) fieldOf(verb, index int, v lua.LValue) *choice.Field {
	if lua.LVIsFalse(v) {
		return nil
	}
	f, isField := valueOf[*fieldObject](v)
	if !isField {
		m.fail("the field %q of offer.%s needs number(...), one_of(...), some_of(...), order_of(...) or a function, not %s",
			m.model.Verbs[verb].Fields[index].ID, LuaName(m.model.Verbs[verb].ID), m.describe(v))
	}
	return &f.Field
}

// dependent is a field that a script's function builds.
type dependent struct {
	choice.Field
	m           *Machine
	verb, index int
	function    *lua.LFunction
}

func (d *dependent) build(seat int, earlier []table.Value) *choice.Field {
	m := d.m
	m.Box.Push(d.function)
	m.Box.Push(m.players[seat])
	for _, v := range earlier {
		m.Box.Push(m.toLua(v))
	}
	return m.fieldOf(d.verb, d.index, m.callReading(1+len(earlier)))
}

// dependentField calls build with the player and as many earlier values as it has parameters for.
func (m *Machine) dependentField(verb, index int, build *lua.LFunction) *choice.Field {
	needs := index
	if !build.IsG && build.Proto.IsVarArg == 0 {
		needs = min(index, max(0, int(build.Proto.NumParameters)-1))
	}
	if !m.loaded {
		m.held = append(m.held, build)
	}
	d := m.dependents.next(m.loaded)
	if d.m == nil {
		d.m, d.Build = m, d.build
	}
	d.Needs, d.verb, d.index, d.function = needs, verb, index, build
	return &d.Field
}

// withAdded returns an offer with the constraints that variants put on its verb.
func (m *Machine) withAdded(offer *choice.Offer) *choice.Offer {
	added := &m.added[offer.Verb]
	if added.gates == nil && !slices.ContainsFunc(added.fields, func(c []*constraint) bool { return c != nil }) {
		return offer
	}
	join := func(own []choice.Constraint, more []*constraint) []choice.Constraint {
		own = slices.Clip(own)
		for _, c := range more {
			own = append(own, c)
		}
		return own
	}
	var extend func(field *choice.Field, more []*constraint) *choice.Field
	extend = func(field *choice.Field, more []*constraint) *choice.Field {
		if field == nil || more == nil {
			return field
		}
		extended := *field
		extended.Constraints = join(field.Constraints, more)
		if field.Build != nil {
			extended.Build = func(seat int, earlier []table.Value) *choice.Field { return extend(field.Build(seat, earlier), more) }
		}
		return &extended
	}
	whole := *offer
	whole.Gates, whole.Fields = join(offer.Gates, added.gates), slices.Clone(offer.Fields)
	for i, more := range added.fields {
		whole.Fields[i] = extend(offer.Fields[i], more)
	}
	return &whole
}
