package luatypes

import (
	"cmp"
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// mostKinds is how many ids are listed. The server passes over a file of more than 500 kB.
const mostKinds = 600

func (n *names) addComponents(game *spec.Game) {
	kinds := 0
	for _, list := range game.Components {
		n.field("grimoire.Components", list.ID, "Kind[]", list.Label)
		n.word("grimoire.Word", list.ID, "A list", list.Label)
		for _, kind := range list.Kinds {
			if kinds++; kinds > mostKinds {
				n.allow("grimoire.Word", "string")
				break
			}
			n.word("grimoire.Word", kind.ID, kind.Name, kind.Text)
			for _, tag := range kind.Tags {
				n.word("grimoire.Word", tag, "A tag")
			}
		}
	}
	keys, lists := keysOf(game)
	for _, key := range keys.order {
		about := cmp.Or(listed("A key of ", lists[key]), "A key that an effect reads")
		n.field("Piece", key, keys.byKey[key].luaType(), about)
		n.field("Kind", key, keys.byKey[key].luaType(), about)
		n.word("grimoire.Word", key, about)
		n.word("grimoire.Word", script.LuaName(key), about)
	}
	// Scripts may ask for what a variant took away, though an included one brought it.
	for _, word := range slices.Sorted(maps.Keys(game.Former.Names)) {
		if kinds <= mostKinds && len(game.Former.Names) <= mostKinds {
			n.word("grimoire.Word", word)
		}
	}
}

// keysOf gives what the components have or may have under each key, and the lists that have it.
func keysOf(game *spec.Game) (keys *shape, lists map[string][]string) {
	keys, lists = new(shape), map[string][]string{}
	note := func(key, list string) *shape {
		if !slices.Contains(lists[key], list) {
			lists[key] = append(lists[key], list)
		}
		return keys.under(key)
	}
	for _, list := range game.Components {
		for _, kind := range list.Kinds {
			for _, pair := range kind.Keys {
				note(pair.Key, list.ID).add(pair.Value)
			}
		}
		for _, key := range list.Keys {
			note(key, list.ID)
		}
	}
	for _, effect := range game.Effects {
		for _, parameter := range effect.Parameters {
			if parameter.ID != "id" && parameter.ID != "name" {
				keys.under(parameter.ID).declare(parameter.Type)
			}
		}
	}
	return keys, lists
}
