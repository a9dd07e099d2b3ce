package model

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Names finds indexes by name, in any letter case.
type Names struct {
	All     []string
	exact   map[string]int
	folded  map[string]int
	aliases map[string]int
	// translated holds aliases in another language, which count last.
	translated map[string]int
	// unlisted, if set, reads the names that are too many to list.
	unlisted func(name string) int
}

func (n *Names) add(name string, index int) {
	if n.exact == nil {
		n.exact, n.folded, n.aliases = map[string]int{}, map[string]int{}, map[string]int{}
	}
	n.All = append(n.All, name)
	n.exact[name], n.folded[spelling.Fold(name)] = index, index
}

// addAlias adds another name, which counts only if it is nothing else's.
func (n *Names) addAlias(alias string, index int) { addAliasTo(n.aliases, alias, index) }

func addAliasTo(aliases map[string]int, alias string, index int) {
	alias = spelling.Fold(alias)
	if other, taken := aliases[alias]; taken && other != index {
		index = table.None
	}
	aliases[alias] = index
}

// Find returns a name's index, or table.None.
func (n *Names) Find(name string) int {
	index := n.listed(name)
	if index == table.None && n.unlisted != nil {
		return n.unlisted(name)
	}
	return index
}

func (n *Names) listed(name string) int {
	if index, found := n.exact[name]; found {
		return index
	}
	name = spelling.Fold(name)
	if index, found := n.folded[name]; found {
		return index
	}
	if index, found := n.aliases[name]; found {
		return index
	}
	if index, found := n.translated[name]; found {
		return index
	}
	return table.None
}

// Exact is Find for an id spelt as it was declared.
func (n *Names) Exact(name string) int {
	if index, found := n.exact[name]; found {
		return index
	}
	if n.unlisted != nil {
		return n.unlisted(name)
	}
	return table.None
}

// Hint suggests the name that was probably meant.
func (n *Names) Hint(name string) string { return spelling.Hint(name, n.All) }

// Variable finds a track or a field of the game or of a player by its path.
func (m *Model) Variable(path string) (Holding, bool) {
	if i := m.variables.Find(path); i != table.None {
		return m.holders[i], true
	}
	return Holding{}, false
}

// Paths lists all that a record can expect or set.
func (m *Model) Paths() []string {
	return slices.Concat(m.variables.All, m.readingNames.All, m.PlaceNames.All)
}
