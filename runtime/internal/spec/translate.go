package spec

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// In gives a copy of the game whose texts for players are in another language. Scripts never see it.
func (g *Game) In(l *lang.Language) *Game {
	out := *g
	text := func(texts ...*string) {
		for _, t := range texts {
			*t = l.Translate(lang.Text, *t)
		}
	}
	label := func(label *string, id string) { *label = LabelIn(l, lang.Label, *label, id) }
	out.Title = l.Translate(lang.Name, g.Title)
	text(&out.About, &out.House)
	out.Variants = changed(g.Variants, func(v *Variant) { *v = v.In(l) })
	out.Options = changed(g.Options, func(o *Option) { text(&o.Text) })
	out.Zones = changed(g.Zones, func(z *Zone) { label(&z.Label, z.ID) })
	out.Variables = changed(g.Variables, func(v *Variable) {
		if !v.Look.Hidden {
			label(&v.Label, v.ID)
		}
	})
	out.Components = changed(g.Components, func(list *List) {
		label(&list.Label, list.ID)
		list.Kinds = changed(list.Kinds, func(k *Kind) { k.translate(l) })
	})
	out.Verbs = changed(g.Verbs, func(v *Verb) {
		label(&v.Label, v.ID)
		text(&v.Text, &v.Log)
		v.Fields = changed(v.Fields, func(f *Field) { label(&f.Label, f.ID) })
	})
	out.Rules = changed(g.Rules, func(r *Rule) { text(&r.Text, &r.Ruling, &r.Why) })
	out.Messages = changed(g.Messages, func(m *Message) { text(&m.Text) })
	return &out
}

// In translates what a variant says of itself.
func (v Variant) In(l *lang.Language) Variant {
	v.Title, v.Text = l.Translate(lang.Name, v.Title), l.Translate(lang.Text, v.Text)
	return v
}

func changed[T any](items []T, change func(*T)) []T {
	items = slices.Clone(items)
	for i := range items {
		change(&items[i])
	}
	return items
}

// LabelIn translates a label or a name, for which an id may stand in.
func LabelIn(l *lang.Language, context, label, id string) string {
	if english := cmp.Or(label, id); l != nil && strings.ContainsFunc(english, unicode.IsLetter) {
		if text, found := l.Find(lang.Key{Context: context, Text: english}, 1, ""); found {
			return text
		}
	}
	return label
}

func (k *Kind) translate(l *lang.Language) {
	k.Name = LabelIn(l, lang.Name, k.Name, k.ID)
	english := k.written.get("text").str()
	if text := l.Translate(lang.Text, english); text != english {
		values := k.quotable(l)
		k.Text = lang.Template(text).Fill(func(name, part string) string {
			name, part, form := lang.CutForm(name, part)
			value, _, _ := walkInto(values[spelling.Fold(name)], name, part)
			return inWords(l, value, form)
		})
	} else if l.Code == lang.Recording {
		for _, key := range k.Quoted {
			inWords(l, k.Keys.Get(key), "")
		}
	}
}
