package notes

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lazy"
)

// occasionWords tell of the meeting at which a game was played.
var occasionWords = []string{
	"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "today", "tonight", "yesterday",
	"night", "evening", "afternoon", "week", "weekend", "club", "league", "tournament", "session", "meeting", "game", "games",
	"match", "rematch", "final", "test", "notes", "birthday", "cup", "season", "we",
}

// smallWords open a phrase, and no move.
var smallWords = []string{"the", "a", "an", "to", "my", "our", "his", "her"}

var (
	pairing = lazy.Regexp(`^\p{Lu}[^:]* (?:(?:plays|played)(?: against| with)?|(?:takes|took) on) (\p{Lu}[\pL'-]*)(?:$|[,.!]| \PN)`)
	year    = lazy.Regexp(`\b20\d\d\b`)
)

// isTitle decides on a row above the moves that may read like one. "Friday: draw night" is
// a title, since it has none of the game's values and Friday is heard of nowhere else.
// "Anna: draw night" stays a move, and an illegal one.
func (v *vocabulary) isTitle(rows []row, i int) bool {
	r := &rows[i]
	s := splitter{vocabulary: v, searching: true}
	tokens := v.tokens(r.text)
	tokens = tokens[s.afterCounters(tokens):]
	if r.bulleted || len(tokens) == 0 || isEntry(r.text) || slices.ContainsFunc(tokens, v.components.has) {
		return false
	}
	if pair := pairing().FindStringSubmatch(r.text); pair != nil && isMentioned(pair[1], rows, i) {
		return true
	}
	first, named := s.leadingName(tokens)
	if !named {
		return v.isPhrase(tokens)
	}
	values := wordsOf(first.move[1:])
	hasValue := len(values) > 0 && v.isValue(values[0]) && !year().MatchString(values[0].text)
	switch {
	case v.verb(first.move[0]) == "" || hasValue && !hasKind(first.between, comma):
		return false
	case isMentioned(first.name, rows, i):
		return gameNumber().MatchString(r.text) && len(values) > 0 && v.isThirdPerson(first.move[0])
	case isSentence(first.name) && !first.hasColon && !isMentioned(tokens[0].text, rows, i), strings.Contains(first.name, " and ") && !first.hasColon:
		return true // "Our first play"
	case len(values) == 0:
		return !first.hasColon && len(v.fields[v.verb(first.move[0])]) > 0 && v.hasColonBelow(rows, i) // "Quick draw"
	}
	return v.namesOccasion(tokens) || slices.Contains([]string{lettersOf(v.Title), lettersOf(v.ID)}, lettersOf(first.name))
}

// isPhrase is true of "Anna: the revenge" and "Season 2 - Anna keeps the title".
func (v *vocabulary) isPhrase(tokens []token) bool {
	words := wordsOf(tokens)
	verb := slices.IndexFunc(words, v.likeVerbInPhrase)
	if verb >= 0 && (verb == 0 || slices.ContainsFunc(words[verb:], v.isValue) || len(v.fields[v.verb(words[verb])]) == 0) {
		return false
	}
	return len(words) > 2 && (words[1].isOneOf(smallWords...) || v.namesOccasion(tokens))
}

func (v *vocabulary) namesOccasion(tokens []token) bool {
	return slices.ContainsFunc(strings.Fields(lettersOf(joined(tokens))), func(text string) bool {
		return slices.Contains(occasionWords, text) && v.verb(token{word, text}) == "" || year().MatchString(text)
	})
}

func (v *vocabulary) isThirdPerson(verb token) bool { return verb.key() == v.verb(verb)+"s" }

// hasColonBelow reports that the next move has a colon after its name.
func (v *vocabulary) hasColonBelow(rows []row, i int) bool {
	below := rows[i+1 : min(len(rows), i+sampledRows)]
	next := slices.IndexFunc(below, func(r row) bool { return v.looksLikeMoves(&r) })
	return next >= 0 && strings.Contains(below[next].text, ":")
}

// isMentioned looks for a name in the rows around the one at i.
func isMentioned(name string, rows []row, i int) bool {
	name = " " + lettersOf(name) + " "
	for j := max(0, i-sampledRows); j < min(len(rows), i+sampledRows); j++ {
		if j != i && strings.Contains(" "+lettersOf(rows[j].text)+" ", name) {
			return true
		}
	}
	return false
}

// markTitles makes headings of the titles that would else be read as the first moves. It
// leaves those that are legal as moves, since a game may have "night" for a value. unread
// holds the rows as they were before the header took its own.
func (s *section) markTitles(unread []row) {
	const mostTitles = 10 // each is played
	var titles []int
	for i := range s.rows[:min(len(s.rows), sampledRows)] {
		r := &s.rows[i]
		if key, _, _ := r.label(); r.isEmpty() || r.heading || headerKeys[key] != "" {
			continue
		}
		if len(titles) < mostTitles && s.words.isTitle(s.rows, i) {
			titles = append(titles, i)
		} else if s.words.looksLikeMoves(r) {
			break
		}
	}
	for _, i := range titles {
		r := &s.rows[i]
		if s.words.looksLikeMoves(r) && s.getsPast(unread, r) {
			return
		}
		r.heading, unread[i].heading = true, true
	}
}

// getsPast reports that the game goes on when a row is taken for a move.
func (s *section) getsPast(rows []row, r *row) bool {
	literal := &section{file: s.file, rows: slices.Clone(rows), game: s.game, before: s.before, isLiteral: true}
	if literal.read().err != nil {
		return false
	}
	played, err := s.try(literal.rec)
	return err == nil && played.reach > r.line
}
