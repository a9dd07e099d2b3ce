package script

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// scriptTables are the tables that scripts fill with functions as they load.
var scriptTables = []string{"steps", "effects", "conditions", "rules", "hooks"}

// registry holds what scripts set up as they load. All of a game's machines share it.
type registry struct {
	steps, rules lua.Value
	hooks        hooks
	// strategies is kept here, since a game may have a global of that name for itself.
	strategies lua.Value

	ruleByFunction []int // by the function's index
	ruleTests      []ruleTest
	untested       map[lua.Value]bool
	natives        map[lua.Value]ruleTest
	wrappers       map[lua.Value]lua.Value
	listeners      [][]lua.Value       // by moment
	added          []*addedConstraints // by verb

	modules    map[int]lua.Value // what each file has returned; Nothing while it runs
	ownGlobals ownGlobals
}

// addedConstraints are the rules that variants have put on a verb, as indexes into a machine's constraints.
type addedConstraints struct {
	gates  []int
	fields [][]int
}

func (m *Machine) defineRegistry() {
	m.registry = registry{
		untested: map[lua.Value]bool{}, natives: map[lua.Value]ruleTest{}, wrappers: map[lua.Value]lua.Value{},
		ruleTests: make([]ruleTest, len(m.model.Rules)), listeners: make([][]lua.Value, len(m.model.Spec.Moments)),
		added: make([]*addedConstraints, len(m.model.Verbs)), modules: map[int]lua.Value{},
	}
	for _, name := range scriptTables {
		m.setGlobal(name, m.Box.NewTable(0))
	}
	m.steps, m.rules = m.global("steps"), m.global("rules")
	m.strategies = m.Box.NewTable(0)
	m.setGlobal("strategies", m.strategies)
	// A card whose effect the players carry out themselves, and note with "set".
	m.setField(m.global("effects"), "manual", m.Box.NewNative(func(*lua.Box) lua.Value { return lua.Nothing }))
	for _, noun := range []string{"effect", "condition"} {
		m.Box.RefuseNilKey(m.global(noun+"s"), noun+`s[...] is given nil; the component may lack the key "`+noun+`"`)
	}
	for i, rule := range m.model.Rules {
		undefined := m.Box.NewNative(callGivenTest)
		m.setField(m.rules, LuaName(rule.ID), undefined)
		m.setRuleOf(undefined, i)
		m.untested[undefined] = true
	}
	m.defineFunctions(m.Box.Globals(), map[string]native{
		"require": (*Machine).require, "wrap": (*Machine).wrap, "on": (*Machine).on,
		"announce": (*Machine).announce, "constrain": (*Machine).constrain,
	})
}

func (m *Machine) loading(function string) {
	if m.loaded {
		m.fail("%s belongs at the top level of a script, not inside a step", function)
	}
}

func (m *Machine) runFile(index int) lua.Value {
	result, started := m.modules[index]
	if !started {
		m.modules[index] = lua.Nothing
		result = m.Box.Run(m.ownGlobals.chunkOf(m.program.Files[index]))
		m.modules[index] = result
	} else if result == lua.Nothing {
		m.fail("%s is required while it is still loading; two modules need each other", m.program.Files[index].Shown)
	}
	return result
}

func (m *Machine) require() lua.Value {
	index, found := m.program.modules[m.textArg(1, "require", "a module's name")]
	if !found {
		m.fail(`require needs its name written out, as in require("lib.list")`)
	}
	return m.runFile(index)
}

func (m *Machine) wrap() lua.Value {
	m.loading("wrap")
	functions := m.Box.Arg(1)
	if !functions.IsTable() {
		m.wrongArgument(1, "wrap", "a table of functions, such as steps")
	}
	name, wrapper := LuaName(m.textArg(2, "wrap", "a function's name")), m.functionArg(3, "wrap")
	base := m.field(functions, name)
	if !base.IsFunction() {
		m.fail("there is no function %q to wrap%s", name, spelling.Hint(name, m.keys(functions)))
	}
	m.noteRules()
	wrapped := m.Box.NewNative(func(b *lua.Box) lua.Value {
		var buffer [8]lua.Value
		return b.Return(b.CallForAll(wrapper, append(append(buffer[:0], base), b.ArgsFrom(1)...)...)...)
	})
	m.wrappers[wrapped], m.natives[wrapped] = wrapper, ruleTest{takesTest: m.untested[base] || m.natives[base].takesTest}
	m.setField(functions, name, wrapped)
	return lua.Nothing
}

func (m *Machine) momentArg(function string) int {
	moment := m.momentNames.find(m.Box.Arg(1))
	if moment == table.None {
		m.fail("%s", unknownMoment(m.model.Spec, m.textArg(1, function, "a moment's id")))
	}
	return moment
}

func (m *Machine) on() lua.Value {
	m.loading("on")
	moment := m.momentArg("on")
	m.listeners[moment] = append(m.listeners[moment], m.functionArg(2, "on"))
	return lua.Nothing
}

func (m *Machine) announce() lua.Value {
	moment := m.momentArg("announce")
	if m.OnAnnounce != nil {
		m.OnAnnounce(moment)
	}
	if m.Watcher != nil {
		m.Watcher.Announced(moment)
	}
	for _, listener := range m.listeners[moment] {
		if m.Watcher != nil {
			m.Watcher.Listening(moment, listener)
		}
		m.Box.Call(listener, m.Box.ArgsFrom(2)...)
	}
	return lua.Nothing
}

// constrain is constrain(verb, field, rule, ...), or without a field for the whole offer.
func (m *Machine) constrain() lua.Value {
	m.loading("constrain")
	id := m.textArg(1, "constrain", "a verb")
	verb := m.model.VerbNames.Find(id)
	if verb == table.None {
		m.fail("there is no verb %q%s", id, m.model.VerbNames.Hint(id))
	}
	var names []string
	for _, field := range m.model.Verbs[verb].Fields {
		names = append(names, field.ID)
	}
	if m.added[verb] == nil {
		m.added[verb] = &addedConstraints{fields: make([][]int, len(names))}
	}
	to, rule := &m.added[verb].gates, 2
	if m.Box.Arg(2).IsString() {
		name := m.Box.String(m.Box.Arg(2))
		i := slices.Index(names, name)
		if i < 0 {
			m.fail("the verb %q has no field %q%s", id, name, spelling.Hint(name, names))
		}
		to, rule = &m.added[verb].fields[i], 3
	}
	m.constraintArg(rule, "constrain")
	*to = append(*to, m.constraints.used-1)
	return lua.Nothing
}

// ruleOf gives the rule that a function stands for, or table.None.
func (m *Machine) ruleOf(fn lua.Value) int {
	if !fn.IsFunction() || fn.Index() >= len(m.ruleByFunction) {
		return table.None
	}
	return m.ruleByFunction[fn.Index()]
}

func (m *Machine) setRuleOf(fn lua.Value, rule int) {
	for len(m.ruleByFunction) <= fn.Index() {
		m.ruleByFunction = append(m.ruleByFunction, table.None)
	}
	m.ruleByFunction[fn.Index()] = rule
}

// noteRules learns which rule each function in the table rules stands for.
func (m *Machine) noteRules() {
	for i, rule := range m.model.Rules {
		name := LuaName(rule.ID)
		fn := m.field(m.rules, name)
		if !fn.IsFunction() {
			m.fail("rules.%s must be a function", name)
		}
		if other := m.ruleOf(fn); other != table.None && other != i {
			// One function serves two rules; a copy tells them apart.
			twin := m.Box.Twin(fn)
			m.natives[twin], fn = m.natives[fn], twin
			m.setField(m.rules, name, fn)
		}
		m.setRuleOf(fn, i)
	}
}

// seal ends the loading: nothing that a script can reach changes after it.
func (m *Machine) seal() *lua.Image {
	for _, name := range scriptTables {
		for _, key := range m.keys(m.global(name)) {
			if !m.field(m.global(name), key).IsFunction() {
				m.Box.FailWith(problem.At(m.program.whereSet(name, key), "%s.%s must be a function", name, key))
			}
		}
	}
	m.noteRules()
	for i, rule := range m.model.Rules {
		if fn := m.field(m.rules, LuaName(rule.ID)); !m.untested[fn] {
			m.ruleTests[i] = m.natives[fn]
			m.ruleTests[i].function = fn
		}
	}
	m.findHooks()
	m.sealComputed()
	return m.Box.Freeze()
}

// functionTable is the table behind a key of Program.Defined. A module need not have one.
func (m *Machine) functionTable(name string) lua.Value {
	if module, isModule := strings.CutPrefix(name, ModulePrefix); isModule {
		return m.modules[m.program.modules[module]]
	}
	if name == "computed" {
		return m.computedFunctions
	}
	if name == "strategies" {
		return m.strategies
	}
	return m.global(name)
}

// definitions lists the functions that the scripts define, and what each that is written in Lua takes.
func (m *Machine) definitions() (defined map[string][]string, parameters map[[2]string][]string) {
	defined, parameters = map[string][]string{}, map[[2]string][]string{}
	names := append(slices.Clone(scriptTables), "computed", "strategies")
	for module := range m.program.modules {
		names = append(names, ModulePrefix+module)
	}
	for _, name := range names {
		functions := m.functionTable(name)
		if !functions.IsTable() {
			continue
		}
		defined[name] = slices.DeleteFunc(m.keys(functions), func(key string) bool {
			fn := m.field(functions, key)
			return !fn.IsFunction() || m.untested[fn] && !strings.HasPrefix(name, ModulePrefix)
		})
		for _, key := range defined[name] {
			if taken, inLua := m.parametersOf(m.field(functions, key)); inLua {
				parameters[[2]string{name, key}] = taken
			}
		}
	}
	return defined, parameters
}

func (m *Machine) parametersOf(fn lua.Value) (names []string, inLua bool) {
	file, syntax := m.definition(fn)
	names = append([]string{}, syntax.Parameters...)
	if _, wrapped := m.wrappers[fn]; wrapped && len(names) > 0 {
		names = names[1:]
	}
	if syntax.Variadic {
		names = append(names, "...")
	}
	return names, file != ""
}
