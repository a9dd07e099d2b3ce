package script

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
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
