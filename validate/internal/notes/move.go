package notes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// wording is a typed move in the notation of a record.
type wording struct {
	text string
	// reworded means that more than punctuation was changed.
	reworded bool
	// asides are what was taken for comments.
	asides []string
}

// wording turns "plays 4 with Boost and Double (ouch)." into "play 4 Boost,Double".
func (s *splitter) wording(move []token) (w wording) {
	move, w.asides = s.withoutAsides(move)
	move = s.inEnglish(move)
	for len(move) > 0 && (move[len(move)-1].kind != word || len(move) > 1 && s.isLink(move[len(move)-1], joiningWords...)) {
		move = move[:len(move)-1]
	}
	if len(move) == 0 {
		return w
	}
	verb, written := s.verb(move[0]), strings.TrimRight(move[0].text, ".!")
	switch {
	case verb != "":
		move, w.reworded = move[1:], keyOf(verb) != keyOf(written)
		if w.reworded || strings.Contains(written, " ") {
			written = verb
		}
	case s.goesWithoutVerb(move):
		verb, written, w.reworded = s.soleVerb(), s.soleVerb(), true
	default:
		move = move[1:]
	}
	values := s.values(move)
	plain := notation(written, values)
	if verb != "" {
		values = s.fitted(values, s.fields[verb])
	}
	w.text = notation(written, values)
	w.reworded = w.reworded || w.text != plain
	return w
}

// withoutAsides drops comments, and what follows a dash or a full stop or stands in
// brackets, unless that may belong to the move.
func (s *splitter) withoutAsides(move []token) (kept []token, asides []string) {
	for at, t := range move {
		switch {
		case t.kind == aside && s.namesComponents(s.tokens(t.text)):
			kept = append(kept, s.tokens(t.text)...)
		case t.kind == aside || t.kind == comment:
			asides = append(asides, t.text)
		case at > 0 && t.kind == word && boundaryBefore(move, at) == stop && s.isChat(kept, move[at:]):
			return kept, append(asides, joined(move[at:]))
		default:
			kept = append(kept, t)
		}
	}
	return kept, asides
}

// likeComponent allows a slip only in a long word: "close" is a word of its own, and no "clone".
func (s *splitter) likeComponent(t token) bool {
	return s.components.has(t) || len(t.text) > 5 && s.components.nearest(t.text) != ""
}

func (s *splitter) namesComponents(tokens []token) bool {
	words := slices.DeleteFunc(wordsOf(tokens), func(t token) bool { return s.isLink(t, listWords...) })
	return len(words) > 0 && !slices.ContainsFunc(words, func(t token) bool { return isNumber(t.text) || !s.likeComponent(t) })
}

// isChat reports that what trails a move has nothing of a move, and that the move can do without it.
func (s *splitter) isChat(move, rest []token) bool {
	const longestChat = 50
	if len(rest) > longestChat {
		return false
	}
	words, values := wordsOf(rest), len(wordsOf(move))-1
	if wanted := len(s.fields[s.verb(move[0])]); values < wanted && (values == 0 || len(words) == 1 && move[len(move)-1].kind == stop) {
		return false
	}
	return !slices.ContainsFunc(words, func(t token) bool {
		return s.isValue(t) || s.likeComponent(t) || s.likeVerb(t) || s.players.has(t) || s.players.nearest(t.text) != ""
	})
}

// value is one word of a move after its verb.
type value struct {
	token
	// listed means that a comma ties it to the value before it.
	listed bool
}

func notation(verb string, values []value) string {
	var text strings.Builder
	text.WriteString(verb)
	for _, v := range values {
		if v.listed {
			text.WriteString("," + v.text)
		} else {
			text.WriteString(" " + v.text)
		}
	}
	return text.String()
}

// values mends the punctuation of what follows a verb.
func (s *splitter) values(tokens []token) (values []value) {
	for at, t := range tokens {
		if t.kind != word {
			continue
		}
		if !s.endsName(t) {
			t.text = plainValue(t.text)
		}
		before := token{kind: stop}
		if at > 0 {
			before = tokens[at-1]
		}
		if before.kind == dash && isNumber(t.text) {
			t.text = "-" + t.text
		}
		values = append(values, value{t, before.kind == comma && len(values) > 0})
	}
	return values
}

// endsName reports that a word's full stop is a name's own, as in "Anna M.".
func (s *splitter) endsName(t token) bool {
	if !strings.HasSuffix(t.text, ".") && !strings.HasSuffix(t.text, "!") {
		return false
	}
	text := t.text[strings.IndexByte(t.text, '=')+1:]
	for _, known := range []names{s.components, s.players} {
		for _, name := range known {
			if strings.EqualFold(name, text) || strings.Contains(" "+name+" ", " "+text+" ") {
				return true
			}
		}
	}
	return false
}

var query = lazy.Regexp(`(^|[=\[])\?+(\]?)$`)

// plainValue drops a full stop, and turns a typeset minus into "-" and "?" into "_".
func plainValue(text string) string {
	if bare := strings.TrimRight(text, ".!…"); bare != "" {
		text = bare
	}
	if strings.ContainsAny(text, dashes[1:]) {
		text = typesetSign().ReplaceAllString(text, "$1-$2")
	}
	if strings.Contains(text, "?") {
		text = query().ReplaceAllString(text, "${1}"+record.Unknown+"$2")
	}
	return text
}

var (
	listWords    = []string{"and", "&", "+"}
	prepositions = []string{"at", "on", "with", "to", "from"}
	printedOn    = lazy.Regexp(`(^|=)#(\d+)$`)
)

// fitted reads the everyday ways of giving a verb's fields.
func (s *splitter) fitted(values []value, fields []string) (fitted []value) {
	for at := 0; at < len(values); at++ {
		v := values[at]
		leads := at+1 < len(values) && !v.listed && !s.components.has(v.token) && !s.players.has(v.token) &&
			!strings.Contains(values[at+1].text, "=") && (at == 0 || !strings.HasSuffix(values[at-1].text, "="))
		switch {
		case leads && slices.ContainsFunc(fields, func(field string) bool { return v.isOneOf(keyOf(field)) }):
			at++
			v.text += "=" + values[at].text
		case leads && (len(fitted) > 0 || len(values) > len(fields)) && s.isLink(v.token, prepositions...):
			continue
		case leads && v.isOneOf("the") && s.components.has(values[at+1].token):
			continue
		case at+1 < len(values) && len(fitted) > 0 && s.isLink(v.token, listWords...):
			at++
			v = value{values[at].token, true}
		}
		if printedOn().MatchString(v.text) {
			v.listed = v.listed || at > 0 && v.text[0] == '#' && printedOn().MatchString(values[at-1].text)
			v.text = printedOn().ReplaceAllString(v.text, "$1$2")
		}
		// In "play 4, boost" the comma parts two fields.
		if len(fields) > 1 && len(fitted) == 1 && isNumber(fitted[0].text) && !isNumber(v.text) && v.text != record.Unknown {
			v.listed = false
		}
		fitted = append(fitted, v)
	}
	return s.withSurplusListed(fitted, len(fields))
}

// withSurplusListed reads "play 4 boost double", which has more values than the verb has
// fields, as ending in a list of components.
func (s *splitter) withSurplusListed(values []value, fields int) []value {
	last, count := 0, 0
	for at, v := range values {
		if !v.listed {
			count++
		}
		if !v.listed && count == fields {
			last = at
		}
	}
	if count <= fields || fields == 0 {
		return values
	}
	listed := slices.Clone(values)
	for at := last; at < len(listed); at++ {
		v := &listed[at]
		bare := token{word, v.text}
		if at == last {
			bare.text = v.text[strings.IndexByte(v.text, '=')+1:]
		}
		if !s.components.has(bare) && !s.numbers[bare.text] {
			return values
		}
		v.listed = at > last
		if strings.Contains(v.text, " ") && quotationEnd(bare.text) == 0 {
			v.text = strconv.Quote(v.text)
		}
	}
	return listed
}

// moveEntry makes a move's entry. One that cannot be parsed is illegal, as it is in YAML.
func moveEntry(line int, player, text string) record.Entry {
	e := record.Entry{Line: line, Player: player}
	var err error
	e.Move, err = record.ParseMove(text)
	if err != nil {
		e.Malformed, e.Text = err.Error(), text
	}
	return e
}
