package notes

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// longestName is the most words in a name that has no quotes.
const longestName = 5

// names finds names of one or more words, by their keys.
type names map[string]string

func (n names) add(name string) {
	if key := keyOf(name); key != "" && n[key] == "" {
		n[key] = name
	}
}

// at finds the longest name that opens some tokens, and says how many it takes.
func (n names) at(tokens []token) (name string, length int) {
	var key string
	for i, t := range tokens[:min(len(tokens), longestName)] {
		if t.kind != word {
			break
		}
		key += t.key()
		if found := n[key]; found != "" {
			name, length = found, i+1
		}
		key += "-"
	}
	return name, length
}

func (n names) has(t token) bool { return t.kind == word && n[t.key()] != "" }

// nearest is the name that a text misses by one slip of the finger, or "".
func (n names) nearest(text string) string {
	key := keyOf(text)
	var best string
	for known := range n {
		// A name of one or two letters is near to too much.
		if utf8.RuneCountInString(known) > 2 && (best == "" || known < best) && spelling.OneSlip(key, known) {
			best = known
		}
	}
	return n[best]
}

// vocabulary holds the words of one game.
type vocabulary struct {
	*runtime.Description
	verbs, components, options names
	foreign                    foreignWords
	// fields holds each verb's fields, by its id.
	fields map[string][]string
	// numbers are those that are printed on components.
	numbers map[string]bool
}

func (r *Reader) newVocabulary(rules *runtime.Rules) *vocabulary {
	// Notes read the same whichever language their verdict is given in.
	translations := r.Translations(rules)
	game := translations[0].Describe()
	v := &vocabulary{Description: game, verbs: names{}, components: names{}, options: names{}, foreign: foreignWords{names{}, names{}, names{}},
		fields: map[string][]string{}, numbers: map[string]bool{}}
	for _, verb := range game.Verbs {
		v.verbs.add(verb.ID)
		v.fields[verb.ID] = verb.Fields
	}
	for _, verb := range game.Verbs {
		if label := keyOf(verb.Label); v.verbs[label] == "" && strings.Contains(label, "-") {
			v.verbs[label] = verb.ID
		}
	}
	// A record of any game may hold these two.
	v.verbs.add("resign")
	v.verbs.add("pass")
	for _, list := range game.Components {
		for _, component := range list.Components {
			v.components.add(component.ID)
			v.components.add(component.Name)
			v.numbers[component.Keys["number"]] = true
		}
	}
	for _, option := range game.Options {
		v.options.add(option.ID)
	}
	for _, translated := range translations[1:] {
		v.addTranslation(translated)
	}
	return v
}

// endings turn "plays", "passed" and "copies" back into verbs.
var endings = [][2]string{{"", ""}, {"s", ""}, {"es", ""}, {"d", ""}, {"ed", ""}, {"ies", "y"}, {"ied", "y"}}

// verb gives the id of the verb that a token is, or "".
func (v *vocabulary) verb(t token) string {
	if t.kind != word || t.isQuoted() {
		return ""
	}
	key := t.key()
	for _, ending := range endings {
		if stem, found := strings.CutSuffix(key, ending[0]); found && v.verbs[stem+ending[1]] != "" {
			return v.verbs[stem+ending[1]]
		}
	}
	return ""
}

// likeVerb reports that a token is a verb, or misses one narrowly.
func (v *vocabulary) likeVerb(t token) bool {
	return v.verb(t) != "" || t.kind == word && !v.components.has(t) && v.verbs.nearest(t.text) != ""
}

// linkingWords join the parts of a phrase.
var linkingWords = []string{"a", "an", "and", "as", "at", "by", "for", "from", "in", "of", "on", "the", "to", "with"}

// likeVerbInPhrase is likeVerb where no player comes before it. There the "at" of "Club night at 19:30" is no slip for "act".
func (v *vocabulary) likeVerbInPhrase(t token) bool {
	return v.verb(t) != "" || !t.isOneOf(linkingWords...) && v.likeVerb(t)
}

// soleVerb is the verb that goes without saying in a game that has only one, or "".
func (v *vocabulary) soleVerb() string {
	if len(v.Verbs) == 1 && len(v.Verbs[0].Fields) > 0 {
		return v.Verbs[0].ID
	}
	return ""
}

// isValue reports that a word is plainly one of a move's values: a component, a number,
// a cell, an unknown or a named field.
func (v *vocabulary) isValue(t token) bool {
	return t.kind == word && (v.components.has(t) || hasDigit(t.text) || strings.Contains(t.text, "=") || strings.Trim(t.text, "_?.") == "")
}

// tokens is tokenize with the game in mind. A verb or a component of several words
// becomes one token, and a move that stands in quotes as a whole loses them.
func (v *vocabulary) tokens(text string) (tokens []token) {
	rest := tokenize(text)
	for len(rest) > 0 {
		if parts := v.parted(rest[0], tokens); parts != nil {
			tokens, rest[0] = append(tokens, parts[:2]...), parts[2]
			continue
		}
		next := rest[0]
		_, length := v.verbs.at(rest)
		if length == 0 {
			_, length = v.components.at(rest)
		}
		if length > 1 {
			next.text = joined(rest[:length])
		}
		rest = rest[max(length, 1):]
		if inside := v.quotedMove(next, tokens); inside != nil {
			tokens = append(tokens, inside...)
		} else {
			tokens = append(tokens, next)
		}
	}
	return tokens
}

// parted cuts "Anna–play" and "play 4/Bernd" at a mark that has no spaces round it. It
// gives what stands before the mark, the mark and the rest, or nil.
func (v *vocabulary) parted(t token, before []token) []token {
	at := strings.IndexAny(t.text, "/–—")
	if at <= 0 || t.kind != word || strings.ContainsAny(t.text, `"'`) || v.components.has(t) || v.verb(t) != "" {
		return nil
	}
	_, size := utf8.DecodeRuneInString(t.text[at:])
	left, right := token{word, t.text[:at]}, token{word, t.text[at+size:]}
	isVerb := func(t token) bool { return v.verb(t) != "" }
	opensMove := right.isCapitalised() && !v.isValue(right) && (isVerb(left) || slices.ContainsFunc(before, isVerb))
	if !opensMove && !isVerb(right) {
		return nil
	}
	return []token{left, {stop, t.text[at : at+size]}, right}
}

func (v *vocabulary) quotedMove(t token, before []token) []token {
	if !t.isQuoted() || len(before) == 0 || v.components.has(t) {
		return nil
	}
	last := before[len(before)-1]
	if inside := tokenize(unquoted(t.text)); len(inside) > 0 && (last.kind == colon || last.kind != word && v.verb(inside[0]) != "") {
		return inside
	}
	return nil
}

// wordsOfGame is nil if the game does not load. Reading its header will say why.
func (f *file) wordsOfGame(id string) *vocabulary {
	if words, known := f.vocabularies[id]; known || id == "" {
		return words
	}
	f.vocabularies[id] = nil
	if rules, err := f.LoadBare(&record.Record{Game: id, PlayersImplied: true}); err == nil {
		f.vocabularies[id] = f.newVocabulary(rules)
	}
	return f.vocabularies[id]
}
