package script

import (
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// ownKeys are those that every kind has.
var ownKeys = []string{"id", "name", "text", "tags"}

// defineKinds makes the tables kinds and components.
func (m *Machine) defineKinds() {
	byID, byList := m.Box.NewTable(0), m.Box.NewTable(0)
	m.kindOfTable = map[lua.Value]table.Kind{}
	words := map[string]bool{}
	maps.Copy(words, m.model.Spec.Former.Names)
	for key := range m.model.Spec.Former.Keys {
		words[key], words[LuaName(key)] = true, true
	}
	for _, list := range m.model.Spec.Components {
		members, items := m.newList(len(list.Kinds))
		m.setField(byList, LuaName(list.ID), members)
		words[list.ID] = true
		for _, key := range list.Keys {
			words[key], words[LuaName(key)] = true, true
		}
		for i, kind := range list.Kinds {
			data := m.Box.NewTable(len(kind.Keys) + len(ownKeys))
			for _, pair := range slices.Concat(spec.Map{{Key: "id", Value: kind.ID}, {Key: "name", Value: kind.Name},
				{Key: "text", Value: kind.Text}, {Key: "tags", Value: kind.Tags}}, kind.Keys) {
				m.setField(data, LuaName(pair.Key), m.data(pair.Value))
				words[pair.Key], words[LuaName(pair.Key)] = true, true
			}
			words[kind.ID] = true
			for _, tag := range kind.Tags {
				words[tag] = true
			}
			m.kindOfTable[data] = table.Kind(len(m.kinds))
			m.kinds, items[i] = append(m.kinds, data), data
			m.setField(byID, kind.ID, data)
		}
	}
	for _, own := range ownKeys {
		delete(words, own)
	}
	m.filterWords = slices.Sorted(maps.Keys(words))
	m.filterNames = m.indexNames(m.filterWords)
	m.setGlobal("kinds", byID)
	m.setGlobal("components", byList)
}

// defineKeys lets a piece be asked for any key that some kind has.
func (m *Machine) defineKeys() error {
	own := m.Box.MemberNames(tagPiece)
	define := func(key string) {
		if name := LuaName(key); !m.Box.Member(tagPiece, m.Box.Intern(name)).Exists() {
			m.defineKey(name)
		}
	}
	keys := declaredKeys(m.model)
	for _, kind := range m.model.Kinds {
		keys = append(keys, kind.Keys...)
	}
	for _, pair := range keys {
		if slices.Contains(own, LuaName(pair.Key)) {
			return problem.At(pair.Pos, "a piece already has %q, so a component cannot have that key; choose another name", pair.Key)
		}
		define(pair.Key)
	}
	for _, key := range slices.Sorted(maps.Keys(m.model.Spec.Former.Keys)) {
		define(key)
	}
	return nil
}

// declaredKeys lists the component keys that lists and effects declare.
func declaredKeys(m *model.Model) (keys spec.Map) {
	for _, list := range m.Spec.Components {
		for _, key := range list.Keys {
			keys = append(keys, spec.Pair{Pos: list.Pos, Key: key})
		}
	}
	for _, effect := range m.Spec.Effects {
		for _, parameter := range effect.Parameters {
			keys = append(keys, spec.Pair{Pos: effect.Pos, Key: parameter.ID})
		}
	}
	return keys
}

// defineKey lets pieces read a key of their kind. Of an unbound piece it guesses only that key.
func (m *Machine) defineKey(name string) {
	values := make([]lua.Value, len(m.kinds))
	key := m.Box.Intern(name)
	for kind, data := range m.kinds {
		values[kind] = m.Box.Get(data, key)
	}
	same := func(a, b table.Kind) bool { return values[a] == values[b] }
	m.Box.DefineMember(tagPiece, name, lua.Member{Read: func(b *lua.Box, index int) lua.Value {
		p := table.Piece(index)
		t := readingFace(b, p).Table
		if kind := t.Certain(p); kind != table.None {
			return values[kind]
		}
		return values[t.Resembles(p, same)]
	}})
}
