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
	"match", "rematch", "final", "test", "notes", "birthday", "we",
}

var pairing = lazy.Regexp(`^\p{Lu}[^:]* (?:(?:plays|played)(?: against| with)?|(?:takes|took) on) (\p{Lu}[\pL'-]*)(?:$|[,.!]| \PN)`)

// isTitle decides on a row above the moves that reads like one. "Friday: draw night" is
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
	if pair := pairing().FindStringSubmatch(r.text); pair != nil {
		return isMentioned(pair[1], rows, i)
	}
	isOccasion := func(t token) bool { return t.isOneOf(occasionWords...) && v.verb(t) == "" }
	first, named := s.opening(tokens)
	if !named {
		// "Anna: third game tonight"
		rest := tokens[slices.IndexFunc(tokens, func(t token) bool { return t.kind == colon })+1:]
		return len(rest) < len(tokens) && slices.ContainsFunc(rest, isOccasion) && !slices.ContainsFunc(rest, v.likeVerb)
	}
	values := wordsOf(first.move[1:])
	if isMentioned(first.name, rows, i) || len(values) == 0 || v.isValue(values[0]) && !hasKind(first.between, comma) {
		return false
	}
	return slices.ContainsFunc(tokens, isOccasion) || slices.Contains([]string{lettersOf(v.Title), lettersOf(v.ID)}, lettersOf(first.name))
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

// markTitles makes headings of the titles that would else be read as the first moves.
func (s *section) markTitles() {
	for i := range s.rows {
		r := &s.rows[i]
		if key, _, _ := r.label(); r.isEmpty() || r.heading || headerKeys[key] != "" {
			continue
		}
		r.heading = s.words.isTitle(s.rows, i)
		if s.words.looksLikeMoves(r) || i > sampledRows {
			return
		}
	}
}
