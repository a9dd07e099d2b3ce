package notes

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lazy"
)

// splitter finds the moves in a row. A move begins with a name and then a verb, and all
// that is not clearly such a beginning stays in the move before it. So a slip in a row
// makes a move illegal, and cannot make one vanish.
type splitter struct {
	*vocabulary
	players names
	// searching means that there may be more players than those.
	searching bool
}

// typedMove is one move as it was typed.
type typedMove struct {
	// name is "" for a move of whoever made the last one.
	name     string
	hasColon bool
	// between holds what stands between the name and the verb, and move the rest.
	between, move []token
}

var (
	counter      = lazy.Regexp(`^[#\[]?\d[\d./–-]*([a-z]|[ap]m|st|nd|rd|th)?[.)\]…]*$`)
	shortCounter = lazy.Regexp(`^([rRtT]\d+[.)]?|[a-z]\)|[IVX]+[.)])$`)
	roundWords   = []string{"round", "turn", "move", "phase", "hand", "trick"}
	roundHeading = lazy.Regexp(`(?i)^((` + strings.Join(roundWords, "|") + `|[rt])\s*#?\d+|moves|\d+)[\pP\s]*$`)
	joiningWords = []string{"and", "then", "&"}
)

// afterCounters is the index after all that only numbers a row: "3.", "Round 2:", "[19:32]".
func (s *splitter) afterCounters(tokens []token) int {
	at := 0
	for at < len(tokens) {
		t, following := tokens[at], nextWord(tokens, at+1)
		verbFollows := following < len(tokens) && s.verb(tokens[following]) != ""
		_, length := s.players.at(tokens[at:])
		switch {
		case length > 1 || length == 1 && (verbFollows || !counter().MatchString(t.text)):
			return at
		case t.kind == aside && !counter().MatchString(t.text), t.kind == comment:
			return at
		case t.kind != word, t.isOneOf(joiningWords...) && !verbFollows, shortCounter().MatchString(t.text) && !verbFollows:
			at++
		case counter().MatchString(t.text), at > 0 && hasDigit(tokens[at-1].text) && t.isOneOf("am", "pm") && !verbFollows:
			at++
		case t.isOneOf(roundWords...) && s.verb(t) == "" && following < len(tokens) && counter().MatchString(tokens[following].text):
			at = following + 1
		case s.namesRound(tokens[at:]):
			at += 3
		default:
			return at
		}
	}
	return at
}

// namesRound is true of "Runde 2: Anna" and "Last round: Anna", but not of "Team 2: play".
func (s *splitter) namesRound(tokens []token) bool {
	return len(tokens) > 3 && tokens[2].kind == colon && s.verb(tokens[0]) == "" && (isNumber(tokens[1].text) || tokens[1].isOneOf(roundWords...)) &&
		s.likeName(tokens[3]) && !s.likeVerb(tokens[3])
}

// leadingName reads the name that opens some tokens, if a move follows it. That is so after
// any name before a verb, and after a player's name with a colon or a mistyped verb.
func (s *splitter) leadingName(tokens []token) (first typedMove, found bool) {
	if player, length := s.players.at(tokens); length > 0 {
		first = moveAfterName(player, tokens, length)
		hasMove := len(first.move) > 0
		if first.hasColon || hasMove && (s.likeVerb(first.move[0]) || s.goesWithoutVerb(first.move) && s.verb(tokens[0]) == "") {
			return first, true
		}
	}
	for length := 1; length <= min(longestName, len(tokens)) && tokens[length-1].kind == word; length++ {
		last := tokens[length-1]
		if strings.Contains(last.text, "=") || length > 2 && isNumber(tokens[length-2].text) {
			break // values, of a move whose verb is past knowing
		}
		first = moveAfterName(unquoted(joined(tokens[:length])), tokens, length)
		// "Mark mark b2" has a name, and "roll, roll" has none.
		if s.verb(last) != "" && !first.hasColon && (!last.isCapitalised() || len(first.between) > 0 && len(s.fields[s.verb(last)]) == 0) || len(first.move) == 0 {
			break
		}
		if _, known := s.players.at(tokens); known > 0 && !first.hasColon && !last.isCapitalised() {
			continue // a sentence about a player
		}
		if _, known := s.players.at(tokens); known == 0 && !first.hasColon && s.tellsWhere(first.move) {
			break
		}
		// A slip for a verb is taken for one after a colon, or where more moves follow. The
		// "name" in "Anna bdi 3 Bernd bid 4" would else swallow a move.
		goesOn := slices.ContainsFunc(first.move[1:min(len(first.move), 2*longestName)], func(t token) bool { return s.verb(t) != "" })
		isSlip := (first.hasColon || goesOn && !s.isNamePart(first.move)) && s.likeVerb(first.move[0])
		if s.verb(first.move[0]) != "" || isSlip || s.namesSoleMove(first) {
			return first, !slices.Contains(commentLabels, keyOf(first.name))
		}
	}
	return typedMove{}, false
}

// tellsWhere is true of the end of "Game played at the club".
func (s *splitter) tellsWhere(tokens []token) bool {
	return len(tokens) > 1 && s.verb(tokens[0]) != "" && strings.HasSuffix(tokens[0].key(), "ed") && tokens[1].isOneOf("at", "on", "in", "by")
}

// isNamePart is true of the "Hall" in "Anna Hall call".
func (s *splitter) isNamePart(tokens []token) bool {
	next := nextWord(tokens, 1)
	return tokens[0].isCapitalised() && next < len(tokens) && s.verb(tokens[next]) != ""
}

// moveAfterName is the move that follows a name, which takes up so many of the tokens.
func moveAfterName(name string, tokens []token, length int) typedMove {
	verb := nextWord(tokens, length)
	between := tokens[length:verb]
	return typedMove{name: name, hasColon: hasKind(between, colon), between: between, move: tokens[verb:]}
}

// goesWithoutVerb is true of "b2" or "4" in a game that has one verb.
func (s *splitter) goesWithoutVerb(move []token) bool {
	return s.soleVerb() != "" && len(move) > 0 && s.isValue(move[0])
}

// namesSoleMove is true of "Anna: b2" while the players are being looked for. Without
// the colon it could as well be "March 4", and "Coins: 30" and "Week: 3" are no moves either.
func (s *splitter) namesSoleMove(first typedMove) bool {
	if key := keyOf(first.name); s.options[key] != "" || slices.Contains(occasionWords, key) {
		return false
	}
	return s.searching && first.hasColon && s.goesWithoutVerb(first.move) && (len(first.move) == 1 || first.move[1].kind == comma || first.move[1].kind == stop)
}

// opensWithMove reports that some tokens are a move without a name. A verb alone and in
// capitals, which would need values, is more likely a name or a column's label.
func (s *splitter) opensWithMove(tokens []token) bool {
	if len(tokens) == 0 {
		return false
	}
	verb := s.verb(tokens[0])
	return verb != "" && (len(s.fields[verb]) == 0 || !tokens[0].isCapitalised() || len(tokens) > 1 && tokens[1].kind == word)
}

// split parts the first move of a row from those that follow it.
func (s *splitter) split(first typedMove) (all []typedMove) {
	for {
		end, next, found := s.nextMove(first.move)
		if !found {
			return append(all, first)
		}
		first.move = first.move[:end]
		all, first = append(all, first), next
	}
}

// nextMove finds where a move ends and another begins.
func (s *splitter) nextMove(tokens []token) (end int, next typedMove, found bool) {
	for at := 1; at < len(tokens); at++ {
		if player, length := s.players.at(tokens[at:]); length > 0 {
			next = moveAfterName(player, tokens, at+length)
			if s.begins(next, boundaryBefore(tokens, at)) || s.isComplete(tokens[:at]) && len(next.move) > 0 && s.likeVerb(next.move[0]) {
				return at, next, true
			}
		}
		isVerb := s.verb(tokens[at]) != "" && !s.isNamedLikeVerb(tokens[at:])
		if !isVerb && (tokens[at-1].kind != colon || !s.goesWithoutVerb(tokens[at:])) {
			continue
		}
		if from, to, named := s.nameBefore(tokens, at); named && (isVerb || s.likeName(tokens[from])) {
			return from, moveAfterName(unquoted(joined(tokens[from:to])), tokens, to), true
		}
		boundary := boundaryBefore(tokens, at)
		if isVerb && (boundary == stop || boundary == comma && !s.components.has(tokens[at]) || at == 1 && s.isComplete(tokens[:at])) {
			return at, typedMove{move: tokens[at:]}, true
		}
	}
	return 0, typedMove{}, false
}

// isNamedLikeVerb is true of the first word in "Mark: mark b2".
func (s *splitter) isNamedLikeVerb(tokens []token) bool {
	next := nextWord(tokens, 1)
	return tokens[0].isCapitalised() && len(s.fields[s.verb(tokens[0])]) > 0 && next < len(tokens) &&
		s.verb(tokens[next]) != "" && !s.components.has(tokens[next])
}

// isComplete reports that a move has a word for each of its verb's fields.
func (s *splitter) isComplete(move []token) bool {
	verb := s.verb(move[0])
	return verb != "" && len(move) > len(s.fields[verb])
}

// boundaryBefore is stop or comma if a move may end before an index, and else word.
func boundaryBefore(tokens []token, at int) kind {
	switch last := tokens[at-1]; {
	case last.kind == comma, last.isOneOf(joiningWords...):
		return comma
	case last.kind == word && !last.endsSentence(), last.kind == colon:
		return word
	}
	return stop
}

// begins tells a player who moves from one who is a value, as in "hint Bernd gold".
func (s *splitter) begins(next typedMove, boundary kind) bool {
	switch {
	case next.hasColon && boundary != word:
		return true
	case len(next.move) == 0 || len(next.between) > 0 && !next.hasColon && boundary == word:
		return false
	case s.verb(next.move[0]) != "":
		return next.hasColon || boundary != word || !s.components.has(next.move[0])
	}
	return s.likeVerb(next.move[0]) && (next.hasColon || boundary != word) || s.goesWithoutVerb(next.move) && s.verb(token{word, next.name}) == ""
}

// nameBefore finds a name that is no known player's before the verb at an index.
func (s *splitter) nameBefore(tokens []token, verb int) (from, to int, found bool) {
	to = verb
	for to > 1 && tokens[to-1].kind != word {
		to--
	}
	hasColon := hasKind(tokens[to:verb], colon)
	if to == 1 || !hasColon && (s.components.has(tokens[verb]) || boundaryBefore(tokens, to) != word) {
		return 0, 0, false
	}
	from = to - 1
	for from > 1 && to-from < longestName && boundaryBefore(tokens, from) == word && tokens[from-1].kind == word {
		from--
	}
	// After a boundary the name is all that stands there, but for the end of a list.
	if boundary := boundaryBefore(tokens, from); boundary != word {
		for boundary == comma && from < to && s.isValue(tokens[from]) && (from < to-1 || !hasColon && !tokens[from].isCapitalised() || !hasColon && s.components.has(tokens[from])) {
			from++
		}
		return from, to, from < to && (hasColon || to == verb || !s.isValue(tokens[from]))
	}
	// With none, it is the words in capitals, or else one word that the move can spare.
	firstSpare := 2
	if len(s.fields[s.verb(tokens[0])]) == 0 {
		firstSpare = 1
	}
	from = to - 1
	for from > firstSpare && s.opensName(tokens[from-1:to]) {
		from--
	}
	if hasColon || to < verb || s.players.has(tokens[from]) {
		return from, to, hasColon
	}
	return from, to, s.likeName(tokens[from]) || from >= firstSpare && !s.isValue(tokens[from])
}

// opensName reports that the first of some words is a part of the name that the others end.
// It is not in "scry Bernd Bernd pass", where it is a value.
func (s *splitter) opensName(words []token) bool {
	first, second := words[0], words[1]
	return len(words) <= longestName && s.likeName(first) && !s.players.has(first) && first.key() != words[len(words)-1].key() &&
		(s.likeName(second) || isNumber(second.text))
}

func (s *splitter) likeName(t token) bool {
	return t.kind == word && t.isCapitalised() && !s.components.has(t) && !strings.ContainsAny(strings.TrimSuffix(t.text, "."), "=.")
}

// looksLikeMoves is a first guess, made before the players are known.
func (v *vocabulary) looksLikeMoves(r *row) bool {
	if _, isSheetHeader := r.labelledColumns(); r.heading || isSheetHeader {
		return false
	}
	s := splitter{vocabulary: v, searching: true}
	tokens := v.tokens(r.text)
	tokens = tokens[s.afterCounters(tokens):]
	if v.tellsOfGame(tokens) {
		return false
	}
	_, named := s.leadingName(tokens)
	// "Play 4" is a cell of a sheet, and "Played at the club" is a title.
	return named || s.opensWithMove(tokens) && (!tokens[0].isCapitalised() || len(tokens) == 1 || tokens[1].kind != word || v.isValue(tokens[1]))
}
