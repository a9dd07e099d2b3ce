package yamlfile

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// MendRune maps the spaces that word processors insert, and the line breaks
// that no editor counts, to plain spaces. It drops invisible marks.
func MendRune(r rune) rune {
	switch r {
	case '\u00A0', '\u2007', '\u2009', '\u202F', '\u0085', '\u2028', '\u2029':
		return ' '
	case '\uFEFF', '\u200B':
		return -1
	}
	return r
}

// mendCharacters applies MendRune, and refuses what YAML cannot hold.
func (d Document) mendCharacters() ([]byte, error) {
	changes := false
	for i := 0; i < len(d.text); {
		if b := d.text[i]; b >= ' ' && b <= '~' || b == '\n' || b == '\t' {
			i++
			continue
		}
		r, size := utf8.DecodeRune(d.text[i:])
		if MendRune(r) != r {
			changes = true
		} else if unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF {
			return nil, problem.At(d.pos(lineAt(d.text, i)), "this line holds the control character %U; delete it", r)
		}
		i += size
	}
	if changes {
		return bytes.Map(MendRune, d.text), nil
	}
	return d.text, nil
}

// Closers returns the characters that may end a quotation that starts with r,
// or "" if r is no typographic quote.
func Closers(r rune) string {
	switch r {
	case '“', '”', '„':
		return `”“"`
	case '‘', '’', '‚':
		return `’‘'`
	case '«':
		return "»"
	}
	return ""
}

// straighten gives the YAML for a value in curly quotes at the start of text,
// and its length there. The length is 0 if the quotes are part of the value, as
// in `“Boost” doubles the bid`.
func straighten(text []byte, inFlow bool) (mended string, length int) {
	opener, start := utf8.DecodeRune(text)
	closers := Closers(opener)
	if closers == "" {
		return "", 0
	}
	for i := start; i < len(text) && text[i] != '\n'; {
		r, size := utf8.DecodeRune(text[i:])
		end := i + size
		if strings.ContainsRune(closers, r) {
			rest := bytes.TrimLeft(text[end:], " \t")
			if blankAt(rest, 0) || rest[0] == '#' && blankAt(text, end) || rest[0] == ':' && (inFlow || blankAt(rest, 1)) ||
				inFlow && strings.IndexByte(",]}", rest[0]) >= 0 {
				return strconv.Quote(strings.TrimSpace(string(text[start:i]))), end
			}
		}
		// Only an apostrophe may stand inside.
		if r != '’' && Closers(r) == closers || r == '»' {
			break
		}
		i = end
	}
	return "", 0
}

// jsonEscape gives the text for an escape of JSON that yaml.v3 lacks at the
// start of text, and its length there, or 0.
func jsonEscape(text []byte) (mended string, length int) {
	const pair = len(`\uD83C\uDFB2`)
	if bytes.HasPrefix(text, []byte(`\/`)) {
		return "/", 2
	}
	if len(text) >= pair && text[1] == 'u' && (text[2] == 'd' || text[2] == 'D') {
		err := json.Unmarshal([]byte(`"`+string(text[:pair])+`"`), &mended)
		if err == nil && utf8.RuneCountInString(mended) == 1 {
			return mended, pair
		}
	}
	return "", 0
}
