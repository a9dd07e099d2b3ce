package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// scriptTables are the tables that scripts fill with functions as they load.
var scriptTables = []string{"steps", "effects", "conditions", "rules", "hooks"}

// Hooks are the functions that the runtime calls if a game has them.
var Hooks = []string{"plausible", "resign", "score", "policy"}

// registry holds what scripts set up as they load.
type registry struct {
	steps, rules, hooks *lua.LTable

	ruleOf      map[*lua.LFunction]int
	ruleTests   []*lua.LFunction // nil for a rule that no script tests
	ruleNatives []nativeTest     // nil for a rule that is tested in Lua
	untested    map[*lua.LFunction]bool
	natives     map[*lua.LFunction]nativeTest
	wrappers    map[*lua.LFunction]*lua.LFunction
	listeners   map[string][]*lua.LFunction
	added       []addedConstraints // by verb

	results map[int]lua.LValue // of the files that have run; nil while one runs
	held    []lua.LValue       // what only Go refers to, which must be frozen too
}

// addedConstraints are the rules that variants have put on a verb.
type addedConstraints struct {
	gates  []*constraint
	fields [][]*constraint
}

func (m *Machine) defineRegistry() {
	L := m.state
	m.registry = registry{
		ruleOf: map[*lua.LFunction]int{}, untested: map[*lua.LFunction]bool{}, natives: map[*lua.LFunction]nativeTest{},
		wrappers: map[*lua.LFunction]*lua.LFunction{}, listeners: map[string][]*lua.LFunction{},
		results: map[int]lua.LValue{}, added: make([]addedConstraints, len(m.model.Verbs)),
	}
	for _, name := range scriptTables {
		m.global(name, L.NewTable())
	}
	m.steps, m.rules, m.hooks = m.scriptTable("steps"), m.scriptTable("rules"), m.scriptTable("hooks")
	// A card whose effect the players carry out themselves, and note with "set".
	m.scriptTable("effects").RawSetString("manual", L.NewFunction(func(*lua.LState) int { return 0 }))
	for _, noun := range []string{"effect", "condition"} {
		m.scriptTable(noun + "s").Metatable = m.fallingBack(func(key lua.LValue) lua.LValue {
			if key == lua.LNil {
				m.fail("%ss[...] is given nil; the component may lack the key %q", noun, noun)
			}
			return lua.LNil
		}).Metatable
	}
	for i, rule := range m.model.Rules {
		always := L.NewFunction(func(*lua.LState) int { m.Box.Push(lua.LTrue); return 1 })
		m.rules.RawSetString(LuaName(rule.ID), always)
		m.ruleOf[always], m.untested[always] = i, true
	}
	for i, verb := range m.model.Verbs {
		m.added[i].fields = make([][]*constraint, len(verb.Fields))
	}
	for _, moment := range m.model.Spec.Moments {
		m.listeners[moment.ID] = nil
	}
	for name, fn := range map[string]lua.LGFunction{
		"require": m.require, "wrap": m.wrap, "on": m.on, "announce": m.announce, "constrain": m.constrain,
	} {
		m.global(name, L.NewFunction(fn))
	}
}

func (m *Machine) scriptTable(name string) *lua.LTable {
	functions, _ := m.state.GetGlobal(name).(*lua.LTable)
	return functions
}

func (m *Machine) loading(function string) {
	if m.loaded {
		m.fail("%s belongs at the top level of a script, not inside a step", function)
	}
}

func (m *Machine) runFile(index int) lua.LValue {
	result, started := m.results[index]
	if !started {
		m.results[index] = nil
		result = m.Box.Run(m.program.Files[index].Chunk)
		m.results[index] = result
		m.held = append(m.held, result)
	} else if result == nil {
		m.fail("%s is required while it is still loading; two modules need each other", m.program.Files[index].Shown)
	}
	return result
}

func (m *Machine) require(*lua.LState) int {
	index, found := m.program.modules[m.textArg(1, "require", "a module's name")]
	if !found {
		m.fail(`require needs its name written out, as in require("lib.list")`)
	}
	m.Box.Push(m.runFile(index))
	return 1
}

func (m *Machine) wrap(L *lua.LState) int {
	m.loading("wrap")
	functions, isTable := m.Box.Arg(1).(*lua.LTable)
	if !isTable {
		m.wrongArgument(1, "wrap", "a table of functions, such as steps")
	}
	name, wrapper := LuaName(m.textArg(2, "wrap", "a function's name")), m.functionArg(3, "wrap")
	base, exists := functions.RawGetString(name).(*lua.LFunction)
	if !exists {
		m.fail("there is no function %q to wrap%s", name, spelling.Hint(name, keys(functions)))
	}
	m.noteRules()
	wrapped := L.NewFunction(func(L *lua.LState) int {
		L.Insert(base, 1)
		L.Insert(wrapper, 1)
		m.Box.Call(m.Box.ArgCount()-1, lua.MultRet)
		return m.Box.ArgCount()
	})
	m.wrappers[wrapped] = wrapper
	m.held = append(m.held, base, wrapper)
	functions.RawSetString(name, wrapped)
	return 0
}

func (m *Machine) momentArg(function string) (id string, listeners []*lua.LFunction) {
	id = m.textArg(1, function, "a moment's id")
	listeners, declared := m.listeners[id]
	if !declared {
		m.fail("%s", unknownMoment(m.model.Spec, id))
	}
	return id, listeners
}

func (m *Machine) on(*lua.LState) int {
	m.loading("on")
	id, listeners := m.momentArg("on")
	listener := m.functionArg(2, "on")
	m.listeners[id] = append(listeners, listener)
	m.held = append(m.held, listener)
	return 0
}

func (m *Machine) announce(*lua.LState) int {
	id, listeners := m.momentArg("announce")
	args := m.Box.ArgCount()
	if m.OnAnnounce != nil {
		m.OnAnnounce(slices.IndexFunc(m.model.Spec.Moments, func(moment spec.Moment) bool { return moment.ID == id }))
	}
	for _, listener := range listeners {
		m.Box.Push(listener)
		for i := 2; i <= args; i++ {
			m.Box.Push(m.Box.Arg(i))
		}
		m.Box.Call(args-1, 0)
	}
	return 0
}

// constrain is constrain(verb, field, rule, ...), or without a field for the whole offer.
func (m *Machine) constrain(*lua.LState) int {
	m.loading("constrain")
	id := m.textArg(1, "constrain", "a verb")
	verb := m.model.VerbNames.Find(id)
	if verb == table.None {
		m.fail("there is no verb %q%s", id, m.model.VerbNames.Hint(id))
	}
	added := &m.added[verb]
	name, forField := m.Box.Arg(2).(lua.LString)
	if !forField {
		added.gates = append(added.gates, m.constraintArg(2, "constrain"))
		return 0
	}
	var names []string
	for _, field := range m.model.Verbs[verb].Fields {
		names = append(names, field.ID)
	}
	i := slices.Index(names, string(name))
	if i < 0 {
		m.fail("the verb %q has no field %q%s", id, name, spelling.Hint(string(name), names))
	}
	added.fields[i] = append(added.fields[i], m.constraintArg(3, "constrain"))
	return 0
}

// noteRules learns which rule each function in the table rules stands for.
func (m *Machine) noteRules() {
	for i, rule := range m.model.Rules {
		name := LuaName(rule.ID)
		fn, isFunction := m.rules.RawGetString(name).(*lua.LFunction)
		if !isFunction {
			m.fail("rules.%s must be a function", name)
		}
		if other, known := m.ruleOf[fn]; known && other != i {
			// One function serves two rules; a copy tells them apart.
			twin := *fn
			if native := m.natives[fn]; native != nil {
				m.natives[&twin] = native
			}
			fn = &twin
			m.rules.RawSetString(name, fn)
		}
		m.ruleOf[fn] = i
	}
}

// seal ends the loading: nothing that a script can reach changes after it.
func (m *Machine) seal() {
	for _, name := range scriptTables {
		functions := m.scriptTable(name)
		for _, key := range keys(functions) {
			if _, isFunction := functions.RawGetString(key).(*lua.LFunction); !isFunction {
				m.Box.FailWith(problem.At(m.program.whereSet(name, key), "%s.%s must be a function", name, key))
			}
		}
	}
	m.noteRules()
	for _, rule := range m.model.Rules {
		fn := m.rules.RawGetString(LuaName(rule.ID)).(*lua.LFunction)
		if m.untested[fn] {
			fn = nil
		}
		m.ruleTests, m.ruleNatives = append(m.ruleTests, fn), append(m.ruleNatives, m.natives[fn])
	}
	m.Box.Freeze(append(m.held, m.state.G.Global)...)
}

func (m *Machine) definitions() map[string][]string {
	defined := map[string][]string{}
	for _, name := range scriptTables {
		defined[name] = slices.DeleteFunc(keys(m.scriptTable(name)), func(key string) bool {
			return m.untested[m.scriptTable(name).RawGetString(key).(*lua.LFunction)]
		})
	}
	for name, index := range m.program.modules {
		if module, isTable := m.results[index].(*lua.LTable); isTable {
			defined[ModulePrefix+name] = slices.DeleteFunc(keys(module), func(key string) bool {
				return module.RawGetString(key).Type() != lua.LTFunction
			})
		}
	}
	return defined
}

// parameters names what each function in the program's Defined takes. It leaves out
// those that no script wrote.
func (m *Machine) parameters() map[[2]string][]string {
	all := map[[2]string][]string{}
	for name, keys := range m.program.Defined {
		var functions *lua.LTable
		if module, isModule := strings.CutPrefix(name, ModulePrefix); isModule {
			functions, _ = m.results[m.program.modules[module]].(*lua.LTable)
		} else {
			functions = m.scriptTable(name)
		}
		for _, key := range keys {
			f, _ := functions.RawGetString(key).(*lua.LFunction)
			first := 0
			if wrapper := m.wrappers[f]; wrapper != nil {
				f, first = wrapper, 1
			}
			if f == nil || f.IsG {
				continue
			}
			names := []string{}
			for i := first; i < min(int(f.Proto.NumParameters), len(f.Proto.DbgLocals)); i++ {
				names = append(names, f.Proto.DbgLocals[i].Name)
			}
			if f.Proto.IsVarArg != 0 {
				names = append(names, "...")
			}
			all[[2]string{name, key}] = names
		}
	}
	return all
}
