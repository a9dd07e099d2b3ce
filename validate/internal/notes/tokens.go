package notes

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// kind says what a token is.
type kind int

const (
	word    kind = iota
	comma        // may part two values, or two moves
	stop         // ";", "|", "/" or a tab
	colon        // also an arrow
	dash         // one that stands alone
	aside        // text in round brackets
	comment      // text after "#" or "//", or struck out
)

type token struct {
	kind kind
	text string
}

// key is a word as it is looked up, with no quotes and no full stop.
func (t token) key() string { return keyOf(unquoted(t.text)) }

func keyOf(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf || !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return strings.ToLower(name) // most words, at a fraction of the cost
	}
	words := strings.Fields(norm.NFKC.String(name))
	for i := range words {
		words[i] = strings.TrimRight(words[i], ".!")
	}
	return spelling.Fold(strings.Join(words, " "))
}

func (t token) isQuoted() bool { return t.kind == word && unquoted(t.text) != t.text }

// endsSentence is true of "4." and "pass!", but not of an initial.
func (t token) endsSentence() bool {
	first, size := utf8.DecodeRuneInString(t.text)
	return t.kind == word && strings.TrimRight(t.text, ".!") != t.text && (!unicode.IsUpper(first) || t.text[size:] != ".")
}

func (t token) isCapitalised() bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return unicode.IsUpper(first)
}

func (t token) isOneOf(keys ...string) bool {
	return t.kind == word && !t.isQuoted() && slices.Contains(keys, t.key())
}

const dashes = "-‐‑‒–—―−"

// enclosures are the marks round an aside or a comment. "" is the end of the row.
var enclosures = []struct {
	open, close string
	kind        kind
}{{"(", ")", aside}, {"~~", "~~", comment}, {"<!--", "-->", comment}, {"//", "", comment}}

func tokenize(text string) (tokens []token) {
	for {
		text = strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) && r != '\t' && r != '\n' })
		if text == "" {
			return tokens
		}
		next, length := nextToken(text)
		tokens, text = append(tokens, next), text[length:]
	}
}

func nextToken(text string) (next token, length int) {
	switch text[0] {
	case ',':
		return token{comma, ","}, 1
	case ';', '|', '\t', '\n':
		return token{stop, text[:1]}, 1
	case ':':
		return token{colon, ":"}, 1
	case '#':
		if len(text) == 1 || text[1] < '0' || text[1] > '9' {
			return token{comment, strings.TrimSpace(text[1:])}, len(text)
		}
	}
	for _, e := range enclosures {
		inside, opens := strings.CutPrefix(text, e.open)
		if opens && e.close == "" {
			return token{e.kind, strings.TrimSpace(inside)}, len(text)
		}
		if opens && strings.Contains(inside, e.close) {
			inside, _, _ = strings.Cut(inside, e.close)
			return token{e.kind, strings.TrimSpace(inside)}, len(e.open) + len(inside) + len(e.close)
		}
	}
	next.text = text[:wordEnd(text)]
	switch {
	case next.text == "/" || strings.Trim(next.text, ".…") == "":
		next.kind = stop
	case next.text == "->" || next.text == "=>" || next.text == "→" || next.text == ">":
		next.kind = colon
	case strings.Trim(next.text, dashes) == "":
		next.kind = dash
	}
	return next, len(next.text)
}

// wordEnd passes over quotations, as in `card="Wand; of Oak"`.
func wordEnd(text string) int {
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		if at > 0 && (unicode.IsSpace(r) || strings.ContainsRune(",;|:", r)) {
			return at
		}
		if at == 0 || text[at-1] == '=' || text[at-1] == '[' {
			size = max(size, quotationEnd(text[at:]))
		}
		at += size
	}
	return len(text)
}

// longestQuotation keeps a row of open quotes from taking quadratic time.
const longestQuotation = 1000

// quotationEnd is the length of the quotation that opens a text, or 0.
func quotationEnd(text string) int {
	opener, start := utf8.DecodeRuneInString(text)
	closers := yamlfile.Closers(opener)
	if opener == '"' || opener == '\'' {
		closers = string(opener)
	}
	for at := start; closers != "" && at < min(len(text), longestQuotation); {
		r, size := utf8.DecodeRuneInString(text[at:])
		at += size
		after, _ := utf8.DecodeRuneInString(text[at:])
		if r == '\\' && opener == '"' {
			at++
		} else if strings.ContainsRune(closers, r) && !unicode.IsLetter(after) {
			return at
		}
	}
	return 0
}

// unquoted returns a text that is not one quotation as it is.
func unquoted(text string) string {
	if end := quotationEnd(text); end == 0 || strings.Trim(text[end:], ".!") != "" {
		return text
	}
	text = strings.TrimRight(text, ".!")
	if inside, err := strconv.Unquote(text); err == nil {
		return inside
	}
	_, first := utf8.DecodeRuneInString(text)
	_, last := utf8.DecodeLastRuneInString(text)
	return text[first : len(text)-last]
}

// joined writes tokens much as they were typed.
func joined(tokens []token) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 && t.kind != comma && t.kind != colon && t.text != ";" {
			text.WriteByte(' ')
		}
		if t.kind == aside {
			t.text = "(" + t.text + ")"
		}
		text.WriteString(strings.Trim(t.text, "\t\n"))
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

func wordsOf(tokens []token) []token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.kind != word })
}

// nextWord is the index of the first word from an index on, or len(tokens).
func nextWord(tokens []token, from int) int {
	for from < len(tokens) && tokens[from].kind != word {
		from++
	}
	return from
}

func hasKind(tokens []token, k kind) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == k })
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func isNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}

// lettersOf keeps a text's words and numbers, in lower case with a space between them.
func lettersOf(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ")
}
