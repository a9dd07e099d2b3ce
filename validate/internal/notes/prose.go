package notes

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

const ifComment = `If the line is a comment, put "# " before it`

// commentLabels head a row or a column that says nothing to the rules.
var commentLabels = []string{
	"date", "day", "time", "when", "where", "place", "location", "venue", "event", "club", "table", "title", "name", "duration",
	"note", "notes", "comment", "comments", "remark", "remarks", "score", "scores", "final-score", "points", "total",
}

// storyWords follow a player's name in a comment, and are no slip for any verb.
var storyWords = []string{
	"vs", "v", "versus", "against", "and", "&", "is", "was", "has", "had", "wins", "won", "loses", "lost", "leads", "starts", "begins",
}

// tallyWords stand before a number that is only reported, as in "Anna now 47".
var tallyWords = []string{"now", "still", "only", "left", "until", "for", "in", "of"}

var (
	// plainVerb has no ending such as "s" or "ed".
	plainVerb  = lazy.Regexp(`^\p{Ll}*([^\P{Ll}sd]|[^\P{Ll}e]d)$`)
	brokenYAML = lazy.Regexp(`[{}]|:\s*\[.*[^)]$`)
	// plainProse is all that may pass for a title in what was meant as YAML.
	plainProse = lazy.Regexp(`^[\p{Lu}\p{Lo}\d]([^:\[\]]|\d:\d)*$`)
)

// readProse takes a row in which no move was found for a title or a comment, unless it
// may be a mistyped move.
func (b *body) readProse(r *row, tokens []token, numbered bool) {
	stray, isStray := b.strayMove(tokens)
	if b.seated == nil {
		if isStray {
			b.nameUses = append(b.nameUses, nameUse{name: stray.name, line: r.line, lacksVerb: true})
		}
		return
	}
	key, _, hasColon := r.label()
	player, length := b.players.at(tokens)
	switch words := wordsOf(tokens); {
	case len(words) > 0 && claimsWin(joined(tokens)) && (len(words) > 1 || b.verb(words[0]) == ""):
		b.wins = append(b.wins, &row{line: r.line, text: joined(tokens)})
	case r.line == b.game.line && b.game.strength >= byTitle && length == 0,
		len(words) == 0 && (!b.strict || !r.bulleted), slices.Contains(commentLabels, key) && length == 0:
		b.takeForProse(r)
	case len(words) == 0:
		b.fail(r.line, `%s is no move; write it as "NAME: MOVE"`, yamlfile.Quote(r.text))
	case length > 0 && !b.strict && b.tellsStory(tokens[length:]):
		b.takeForProse(r)
	case length > 0 && isStray:
		b.addMoves(r.line, []typedMove{stray})
	case length > 0:
		b.maybeProse = append(b.maybeProse, len(b.entries))
		b.addMoves(r.line, []typedMove{moveAfterName(player, tokens, length)})
	case hasColon && b.refuseKey(r, key):
	case b.refuseSlip(r, words, numbered || r.bulleted || isStray && b.hasMoved()):
	case brokenYAML().MatchString(r.text) || b.strict && !plainProse().MatchString(r.text) && !roundHeading().MatchString(r.text):
		b.fail(r.line, "%s looks like a part of the record, but cannot be read as one. %s", yamlfile.Quote(r.text), ifComment)
	default:
		b.takeForProse(r)
	}
}

// strayMove reads "Bernd fly 3", which has all of a move but a verb of the game's.
// "Bernd scored 3" and "Break at 9" tell of something else.
func (s *splitter) strayMove(tokens []token) (stray typedMove, found bool) {
	name, length := s.players.at(tokens)
	if length == 0 && len(tokens) > 0 && s.likeName(tokens[0]) && !tokens[0].isOneOf(commentLabels...) {
		name, length = tokens[0].text, 1
	}
	stray = moveAfterName(name, tokens, length)
	if length == 0 || len(stray.move) < 2 || hasKind(stray.move, colon) {
		return stray, false
	}
	verb, values := stray.move[0], wordsOf(stray.move[1:])
	tells := verb.isOneOf(slices.Concat(storyWords, prepositions, commentLabels, tallyWords)...) || s.options.has(verb)
	return stray, plainVerb().MatchString(verb.text) && !tells && len(values) > 0 && s.onlyValues(values)
}

// tellsStory is true of what follows the name in "Anna vs Bernd" or "Anna was late", and
// above the moves of a name that stands alone or among the others.
func (b *body) tellsStory(rest []token) bool {
	words := wordsOf(rest)
	if slices.ContainsFunc(words, func(t token) bool { return b.verb(t) != "" }) {
		return false
	}
	if len(words) == 0 {
		return !b.hasMoved()
	}
	_, another := b.players.at(words)
	return words[0].isOneOf(storyWords...) || another > 0 && !b.hasMoved()
}

func (b *body) hasMoved() bool {
	for i := len(b.entries) - 1; i >= 0; i-- {
		if b.entries[i].Player != "" {
			return true
		}
	}
	return false
}

// refuseKey fails on a row "key: value" whose key may be a slip for one that counts.
func (b *body) refuseKey(r *row, key string) bool {
	known := append(slices.Collect(maps.Keys(headerKeys)), "chance", "expect", "refuse")
	near := spelling.Nearest(key, slices.DeleteFunc(known, func(other string) bool { return other == key }))
	switch {
	case b.strict && (headerKeys[key] != "" || near == "") && !r.bulleted && r.indent == 0:
		b.fail(r.line, "a record cannot hold %s; what is for people only belongs under \"meta\"", yamlfile.Quote(r.text))
	case near != "" && headerKeys[key] == "" && !hasDigit(key) && (b.strict || spelling.OneSlip(key, near)):
		b.fail(r.line, "a record has no key %s; did you mean %q? %s", yamlfile.Quote(key), near, ifComment)
	default:
		return false
	}
	return true
}

// refuseSlip fails on a row that opens with no player, and may be a move all the same.
// listed means that it has a bullet or a number, as moves do.
func (b *body) refuseSlip(r *row, words []token, listed bool) bool {
	_, labelled, hasColon := r.label()
	amongMoves := b.hasMoved()
	// Above the moves, "Carla: wager 9" is doubted and "Doors: 7 pm" is not.
	first, _ := utf8.DecodeRuneInString(labelled)
	likeEntry := amongMoves && (listed || hasColon) || hasColon && (r.bulleted || unicode.IsLower(first))
	switch near := b.mistypedPlayer(words); {
	case near != "":
		b.fail(r.line, "%s starts with no player; did you mean %q? %s", yamlfile.Quote(r.text), near, ifComment)
	case b.verb(words[0]) != "" && (amongMoves || b.fitsVerb(words)):
		b.fail(r.line, `%s names no player; write it as "NAME: MOVE". %s`, yamlfile.Quote(r.text), ifComment)
	case b.holdsMove(words), listed && slices.ContainsFunc(words[1:], b.likeVerbInPhrase), amongMoves && b.namesComponents(words), b.strict && (listed || hasColon),
		likeEntry && len(words) > 1 && b.isValue(words[len(words)-1]):
		b.fail(r.line, `%s may be a move or a part of one, but does not read as "NAME: MOVE". %s`, yamlfile.Quote(r.text), ifComment)
	default:
		return false
	}
	return true
}

// mistypedPlayer finds the player in "Brend plya 9" and in "Berndplay 9".
func (b *body) mistypedPlayer(words []token) string {
	for length := min(len(words), longestName); length > 0; length-- {
		text := joined(words[:length])
		if near := b.players.nearest(text); near != "" && !strings.ContainsAny(text, "'’") {
			return near
		}
	}
	for _, player := range b.seated {
		for length := 1; length <= min(len(words), longestName); length++ {
			rest, found := strings.CutPrefix(keyOf(joined(words[:length])), keyOf(player))
			if found && b.likeVerb(token{word, strings.TrimLeft(rest, "-.=/")}) {
				return player
			}
		}
	}
	return ""
}

// holdsMove looks anywhere in a row for a player before a verb, a named field, or something
// like a verb with its values.
func (b *body) holdsMove(words []token) bool {
	for at, t := range words {
		_, length := b.players.at(words[at:])
		switch {
		case length > 0 && at+length < len(words) && b.likeVerb(words[at+length]),
			strings.Contains(strings.Trim(t.text, "="), "="),
			at <= longestName && (b.hasMoved() || at > 0) && b.likeVerbInPhrase(t) && b.onlyValues(words[at+1:]) && (at+1 < len(words) || at <= 1 || words[at-1].isCapitalised()):
			return true
		}
	}
	return false
}

func (s *splitter) onlyValues(words []token) bool {
	return !slices.ContainsFunc(words, func(t token) bool { return !s.isValue(t) && !s.players.has(t) })
}

// fitsVerb tells "draw spells" from a title such as "Dance night at the club".
func (s *splitter) fitsVerb(words []token) bool {
	return s.onlyValues(words[1:]) || len(words)-1 <= len(s.fields[s.verb(words[0])]) && !words[0].isCapitalised()
}

// tellsOfGame is true of "Anna and Bernd play GAME", where the game follows the verb.
func (v *vocabulary) tellsOfGame(tokens []token) bool {
	verb := slices.IndexFunc(tokens, func(t token) bool { return v.verb(t) != "" })
	if verb < 0 || verb+1 == len(tokens) || tokens[verb+1].kind != word || v.isValue(tokens[verb+1]) {
		return false
	}
	rest := lettersOf(joined(tokens[verb+1:])) + " "
	return strings.HasPrefix(rest, lettersOf(v.Title)+" ") || strings.HasPrefix(rest, lettersOf(v.ID)+" ")
}

func (b *body) takeForProse(r *row) {
	text := "# " + strings.Join(strings.Fields(r.text), " ")
	switch {
	case roundHeading().MatchString(r.text):
		b.headings, b.pending = append(b.headings, r), append(b.pending, text)
	case len(b.entries) == 0:
		b.title = append(b.title, text)
		b.note(r.line, "line %d was taken for a title: %s", r.line, yamlfile.Quote(r.text))
	default:
		b.pending = append(b.pending, text)
		b.note(r.line, "line %d was taken for a comment: %s", r.line, yamlfile.Quote(r.text))
	}
}
