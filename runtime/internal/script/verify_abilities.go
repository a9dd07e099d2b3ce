package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// abilityKeys are those that lib.triggers reads. Any other is for the ability's effect or condition.
var abilityKeys = []string{"moment", "effect", "of", "only", "condition", "from", "optional", "prompt"}

// verifyAbilities checks the components' triggers and replacements. Only a game that uses a
// module's declarations has these, so an older game's own key "when" is left alone.
func (m *Machine) verifyAbilities() error {
	if m.model.Spec.Uses == nil {
		return nil
	}
	read := m.program.readKeys()
	for _, kind := range m.model.Kinds {
		for _, key := range []string{"when", "instead"} {
			abilities, isList := kind.Keys.Get(key).([]any)
			if !isList {
				abilities = []any{kind.Keys.Get(key)}
			}
			for _, ability := range abilities {
				keys, _ := ability.(spec.Map)
				if err := m.verifyAbility(kind.ID, keys, read); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (m *Machine) verifyAbility(kind string, keys spec.Map, read map[string]bool) error {
	for _, pair := range keys {
		switch word := model.DataText(pair.Value); {
		case !slices.Contains(abilityKeys, pair.Key):
			if hint := spelling.Hint(pair.Key, abilityKeys); hint != "" && !read[LuaName(pair.Key)] {
				return problem.At(pair.Pos, "%s has an ability with the key %q, which no script reads%s", kind, pair.Key, hint)
			}
		case pair.Key == "moment" && !slices.Contains(moments(m.model.Spec), word):
			return problem.At(pair.Pos, "%s", unknownMoment(m.model.Spec, word))
		case pair.Key == "moment" && keys.Get("from") == nil && len(m.model.InPlay) == 0:
			return problem.At(pair.Pos, `%s answers %s while it is in play, but no zone is; give one "in-play: yes", or this a "from"`, kind, word)
		case pair.Key == "only":
			if err := m.verifyOnly(pair); err != nil {
				return err
			}
		case pair.Key == "prompt" && m.model.MessageNames.Exact(word) == table.None:
			return problem.At(pair.Pos, "there is no message %q%s", word, m.model.MessageNames.Hint(word))
		case pair.Key == "from" && m.model.PlacesOf(word) == nil:
			return problem.At(pair.Pos, "there is no zone %q%s", word, m.zoneHint(word))
		}
	}
	return nil
}

// verifyOnly checks one word, or each of a list.
func (m *Machine) verifyOnly(only spec.Pair) error {
	words, isList := only.Value.([]any)
	if !isList {
		words = []any{only.Value}
	}
	for _, word := range words {
		if err := m.verifyFilter(only.Pos, model.DataText(word)); err != nil {
			return err
		}
	}
	return nil
}

func (m *Machine) zoneHint(word string) string {
	if m.model.PlacesOf("PLAYER."+word) != nil {
		return `; did you mean "PLAYER.` + word + `"?`
	}
	return spelling.Hint(word, ids(m.model.Spec.Zones, func(z spec.Zone) string { return model.Prefixed(z.Scope, z.ID) }))
}
