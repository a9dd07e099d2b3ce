package check

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// fileSet holds files by the names that messages give them.
type fileSet map[string]bool

// baseGame holds the files of the game without any variant. It is nil if that does not load.
type baseGame fileSet

func loadBase(library *runtime.Library, game string) baseGame {
	rules, err := library.Load(runtime.Setup{Game: game})
	if err != nil {
		return nil
	}
	base := baseGame{}
	for _, source := range bridge.Rules(rules).Sources() {
		base[source.Shown] = true
	}
	return base
}

// variantFiles are those that a table's variants bring, but for the shared library.
func (b baseGame) variantFiles(rules *engine.Rules) fileSet {
	files := fileSet{}
	for _, source := range rules.Sources() {
		if b != nil && !b[source.Shown] && !isShared(source) {
			files[source.Shown] = true
		}
	}
	return files
}

// isShared reports that a file belongs to no one game.
func isShared(source spec.Source) bool {
	return !source.Outside && strings.HasPrefix(source.Path, "scripts/lib/")
}

// subject is what the coverage and the notes are about: the whole game, or else the
// variants that the plan names. Their author has no use for base lines that they replace.
type subject struct {
	variantFiles fileSet // nil for the whole game
}

func (c *checker) subject() subject {
	if len(c.plan.Setup.Variants) == 0 || c.base == nil {
		return subject{}
	}
	return subject{c.base.variantFiles(c.tables[0])}
}

func (s subject) has(file string) bool { return s.variantFiles == nil || s.variantFiles[file] }

// hasCard also takes in a card of the base game that a variant has changed.
func (s subject) hasCard(m *model.Model, kind model.Kind) bool {
	return s.has(kind.Pos.File) || changeTo(m, kind) != nil
}

// changeTo is the last change that a variant made to a card, or nil.
func changeTo(m *model.Model, kind model.Kind) *spec.Change {
	path := "components." + kind.List.ID + "." + kind.ID + "."
	for _, variant := range slices.Backward(m.Spec.Variants) {
		for i, change := range variant.Changes {
			if strings.HasPrefix(change.Path+".", path) {
				return &variant.Changes[i]
			}
		}
	}
	return nil
}
