package model

import (
	"cmp"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// In gives the model with its words in a language, or for nil in English. Its ids, its
// indexes and its table are the same, so a game may go on under either. It also takes the
// language's names for components and verbs, where they are nothing else's.
func (m *Model) In(l *lang.Language) *Model {
	english := cmp.Or(m.english, m)
	if l == nil {
		return english
	}
	out := *english
	out.english, out.Lang, out.Spec = english, l, english.Spec.In(l)
	out.Kinds, out.Verbs, out.Rules, out.Messages = nil, nil, nil, nil
	out.KindNames.translated, out.VerbNames.translated = map[string]int{}, map[string]int{}
	parse := func(text string) (template phrase.Template) {
		if text != "" {
			template = lang.Template(text)
		}
		return template
	}
	for i := range out.Spec.Components {
		list := &out.Spec.Components[i]
		for j := range list.Kinds {
			addAliasTo(out.KindNames.translated, list.Kinds[j].Name, len(out.Kinds))
			out.Kinds = append(out.Kinds, Kind{&list.Kinds[j], list, english.Kinds[len(out.Kinds)].Period})
		}
	}
	for i := range out.Spec.Verbs {
		verb := Verb{&out.Spec.Verbs[i], parse(out.Spec.Verbs[i].Log), english.Verbs[i].FieldRules}
		for _, word := range l.Typed(verb.ID) {
			addAliasTo(out.VerbNames.translated, word, i)
		}
		for f := range verb.Fields {
			verb.Fields[f].Typed = l.Typed(verb.Fields[f].ID)
		}
		out.Verbs = append(out.Verbs, verb)
	}
	for _, rule := range out.Spec.Rules {
		out.Rules = append(out.Rules, Phrase{rule.ID, parse(rule.Why), rule.Args})
	}
	for _, message := range out.Spec.Messages {
		out.Messages = append(out.Messages, Phrase{message.ID, parse(message.Text), message.Args})
	}
	if l.Code == lang.Recording {
		out.askForAll()
	}
	return &out
}

// askForAll asks for the texts that are otherwise translated only when a sentence needs them.
func (m *Model) askForAll() {
	for zone, places := range m.Zones {
		m.zonePhrase(places[0])("")
		m.noun(places[0]).of(m.Lang, 1)("")
		for _, cell := range m.Spec.Zones[zone].Cells {
			m.Word(cell.ID, "")
		}
	}
	for _, v := range m.Spec.Variables {
		for _, value := range v.Values {
			m.Words(table.Word(value), "")
		}
	}
	// The web table puts these ids in words by itself.
	for _, option := range m.Spec.Options {
		m.Word(option.ID, "")
	}
	for _, v := range m.Spec.Variables {
		m.Word(v.Look.Lane, "")
	}
	for _, c := range m.Computed {
		m.ComputedLabel(c.Declared)
	}
	for _, kind := range m.Kinds {
		for _, pair := range kind.Keys {
			if kind.Look.Prints(pair.Key) || kind.List.Look.Prints(pair.Key) {
				m.Word(pair.Key, "")
				m.KeyWords(pair.Value, "")
			}
		}
	}
}

// ComputedLabel is a computed value's label, or its id.
func (m *Model) ComputedLabel(c *spec.Computed) string {
	return cmp.Or(spec.LabelIn(m.Lang, lang.Label, c.Label, c.ID), c.ID)
}

// Word puts an id in words.
func (m *Model) Word(id, form string) string {
	if m.Lang != nil && m.SeatNames.Exact(id) == table.None {
		if text, found := m.Lang.FindWord(id, form); found {
			return text
		}
	}
	return IDWords(id)
}

// KeyWords writes the value of a component's key for players.
func (m *Model) KeyWords(data spec.Data, form string) string {
	if m.Lang == nil {
		return DataText(data)
	}
	switch data := data.(type) {
	case string:
		return m.words(table.Word(data), "", form)
	case []any:
		words := make([]string, len(data))
		for i, item := range data {
			words[i] = m.KeyWords(item, form)
		}
		return strings.Join(words, ", ")
	}
	return DataText(data)
}

// Named gives a zone or a track within a sentence, from the English for it, such as "{player}'s hand".
// Where only the engine is translated it sets the label beside the owner, which needs no grammar.
func (m *Model) Named(english, label, owner string) lang.Phrase {
	return func(form string) string {
		text, found := m.Lang.Find(lang.Key{Context: lang.Place, Text: english}, 1, form)
		switch {
		case found:
			return lang.Template(text).Fill(func(_, _ string) string { return owner })
		case m.Lang.Lacks("{label} of {owner}"):
			return strings.Replace(english, "{player}", owner, 1)
		case owner == "":
			return label
		}
		return m.Lang.Say("{label} of {owner}", label, owner)
	}
}
