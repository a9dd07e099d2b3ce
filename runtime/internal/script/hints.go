package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// The words for a name that a script has got wrong, on loading or later.

func ids[T any](items []T, id func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = id(item)
	}
	return names
}

func undeclared(noun, id, section string, known []string) string {
	return "there is no " + noun + ` "` + id + `"` + cmp.Or(spelling.Hint(id, known), "; declare it under "+section+" in the YAML")
}

func moments(game *spec.Game) []string {
	return ids(game.Moments, func(m spec.Moment) string { return m.ID })
}

func dice(game *spec.Game) []string { return ids(game.Dice, func(d spec.Die) string { return d.ID }) }

func unknownMoment(game *spec.Game, id string) string {
	return undeclared("moment", id, "moments", moments(game))
}

func unknownDie(game *spec.Game, id string) string { return undeclared("die", id, "dice", dice(game)) }

func unknownMessage(m *model.Model, id string) string {
	return undeclared("message", id, "messages", m.MessageNames.All)
}

func (m *Machine) unknownOfHolder(tag lua.Tag, whose string, key lua.Value) {
	prefix := ""
	if tag == tagPlayer {
		prefix = "PLAYER."
	}
	if m.word(key) == "opponent" {
		m.fail("a player has an opponent only in a game of two; use player.others or player.next")
	}
	m.fail("%s has no zone, track or field %s%s", whose, m.describe(key), m.hintOrAdvice(key, tag, prefix))
}

// hintOrAdvice suggests a near name, or else how to declare a new one.
func (m *Machine) hintOrAdvice(key lua.Value, tag lua.Tag, prefix string) string {
	if !key.IsString() {
		return ""
	}
	name := m.Box.String(key)
	if hint := luaHint(name, m.Box.MemberNames(tag)); hint != "" || name == "" {
		return hint
	}
	return "; declare " + prefix + strings.ReplaceAll(name, "_", "-") + " under fields in the YAML"
}

// luaHint suggests only names that can follow a dot.
func luaHint(name string, known []string) string {
	return spelling.Hint(name, slices.DeleteFunc(slices.Clone(known), func(s string) bool { return strings.Contains(s, "-") }))
}

func (m *Machine) unknownFilter(word string) string {
	return fmt.Sprintf("%q is no component's id, tag, list or key%s", word, spelling.Hint(word, m.filterWords))
}
