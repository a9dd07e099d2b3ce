package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// mostFields bounds the work on a move from a stranger.
const mostFields = 1000

// Move is a verb and its fields, as in `play bid=1 cards=boost,double`.
type Move struct {
	Verb   string
	Fields []Field
}

// Field is one field of a move.
type Field struct {
	// Name is "" if the field is given by position.
	Name string
	// Values is empty for `cards=`.
	Values []string
}

// String gives the standard notation, which ParseMove reads back.
func (m Move) String() string {
	if len(m.Fields) == 0 && isBareWord(m.Verb) {
		return m.Verb
	}
	if len(m.Fields) == 0 && m.Verb == "" {
		return ""
	}
	out := appendWord(make([]byte, 0, 64), m.Verb)
	for i, field := range m.Fields {
		out = append(out, ' ')
		if field.Name != "" {
			out = append(appendWord(out, field.Name), '=')
		}
		// An empty field must neither vanish nor take the next one's value.
		if len(field.Values) == 0 && (field.Name == "" || i+1 < len(m.Fields) && m.Fields[i+1].Name == "") {
			out = append(out, "[]"...)
		}
		for j, value := range field.Values {
			if j > 0 {
				out = append(out, ',')
			}
			out = appendWord(out, value)
		}
	}
	return string(out)
}

// MarshalText gives the standard notation.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a move as ParseMove does, and no text as the zero Move.
func (m *Move) UnmarshalText(text []byte) error {
	move, err := ParseMove(string(text))
	if err != nil && len(text) > 0 {
		return err
	}
	*m = move
	return nil
}

func appendWord(out []byte, word string) []byte {
	if isBareWord(word) {
		return append(out, word...)
	}
	return strconv.AppendQuote(out, word)
}

func isBareWord(word string) bool {
	for i, r := range word {
		if endsWord(r) || r == '"' || r == utf8.RuneError || !strconv.IsPrint(r) || i == 0 && closers(r) != "" {
			return false
		}
	}
	return word != ""
}

func endsWord(r rune) bool { return r == ',' || r == '=' || r == '[' || r == ']' || unicode.IsSpace(r) }

// closers returns what may end a quoted word that starts with r, or "".
func closers(r rune) string {
	switch r {
	case '"':
		return `"`
	case '\'':
		return "'"
	}
	return yamlfile.Closers(r)
}

// ParseMove reads a move. Fields may be named or given by position, spaces may
// stand round "=" and commas, and a list may stand in brackets. A value with a
// space or a comma is quoted; inside double quotes, a backslash starts an
// escape as in Go. Letter case is left as it is. The error is a *[NotationError].
func ParseMove(text string) (Move, error) {
	move, err := parseMove(text)
	if err != nil {
		return move, &NotationError{text, err.Error()}
	}
	return move, nil
}

// NotationError means that a text cannot be read as a move.
type NotationError struct{ Text, Why string }

func (e *NotationError) Error() string { return e.Why }

func parseMove(text string) (Move, error) {
	s := moveScanner{rest: text}
	s.skip(0)
	if s.rest == "" {
		return Move{}, errors.New("the move is empty")
	}
	move := Move{Verb: s.word()}
	if s.err == nil && (move.Verb == "" || s.skip('=')) {
		return Move{}, errors.New("a move starts with its verb")
	}
	for s.err == nil && s.rest != "" {
		if len(move.Fields) == mostFields {
			return Move{}, fmt.Errorf("a move has at most %d fields", mostFields)
		}
		if move.Fields == nil {
			move.Fields = make([]Field, 0, 2)
		}
		move.Fields = append(move.Fields, s.field())
	}
	if s.err != nil {
		return Move{}, s.err
	}
	return move, nil
}

// moveScanner always rests on a character that is not a space.
type moveScanner struct {
	rest string
	err  error
}

// skip passes a mark if it comes next, and any spaces. Zero passes only spaces.
func (s *moveScanner) skip(mark byte) bool {
	found := mark != 0 && s.rest != "" && s.rest[0] == mark
	if found {
		s.rest = s.rest[1:]
	}
	s.rest = strings.TrimLeftFunc(s.rest, unicode.IsSpace)
	return found
}

func (s *moveScanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf(format, args...)
	}
	s.rest = ""
}

// name passes `name=` if that comes next.
func (s *moveScanner) name() (string, bool) {
	if s.rest == "" || s.rest[0] == '[' {
		return "", false
	}
	ahead := *s
	name := ahead.word()
	if name == "" || !ahead.skip('=') {
		return "", false
	}
	*s = ahead
	return name, true
}

// atFieldEnd reports whether the move ends here, or a named field starts.
func (s *moveScanner) atFieldEnd() bool {
	ahead := *s
	_, named := ahead.name()
	return named || s.rest == ""
}

func (s *moveScanner) field() (field Field) {
	before := s.rest
	field.Name, _ = s.name()
	spaced := !strings.HasSuffix(before[:len(before)-len(s.rest)], "=")
	if field.Name != "" && (s.rest == "" || spaced && s.atFieldEnd()) {
		return field
	}
	bracketed := s.skip('[')
	if bracketed && s.skip(']') {
		return field
	}
	for {
		field.Values = append(field.Values, s.word())
		// A comma may also part two fields: `bid=1, cards=boost`.
		if !s.skip(',') || s.atFieldEnd() {
			break
		}
	}
	if bracketed && !s.skip(']') {
		s.fail(`a "[" is not closed, or a comma is missing`)
	} else if bracketed {
		s.skip(',')
	}
	return field
}

func (s *moveScanner) word() string {
	if s.rest == "" {
		s.fail("a value is missing at the end")
		return ""
	}
	defer s.skip(0)
	opener, size := utf8.DecodeRuneInString(s.rest)
	if ends := closers(opener); ends != "" {
		return s.quoted(size, ends)
	}
	end := strings.IndexFunc(s.rest, endsWord)
	if end < 0 {
		end = len(s.rest)
	} else if end == 0 {
		s.fail("a stray %q; a value that holds one needs quotes", string(opener))
		return ""
	}
	word := s.rest[:end]
	s.rest = s.rest[end:]
	return word
}

// quoted reads up to a closing quote that ends a word, so apostrophes may stand inside.
func (s *moveScanner) quoted(start int, ends string) string {
	escapes := ends == `"`
	var word []byte
	for rest := s.rest[start:]; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		if escapes && r == '\\' {
			if value, multibyte, tail, err := strconv.UnquoteChar(rest, '"'); err == nil {
				rest = tail
				if multibyte {
					word = utf8.AppendRune(word, value)
				} else {
					word = append(word, byte(value))
				}
				continue
			}
		}
		if next, _ := utf8.DecodeRuneInString(rest[size:]); strings.ContainsRune(ends, r) && (size == len(rest) || endsWord(next)) {
			s.rest = rest[size:]
			return string(word)
		}
		word, rest = append(word, rest[:size]...), rest[size:]
	}
	s.fail("a quote is not closed")
	return ""
}
