package model

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// noun is what a zone's pieces are called, in English.
type noun struct {
	one, other string
	// isGuessed means that the plural only has an s put to it.
	isGuessed bool
}

func (m *Model) noun(place table.Place) noun {
	zone := m.Layout.Spot(place).Zone
	if zone == table.None || m.Spec.Zones[zone].Noun == "" {
		return noun{"card", "cards", false}
	}
	declared := &m.Spec.Zones[zone]
	return noun{declared.Noun, cmp.Or(declared.Plural, declared.Noun+"s"), declared.Plural == ""}
}

// of is the noun for so many. Another language does not guess a plural, since the noun may be its own.
func (n noun) of(l *lang.Language, count int) lang.Phrase {
	return func(form string) string {
		switch text, found := l.Find(lang.Key{Context: lang.Noun, Text: n.one, Plural: n.other}, count, form); {
		case found:
			return text
		case n.one == "card":
			return l.Count(count, "card", "cards")
		case count == 1 || n.isGuessed && !l.Lacks("card"):
			return n.one
		}
		return n.other
	}
}

// counted is "a card" or "3 cards", of those in a place.
func (m *Model) counted(n int, place table.Place) lang.Phrase {
	return func(form string) string {
		noun := m.noun(place)
		words := noun.of(m.Lang, n)(form)
		switch {
		case n != 1 || words != noun.one || !m.Lang.Lacks("card"):
			return strconv.Itoa(n) + " " + words
		case strings.ContainsRune("aeiou", rune(words[0])):
			return "an " + words
		}
		return "a " + words
	}
}
