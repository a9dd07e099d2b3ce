package runtime

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// Rules is a game with its variants, options and players chosen. It never changes.
type Rules struct {
	rulesHolder
	languageHolder //nolint:unused // the commands call its method
}

type (
	rulesHolder    = bridge.RulesHolder
	languageHolder = lang.Holder //nolint:unused // embedded above
)

func wrapRules(rules *engine.Rules) *Rules {
	if rules == nil {
		return nil
	}
	return &Rules{bridge.HoldRules(rules), lang.Hold(rules.Model().Lang)}
}

func (r *Rules) core() *engine.Rules { return bridge.Rules(r) }
func (r *Rules) model() *model.Model { return r.core().Model() }

// Game is the game's id.
func (r *Rules) Game() string { return r.model().Spec.ID }

// Players names the seats in order.
func (r *Rules) Players() []string { return slices.Clone(r.model().Spec.Players) }

// Fingerprint changes when any file of the game or of its variants does.
func (r *Rules) Fingerprint() string { return r.core().Fingerprint() }

// VariantFiles returns the files that were read from [Setup.Dir], by their paths in it.
//
// Deprecated: [Rules.Bundle] holds these and all other files. It keeps working.
func (r *Rules) VariantFiles() map[string][]byte {
	files := map[string][]byte{}
	for _, source := range r.core().Sources() {
		if source.Outside {
			files[source.Path] = slices.Clone(source.Data)
		}
	}
	return files
}

// Warnings lists what loaded and is most likely a mishap, such as a sheet whose icons have become "?".
func (r *Rules) Warnings() (warnings []*FileError) {
	for _, file := range r.model().Spec.Files {
		if file.Warning != nil {
			warnings = append(warnings, new(*file.Warning))
		}
	}
	return warnings
}

// ComponentsCSV writes a component list as a sheet that a variant can name as its
// file. No cell runs as a formula. It returns nil if the game has no such list.
//
// Deprecated: it serves the command "grimoire new" alone, and [Rules.Describe] has the same data. It keeps working.
func (r *Rules) ComponentsCSV(list string) []byte {
	for _, declared := range r.model().Spec.Components {
		if declared.ID == list {
			return spec.WriteCSV(declared)
		}
	}
	return nil
}
