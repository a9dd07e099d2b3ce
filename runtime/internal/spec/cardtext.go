package spec

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// fillText turns "Attack +{amount}." into "Attack +7.", and notes the keys that it quotes.
func (r *resolver) fillText(k *Kind, n *node, listKeys map[string]bool) {
	text := template(n)
	values, spelt, known := k.quotable(nil), map[string]string{}, []string{"name"}
	for _, pair := range k.Keys {
		spelt[spelling.Fold(pair.Key)], known = pair.Key, append(known, pair.Key)
	}
	for _, written := range text.Names() {
		name := spelling.Fold(written)
		if _, found := values[name]; !found && (!listKeys[name] || !strings.Contains(n.text, "[")) {
			fail(n.pos, "the text of %s quotes {%s}, but it has no such key%s", k.ID, written, suggest(written, known))
		}
		if key := spelt[name]; key != "" && !slices.Contains(k.Quoted, key) {
			k.Quoted = append(k.Quoted, key)
		}
	}
	k.Text = text.Fill(func(name, part string) string {
		value, whose, fault := walkInto(values[spelling.Fold(name)], name, part)
		if fault != "" {
			fail(n.pos, "the text of %s quotes {%s.%s}, but %s %s", k.ID, name, part, whose, fault)
		}
		words := inWords(nil, value, "")
		r.spendBytes(n.pos, int64(len(words)))
		return words
	})
}

// quotable holds what a component's text may quote, by folded names.
func (k *Kind) quotable(l *lang.Language) map[string]Data {
	values := map[string]Data{"id": k.ID, "name": k.Name, "copies": float64(k.Copies), "tags": phrase.Join(k.Tags)}
	if l != nil {
		values["tags"] = l.Join(changed(k.Tags, func(tag *string) { *tag = l.Translate(lang.Word, *tag) }))
	}
	for _, pair := range k.Keys {
		values[spelling.Fold(pair.Key)] = pair.Value
	}
	return values
}

// walkInto follows a placeholder's parts into a value. If it cannot, it says at which and why.
func walkInto(value Data, name, parts string) (part Data, whose, fault string) {
	for whose = name; parts != "" && value != nil; {
		key := parts
		if pairs, _ := value.(Map); pairs.Get(key) != nil {
			parts = ""
		} else {
			key, parts, _ = strings.Cut(parts, ".")
		}
		if value, fault = partOf(value, key); fault != "" {
			return nil, whose, fault
		}
		whose = key
	}
	return value, whose, ""
}

// partOf is a mapping's key, a number's "signed", or a list's "count" or item, counted from 1.
func partOf(value Data, key string) (part Data, fault string) {
	switch value := value.(type) {
	case Map:
		part = value.Get(key)
	case float64:
		if key == "signed" {
			part = phrase.Signed(inWords(nil, value, ""))
		}
	case []any:
		if n, err := strconv.Atoi(key); err == nil && 1 <= n && n <= len(value) {
			part = value[n-1]
		} else if key == "count" {
			part = float64(len(value))
		}
	}
	switch {
	case part != nil:
		return part, ""
	case key == "signed":
		return nil, "is not a number"
	}
	return nil, "has no key " + strconv.Quote(key)
}

func inWords(l *lang.Language, value Data, form string) string {
	var words []string
	switch value := value.(type) {
	case string:
		return l.Form(lang.Key{Context: lang.Word, Text: value}, 1, form)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case bool:
		if value {
			return l.Say("yes")
		}
		return l.Say("no")
	case []any:
		for _, item := range value {
			words = append(words, inWords(l, item, form))
		}
	case Map:
		for _, pair := range value {
			words = append(words, inWords(l, pair.Value, form)+" "+inWords(l, pair.Key, form))
		}
	}
	return l.Join(words)
}
