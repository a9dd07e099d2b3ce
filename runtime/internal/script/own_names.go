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

// reservedOfPieces are the names that a game could never give a piece's field or a component's key.
var reservedOfPieces = strings.Fields("cell destroy face_up holder id is move_to move_under name owner position tags text turn_down turn_up zone")

// ownGlobals holds the newer globals that scripts define for themselves, each with the
// files that may mean that one.
//
// Say that a variant defines a global `learn`, and its game has since come to call ours.
// The variant's files get their own. The game's files cannot have meant that one, nor can
// scripts/lib or the variants that come with the game from a later library. So they still
// get ours, under a name that no script can spell.
type ownGlobals map[string]map[*lua.Chunk]bool

// yieldGlobals steps aside for the game's own globals, before any script runs.
func (m *Machine) yieldGlobals() {
	m.ownGlobals = ownGlobals{}
	for _, definer := range m.program.Files {
		for _, use := range definer.Defines {
			if ours := m.global(use.Name); ours != lua.Nil && !slices.Contains(reservedGlobals, use.Name) {
				m.ownGlobals[use.Name] = map[*lua.Chunk]bool{}
				m.setGlobal(setAside(use.Name), ours)
				m.setGlobal(use.Name, lua.Nil)
			}
			if files, own := m.ownGlobals[use.Name]; own {
				m.program.addThoseWhoMayMean(definer, files)
			}
		}
	}
}

func (p *Program) addThoseWhoMayMean(definer File, files map[*lua.Chunk]bool) {
	ofGame := map[*lua.Chunk]bool{}
	var reach func(file File)
	reach = func(file File) {
		ofGame[file.Chunk] = true
		for _, call := range file.Calls {
			if index, found := p.modules[call.Member]; call.Name == "require" && found && !ofGame[p.Files[index].Chunk] {
				reach(p.Files[index])
			}
		}
	}
	home := 0 // the rank of the game's library
	for _, file := range p.Files[:p.Model.Spec.OwnScripts] {
		reach(file)
		home = max(home, file.Rank())
	}
	for _, file := range p.Files {
		isUnaware := file.Rank() > definer.Rank() && (file.Rank() == home || strings.HasPrefix(file.Path, "scripts/lib/"))
		if !isUnaware && (ofGame[definer.Chunk] || !ofGame[file.Chunk]) {
			files[file.Chunk] = true
		}
	}
}

func setAside(name string) string { return "Grimoire's " + name }

// has reports whether a name is the game's own in a file.
func (o ownGlobals) has(file File, name string) bool {
	return o[name][file.Chunk]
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

// sharedName is ownGlobals for a member that a game declares in one layer, and a variant for itself.
func (p *Program) sharedName(layer int, games, variants lua.Member) lua.Member {
	meant := func(b *lua.Box) *lua.Member {
		caller := b.Where().File
		if slices.ContainsFunc(p.Files, func(f File) bool { return f.Shown == caller && f.Rank() >= layer }) {
			return &games
		}
		return &variants
	}
	shared := lua.Member{Read: func(b *lua.Box, index int) lua.Value {
		if member := meant(b); member.Read != nil {
			return member.Read(b, index)
		}
		return variants.Each[index]
	}}
	shared.Write = variants.Write
	if !variants.Exists() {
		return games // a die's name is no member
	}
	return shared
}
