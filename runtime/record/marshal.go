package record

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/lazy"
)

// YAML finds a key's colon only this near to its start.
const longestSimpleKey = 1000

// Marshal writes the record in the standard form: the header in a fixed order,
// then one entry a line, with comments and meta kept. Any valid UTF-8 text in
// it reads back unchanged. To put several records in one file, write a line
// "---" between them.
func (r *Record) Marshal() []byte {
	w := &writer{out: make([]byte, 0, 256+48*len(r.Entries))}
	w.comment("", r.Comments[""].Above)
	for _, key := range headerKeys {
		comments := r.Comments[key]
		w.comment("", comments.Above)
		start := len(w.out)
		w.raw(key + ":")
		if w.headerValue(r, key) {
			w.endLine(comments.Beside)
		} else {
			w.out = w.out[:start]
			w.comment("", comments.Beside)
		}
		if key == "meta" && r.hasMetaBlock() {
			w.metaBlock(r.Meta)
		}
		if key == "moves" {
			for i := range r.Entries {
				w.entry(&r.Entries[i])
			}
		}
		w.comment("", comments.Below)
	}
	w.comment("", r.Comments[""].Beside)
	w.comment("", r.Comments[""].Below)
	return w.out
}

type writer struct{ out []byte }

func (w *writer) raw(text string) { w.out = append(w.out, text...) }

// headerValue writes a key's value, and reports whether the key is needed.
func (w *writer) headerValue(r *Record, key string) bool {
	if key == "moves" && len(r.Entries) > 0 || key == "meta" && r.hasMetaBlock() {
		return true
	}
	w.raw(" ")
	switch {
	case key == "format":
		w.raw(strconv.Itoa(Format))
	case key == "game":
		w.name(r.Game)
	case key == "variants" && len(r.Variants) > 0:
		w.list(r.Variants, w.name)
	case key == "options" && len(r.Options) > 0:
		w.assignments(r.Options)
	case key == "players" && len(r.Players) > 0 && !r.PlayersImplied:
		w.list(r.Players, w.name)
	case key == "display-names" && len(r.DisplayNames) > 0:
		players := slices.Sorted(maps.Keys(r.DisplayNames))
		w.each("{}", len(players), func(i int) {
			w.key(players[i])
			w.name(r.DisplayNames[players[i]])
		})
	case key == "seed" && r.Seed != "":
		w.value(r.Seed)
	case key == "rules" && r.Fingerprint != "":
		w.name(r.Fingerprint)
	case key == "question-offset" && r.QuestionOffset > 0:
		w.raw(strconv.Itoa(r.QuestionOffset))
	case key == "meta" && r.Meta != nil:
		w.meta(r.Meta)
	case key == "start" && r.Start != nil:
		w.start(r.Start)
	case key == "moves":
		w.raw("[]")
	case key == "result" && r.Result != nil:
		w.raw("{winners: ")
		w.list(r.Result.Winners, w.name)
		w.raw("}")
	default:
		return false
	}
	return true
}

func (w *writer) start(s *Start) {
	w.raw("{")
	if s.At.Verb != "" {
		w.raw("at: ")
		w.name(s.At.String())
	}
	if len(s.Set) > 0 {
		if s.At.Verb != "" {
			w.raw(", ")
		}
		w.raw("set: ")
		w.assignments(s.Set)
	}
	w.raw("}")
}

func (w *writer) entry(e *Entry) {
	var comments Comments
	if e.Comments != nil {
		comments = *e.Comments
	}
	w.comment("  ", comments.Above)
	w.raw("  - ")
	switch e.Kind {
	case Play:
		w.key(e.Player)
		w.text(e.MoveText(), false)
	case Refuse, Told:
		w.raw(e.Kind.String() + ": {")
		w.key(e.Player)
		w.name(e.MoveText())
		if e.Rule != "" {
			w.raw(", rule: ")
			w.name(e.Rule)
		}
		w.raw("}")
	default:
		w.key(e.Kind.String())
		w.assignments(e.Assignments)
	}
	w.endLine(comments.Beside)
	if e.Meta != nil {
		w.raw("    meta: ")
		w.meta(e.Meta)
		w.raw("\n")
	}
	w.comment("  ", comments.Below)
}

// each writes n items between two brackets.
func (w *writer) each(brackets string, n int, item func(i int)) {
	w.raw(brackets[:1])
	for i := range n {
		if i > 0 {
			w.raw(", ")
		}
		item(i)
	}
	w.raw(brackets[1:])
}

func (w *writer) list(values []string, write func(string)) {
	w.each("[]", len(values), func(i int) { write(values[i]) })
}

func (w *writer) assignments(all []Assignment) {
	w.each("{}", len(all), func(i int) {
		w.key(all[i].Path)
		switch values := all[i].Values; {
		case all[i].List || len(values) > 1:
			w.list(values, w.value)
		case len(values) == 1:
			w.value(values[0])
		default:
			w.raw("null")
		}
	})
}

func (w *writer) meta(m *Meta) {
	switch {
	case m.Shape == List || m.Shape == Mapping:
		w.each(m.brackets(), len(m.Items), func(i int) {
			if m.Shape == Mapping {
				w.key(m.Items[i].Key)
			}
			w.meta(&m.Items[i])
		})
	case m.Shape == Literal && isLiteral(m.Text):
		w.raw(m.Text)
	default:
		w.name(m.Text)
	}
}

func (r *Record) hasMetaBlock() bool {
	// A long key takes a form that only brackets allow.
	isLong := func(m Meta) bool { return len(m.Key) > longestSimpleKey/10 }
	return r.Meta != nil && r.Meta.Shape == Mapping && slices.ContainsFunc(r.Meta.Items, Meta.isBlock) && !slices.ContainsFunc(r.Meta.Items, isLong)
}

func (w *writer) metaBlock(m *Meta) {
	for _, item := range m.Items {
		w.raw("  ")
		w.name(item.Key)
		w.raw(":")
		if item.isBlock() {
			for _, row := range item.Items {
				w.raw("\n    - ")
				w.meta(&row)
			}
		} else {
			w.raw(" ")
			w.meta(&item)
		}
		w.raw("\n")
	}
}

func (w *writer) key(text string) {
	start := len(w.out)
	w.name(text)
	if len(w.out)-start > longestSimpleKey {
		w.out = append(w.out[:start], "? "...)
		w.name(text)
	}
	w.raw(": ")
}

var plainValue = lazy.Regexp(`^(0|-?[1-9][0-9]{0,14}|true|false)$`)

// value is name, but leaves bare the numbers and truth values that every reader
// of YAML would give back as they are.
func (w *writer) value(text string) {
	if !isBare(text, true) && plainValue().MatchString(text) {
		w.raw(text)
	} else {
		w.name(text)
	}
}

// name writes text that may stand inside brackets.
func (w *writer) name(text string) { w.text(text, true) }

func (w *writer) text(text string, inFlow bool) {
	if isBare(text, inFlow) {
		w.raw(text)
	} else {
		// Go's escapes are all YAML's too.
		w.out = strconv.AppendQuote(w.out, strings.ToValidUTF8(text, "\uFFFD"))
	}
}

// isBare reports whether every reader of YAML takes text, unquoted, for that text.
func isBare(text string, inFlow bool) bool {
	for i, r := range text {
		switch {
		case unicode.IsLetter(r) || r == '_':
		case i == 0, r == ':', r == '#', r == utf8.RuneError, !strconv.IsPrint(r), inFlow && strings.ContainsRune(",[]{}?", r):
			return false
		}
	}
	if len(text) <= len("false") {
		switch strings.ToLower(text) {
		case "", "null", "true", "false", "yes", "no", "on", "off", "y", "n":
			return false
		}
	}
	return text[len(text)-1] != ' '
}

var literalCharacters = lazy.Regexp(`^[-+]?[\w.~]([\w.+-]|[: ]\w| [-+])*$`)

// isLiteral reports whether text, unquoted, is a number, a truth value, a date or null.
func isLiteral(text string) bool {
	return (&yaml.Node{Kind: yaml.ScalarNode, Value: text}).ShortTag() != "!!str" && literalCharacters().MatchString(text)
}

func (w *writer) endLine(comment string) {
	comment = commentLine(comment)
	if comment != "" {
		w.raw(" " + comment)
	}
	w.raw("\n")
}

func (w *writer) comment(indent, lines string) {
	for line := range strings.Lines(lines) {
		line = commentLine(line)
		if line != "" {
			w.raw(indent + line + "\n")
		}
	}
}

// commentLine makes any text one line of comment, or "" if it is blank.
func commentLine(text string) string {
	text = strings.TrimSpace(strings.Map(printable, text))
	if text != "" && text[0] != '#' {
		return "# " + text
	}
	return text
}

func printable(r rune) rune {
	if isControl(r) || r == 0xFFFE || r == 0xFFFF {
		return ' '
	}
	return r
}
