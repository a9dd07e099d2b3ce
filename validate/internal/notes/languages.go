package notes

import (
	"maps"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// foreignWords holds the English for the words of other languages, by their keys.
type foreignWords struct{ values, fields, links names }

// addTranslation takes the words of another language, where they are nothing else's.
func (v *vocabulary) addTranslation(translated *runtime.Rules) {
	l := lang.Of(translated)
	if l == nil {
		return
	}
	isFree := func(key string) bool { return v.verbs[key] == "" && v.components[key] == "" }
	take := func(into names, english string, words ...string) {
		for _, typed := range words {
			if key := keyOf(typed); isFree(key) && into[key] == "" {
				into[key] = english
			}
		}
	}
	for _, id := range slices.Sorted(maps.Values(v.verbs)) {
		take(v.verbs, id, l.Typed(id)...)
		for _, field := range v.fields[id] {
			for _, typed := range l.Typed(field) {
				v.foreign.fields[id+" "+keyOf(typed)] = field
			}
		}
	}
	for _, list := range translated.Describe().Components {
		for _, component := range list.Components {
			take(v.foreign.values, component.ID, component.Name)
			take(v.components, component.Name, component.Name)
		}
	}
	ids := l.Words()
	for _, id := range ids {
		if said := l.Translate(lang.Word, id); !slices.Contains(ids, keyOf(said)) {
			take(v.foreign.values, id, said)
		}
	}
	for _, english := range []string{"and", "with", "on"} {
		take(v.foreign.links, english, l.Typed(english)...)
	}
}

// isLink is isOneOf for the words that link a move's parts, in any language. They are never
// rewritten, since in a German game "auf" may as well be a direction.
func (v *vocabulary) isLink(t token, english ...string) bool {
	return t.isOneOf(english...) || t.kind == word && !t.isQuoted() && slices.Contains(english, v.foreign.links[t.key()])
}

// inEnglish gives a move with its values and named fields as the rules have them.
func (s *splitter) inEnglish(move []token) []token {
	move = slices.Clone(s.withoutParticle(move))
	for i, t := range move {
		if t.kind != word || i == 0 && s.verb(t) != "" {
			continue
		}
		field := ""
		if name, value, named := strings.Cut(t.text, "="); named {
			if verb := s.verb(move[0]); s.foreign.fields[verb+" "+keyOf(name)] != "" && !slices.Contains(s.fields[verb], keyOf(name)) {
				name = s.foreign.fields[verb+" "+keyOf(name)]
			}
			field, t.text = name+"=", value
		}
		if english := s.foreign.values[t.key()]; english != "" && !s.players.has(t) {
			t.text = english
		}
		move[i].text = field + t.text
	}
	return move
}

// withoutParticle drops the end of "wirft Feuerball ab", where "wirft" and "wirft ab" are one verb.
// An English label is left alone, as the "up" of "Move up" may be a value.
func (s *splitter) withoutParticle(move []token) []token {
	if last := len(move) - 1; last > 1 && s.verb(move[0]) != "" && s.verbs[move[0].key()+"-"+move[last].key()] == s.verb(move[0]) &&
		!strings.HasPrefix(move[0].key(), keyOf(s.verb(move[0]))) {
		return move[:last]
	}
	return move
}
