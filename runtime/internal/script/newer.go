package script

import (
	"maps"
	"slices"
	"strings"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

// reservedGlobals are those that no game could ever define. Any other may be a game's
// own, from before the API had it, and then the game's meaning wins.
var reservedGlobals = append(lua.Globals(), strings.Fields(`announce ask ask_race ask_sealed at_least can components
	conditions constants constrain count disclose effects finish game gather glimpse hooks kinds log must number offer
	on one_of options order_of pass_over players print require result roll rules show some_of steps tally tell what wrap`)...)

// ownGlobals holds the newer globals that a game's scripts define for themselves, each with
// the last of the library's layers that does.
//
// Say that a variant defines a global `learn`, and the built-in game below it has since come
// to call ours. The variant's files get their own. Files of the later layers cannot have
// meant that one, so they still get ours, under a name that no script can spell.
type ownGlobals map[string]int

func (f File) layer() int {
	if f.Outside {
		return -1
	}
	return f.Layer
}

// yieldGlobals steps aside for the game's own globals, before any script runs.
func (m *Machine) yieldGlobals() {
	m.ownGlobals = ownGlobals{}
	for _, file := range m.program.Files {
		for _, use := range file.Defines {
			if last, known := m.ownGlobals[use.Name]; known {
				m.ownGlobals[use.Name] = max(last, file.layer())
			} else if ours := m.global(use.Name); ours != lua.Nil && !slices.Contains(reservedGlobals, use.Name) {
				m.ownGlobals[use.Name] = file.layer()
				m.setGlobal(setAside(use.Name), ours)
				m.setGlobal(use.Name, lua.Nil)
			}
		}
	}
}

func setAside(name string) string { return "Grimoire's " + name }

// has reports whether a name is the game's own in a file.
func (o ownGlobals) has(file File, name string) bool {
	last, own := o[name]
	return own && file.layer() <= last
}

// chunkOf is a file as it is to be run.
func (o ownGlobals) chunkOf(file File) *lua.Chunk {
	aliases := map[string]string{}
	for name := range o {
		if !o.has(file, name) {
			aliases[name] = setAside(name)
		}
	}
	return file.WithAliases(aliases)
}

// defineNewerMember gives pieces or players a name, unless the game has a zone, a variable
// or a component's key of that name. It is for what comes after defineObjects.
func (m *Machine) defineNewerMember(tag lua.Tag, name string, member lua.Member) {
	if !m.Box.Member(tag, m.Box.Intern(name)).Exists() {
		m.Box.DefineMember(tag, name, member)
	}
}

func (m *Machine) defineNewerMethods(tag lua.Tag, methods map[string]native) {
	for _, name := range slices.Sorted(maps.Keys(methods)) {
		m.defineNewerMember(tag, name, lua.Member{Same: m.function(methods[name])})
	}
}
