package script

import (
	"maps"
	"slices"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

// defineMethods goes in a fixed order, so that no index depends on that of a Go map.
func (m *Machine) defineMethods(methods map[string]native, tags ...lua.Tag) {
	for _, name := range slices.Sorted(maps.Keys(methods)) {
		method := m.function(methods[name])
		for _, tag := range tags {
			m.Box.DefineMember(tag, name, lua.Member{Same: method})
		}
	}
}

func (m *Machine) defineFunctions(in lua.Value, functions map[string]native) {
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		m.setField(in, name, m.function(functions[name]))
	}
}

// defineWithMethods defines a class that has nothing else.
func (m *Machine) defineWithMethods(tag lua.Tag, noun, short string, methods map[string]native) {
	m.Box.DefineClass(tag, lua.Class{Noun: noun, Transient: true, Get: func(b *lua.Box, _, key lua.Value) lua.Value {
		m := machineOf(b)
		m.fail("%s has no %s%s", short, m.describe(key), luaHint(m.word(key), b.MemberNames(tag)))
		return lua.Nil
	}})
	m.defineMethods(methods, tag)
}

// eachOf makes a member that never changes, for objects 0 to count-1.
func eachOf(count int, value func(index int) lua.Value) lua.Member {
	values := make([]lua.Value, count)
	for i := range values {
		values[i] = value(i)
	}
	return lua.Member{Each: values}
}

// machineOf is how every function of the API finds its machine, so it counts them for the memos.
func machineOf(b *lua.Box) *Machine {
	m := b.Host.(*Machine)
	m.reaches++
	return m
}

// native is a function of the API.
type native = func(m *Machine) lua.Value

func (m *Machine) function(f native) lua.Value {
	return m.Box.NewNative(func(b *lua.Box) lua.Value { return f(machineOf(b)) })
}
