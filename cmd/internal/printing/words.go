package printing

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// word translates an id that players get to read. What has no translation comes back as it is.
func (k *kit) word(id string) string {
	if !slices.Contains(k.game.Players, id) {
		if text, found := k.lang.FindWord(id, ""); found {
			return text
		}
	}
	return id
}

// words is word for a list such as "red, blue".
func (k *kit) words(ids []string) string {
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = k.word(id)
	}
	return strings.Join(words, ", ")
}

// idInWords is inWords, but for a translation, which keeps its hyphens.
func (k *kit) idInWords(id string) string {
	if word := k.word(id); word != id {
		return capital(word)
	}
	return inWords(id)
}

func (k *kit) nounInWords(noun string) string {
	if noun == "" {
		return ""
	}
	if text, found := k.lang.Find(lang.Key{Context: lang.Noun, Text: noun, Plural: noun + "s"}, 1, ""); found {
		return capital(text)
	} else if noun == plainNoun {
		return capital(k.lang.Count(1, "card", "cards"))
	}
	return inWords(noun)
}

func (k *kit) dieName(die runtime.DieInfo) string {
	return labelOf(die.ID, k.lang.Translate(lang.Label, die.Label))
}

func capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// inWords turns an id such as "spell-limit" into "Spell limit".
func inWords(id string) string { return capital(strings.ReplaceAll(id, "-", " ")) }

// labelOf is a label, or the id in words where none was given.
func labelOf(id, label string) string {
	if label == id {
		return inWords(id)
	}
	return label
}
