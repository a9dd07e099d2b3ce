// Package phrase fills in the templates of log lines and refusals.
//
// A template holds placeholders, {name} or {name.part}, and optional stretches
// in square brackets, which are left out when a placeholder in them is empty.
// Brackets with no placeholder between them are plain text, as in "[Action]".
// A doubled brace or bracket stands for itself.
package phrase

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Template is a parsed template.
type Template []stretch

type stretch struct {
	optional bool
	items    []item
}

// item is literal text, or a placeholder if name is set.
type item struct{ text, name, part string }

// Parse reads a template.
func Parse(text string) (Template, error) {
	template := Template{{}}
	for text != "" {
		current := &template[len(template)-1]
		at := strings.IndexAny(text, "{}[]")
		switch {
		case at < 0:
			at = len(text)
			fallthrough
		case at > 0:
			current.items = append(current.items, item{text: text[:at]})
			text = text[at:]
		case len(text) > 1 && text[1] == text[0]:
			current.items = append(current.items, item{text: text[:1]})
			text = text[2:]
		case text[0] == '{':
			inside, rest, closed := strings.Cut(text[1:], "}")
			name, part, _ := strings.Cut(strings.TrimSpace(inside), ".")
			if !closed || name == "" {
				return nil, errors.New(`a "{" needs a name and a "}"; write "{{" for the brace itself`)
			}
			current.items = append(current.items, item{name: name, part: part})
			text = rest
		case text[0] == '[' && !current.optional, text[0] == ']' && current.optional:
			if current.optional && !slices.ContainsFunc(current.items, func(it item) bool { return it.name != "" }) {
				current.items = slices.Concat([]item{{text: "["}}, current.items, []item{{text: "]"}})
			}
			template = append(template, stretch{optional: !current.optional})
			text = text[1:]
		default:
			return nil, errors.New(`a stray "` + text[:1] + `"; write it twice to print it`)
		}
	}
	if template[len(template)-1].optional {
		return nil, errors.New(`a "[" needs a "]"; write "[[" for the bracket itself`)
	}
	return template, nil
}

// Names lists the placeholders' names, each once, in order.
func (t Template) Names() []string {
	var names []string
	for _, s := range t {
		for _, it := range s.items {
			if it.name != "" && !slices.Contains(names, it.name) {
				names = append(names, it.name)
			}
		}
	}
	return names
}

// Fill writes the template with the text that value gives for each placeholder.
func (t Template) Fill(value func(name, part string) string) string {
	out := make([]byte, 0, 128) // on the stack
	for _, s := range t {
		start := len(out)
		for _, it := range s.items {
			text := it.text
			if it.name != "" {
				text = value(it.name, it.part)
				if text == "" && s.optional {
					out = out[:start]
					break
				}
			}
			out = append(out, text...)
		}
	}
	return string(out)
}

// CutSigned takes "signed" off the end of a placeholder's part, and reports whether it was there.
func CutSigned(part string) (rest string, signed bool) {
	if part == "signed" {
		return "", true
	}
	return strings.CutSuffix(part, ".signed")
}

// Signed puts a plus before a number that has no minus.
func Signed(number string) string {
	if strings.HasPrefix(number, "-") {
		return number
	}
	return "+" + number
}

// Join lists words as a sentence does: "a, b and c".
func Join(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// Counted writes "1 card" or "3 cards", for designers. What players read goes through package lang.
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
