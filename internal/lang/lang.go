// Package lang puts what players read in their language. English is written where it is
// used, and is also the key under which a catalogue holds each translation:
//
//	l.Say("{player} draws {pieces}", name, cards)
//
// A translation may ask for a form of a value, as in "{zone:dat}", and may give forms of its
// own: "der Stapel | dat: dem Stapel". The names of the forms are the translator's.
package lang

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/phrase"
)

// Language is some catalogues, of which the first that has a text wins. Nil is English.
// It is safe between goroutines.
type Language struct {
	Code       string
	Catalogues []*Catalogue

	// asked is kept only by the language of [Recording].
	asked []Key
	mutex sync.Mutex
}

// Key names a text: what sort it is, and how it reads in English.
type Key struct{ Context, Text, Plural string }

// The contexts of a game's texts. The engine's own have none.
const (
	Name   = "name"   // of a component, a game or a variant
	Label  = "label"  // of a zone, a track, a verb and the like
	Text   = "text"   // a sentence, which may have placeholders
	Rule   = "rule"   // the id of a rule, as its heading on paper
	Place  = "phrase" // a zone or a track within a sentence
	Noun   = "noun"   // what a zone's pieces are called
	Word   = "word"   // an id that players get to read, such as a suit
	Typing = "typed"  // what players may type for a verb or a field, with commas between
)

// Phrase is some words in whichever form a sentence asks for. The plain form is "".
type Phrase func(form string) string

// Mark flags a text that is given to [Language.Say] later, so that the tests find it.
func Mark(text string) string { return text }

// Say translates one of the engine's texts. The arguments go in the order in which
// its placeholders first appear, and may be a [Phrase].
func (l *Language) Say(text string, args ...any) string { return l.Phrase(text, args...)("") }

// Phrase is Say for words that go into another sentence.
func (l *Language) Phrase(text string, args ...any) Phrase {
	return func(form string) string { return fill(text, l.Form(Key{Text: text}, 1, form), nil, args) }
}

// Count is Say for a text that goes by a number, which is {n} and is not among the arguments.
func (l *Language) Count(n int, one, other string, args ...any) string {
	return fill(other, l.Form(Key{Text: one, Plural: other}, n, ""), n, args)
}

// Translate gives a game's text, or the English if there is no translation.
func (l *Language) Translate(context, text string) string {
	if l == nil || text == "" {
		return text
	}
	return l.Form(Key{Context: context, Text: text}, 1, "")
}

// Form gives a text for a number and in a form, or the English if there is no translation.
func (l *Language) Form(key Key, n int, form string) string {
	if text, found := l.Find(key, n, form); found {
		return text
	}
	if key.Plural != "" && n != 1 {
		return key.Plural
	}
	return key.Text
}

// FindWord translates an id that players get to read. A coordinate or a number has nothing to translate.
func (l *Language) FindWord(id, form string) (text string, found bool) {
	if len(id) < 2 || strings.ContainsFunc(id, unicode.IsDigit) {
		return "", false
	}
	return l.Find(Key{Context: Word, Text: id}, 1, form)
}

// Find is Form without the English.
func (l *Language) Find(key Key, n int, form string) (text string, found bool) {
	if l == nil {
		return "", false
	}
	l.note(key)
	for _, c := range l.Catalogues {
		if entry := c.usable[Key{Context: key.Context, Text: key.Text}]; entry != nil {
			return pickForm(entry.Translations[min(c.PluralIndex(n), len(entry.Translations)-1)], form), true
		}
	}
	return "", false
}

// Lacks reports that one of the engine's texts is English, so that English grammar goes round it.
func (l *Language) Lacks(text string) bool {
	_, found := l.Find(Key{Text: text}, 1, "")
	return !found
}

var formMark = lazy.Regexp(`\s+\|\s*([\pL-]+):\s+`)

func pickForm(text, form string) string {
	if !strings.Contains(text, "|") {
		return text
	}
	forms := formMark().Split(text, -1)
	for i, mark := range formMark().FindAllStringSubmatch(text, -1) {
		if mark[1] == form {
			return forms[i+1]
		}
	}
	return forms[0]
}

// CutForm takes the form off a placeholder such as {target:acc} or {target.place:acc}.
func CutForm(name, part string) (bareName, barePart, form string) {
	if name, form, found := strings.Cut(name, ":"); found {
		return name, "", form
	}
	part, form, _ = strings.Cut(part, ":")
	return name, part, form
}

type parsed struct {
	phrase.Template
	names []string
}

// templates holds the engine's own texts, which are few.
var templates sync.Map

func parseEnglish(text string) parsed {
	if known, found := templates.Load(text); found {
		return known.(parsed)
	}
	template, _ := phrase.Parse(text)
	p := parsed{template, slices.DeleteFunc(template.Names(), func(name string) bool { return name == "n" })}
	templates.Store(text, p)
	return p
}

// Template parses a translation. One with no placeholders may have a lone bracket, as in "[1, 5[".
func Template(text string) phrase.Template {
	template, err := phrase.Parse(text)
	if err != nil {
		template, _ = phrase.Parse(strings.NewReplacer("[", "[[", "]", "]]", "{", "{{", "}", "}}").Replace(text))
	}
	return template
}

func fill(english, text string, n any, args []any) string {
	if !strings.ContainsAny(text, "{[") {
		return text
	}
	source := parseEnglish(english)
	template := source.Template
	if text != english {
		template = Template(text)
	}
	return template.Fill(func(name, part string) string {
		name, _, form := CutForm(name, part)
		value := n
		if at := slices.Index(source.names, name); at >= 0 && at < len(args) {
			value = args[at]
		}
		switch value := value.(type) {
		case string:
			return value
		case Phrase:
			return value(form)
		}
		return fmt.Sprint(value)
	})
}

// Join lists words as a sentence does: "a, b and c".
func (l *Language) Join(words []string) string {
	if len(words) < 2 || l == nil {
		return phrase.Join(words)
	}
	return l.Say("{some} and {last}", strings.Join(words[:len(words)-1], ", "), words[len(words)-1])
}

// Either is Join with "or".
func (l *Language) Either(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return l.Say("{some} or {last}", strings.Join(words[:len(words)-1], ", "), words[len(words)-1])
}

// Typed lists what players may type in place of an id.
func (l *Language) Typed(id string) (words []string) {
	text, _ := l.Find(Key{Context: Typing, Text: id}, 1, "")
	for word := range strings.SplitSeq(text, ",") {
		if word = strings.TrimSpace(word); word != "" {
			words = append(words, word)
		}
	}
	return words
}

// Words lists the ids that the catalogues have a word for.
func (l *Language) Words() (ids []string) {
	for _, c := range l.Catalogues {
		for _, entry := range c.Entries {
			if entry.Context == Word {
				ids = append(ids, entry.Text)
			}
		}
	}
	return ids
}

// Recording is the code of a language that translates nothing, and notes what it is asked for.
const Recording = "x-recording"

func (l *Language) note(key Key) {
	if l.Code == Recording && key.Context != "" {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		if !slices.Contains(l.asked, key) {
			l.asked = append(l.asked, key)
		}
	}
}

// Asked lists the texts of a game that the language of [Recording] has been asked for.
func (l *Language) Asked() []Key {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return slices.Clone(l.asked)
}

// Holder lets the commands reach the language of public rules, which embed it under a private name.
type Holder struct{ language *Language }

// Hold makes a holder.
func Hold(l *Language) Holder { return Holder{l} }

func (h *Holder) heldLanguage() *Language { return h.language }

// Of returns the language of a *runtime.Rules.
func Of(rules interface{ heldLanguage() *Language }) *Language { return rules.heldLanguage() }
