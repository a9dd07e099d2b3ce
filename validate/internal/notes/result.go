package notes

import (
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

var (
	// winClaim is "Anna wins" or "Anna won the game by 3", but not "Anna wins the round".
	winClaim   = lazy.Regexp(`(?i)^(?:game over[\pP\s]+)?(.{1,200}?)[\s:]+(?:wins|won|win)(?: the (?:game|match))?(?:[\pP\s]*$|,?\s+(?:by|with|\(?\d).*$)`)
	drawClaim  = lazy.Regexp(`(?i)^(it'?s |it is )?(a )?(draw|drawn|tie|tied|nobody( wins| won)?|no winner|none|½-½|1/2-1/2)[\pP\s]*$`)
	unfinished = lazy.Regexp(`(?i)^(|\?+|-|open|unknown|unfinished|not finished|abandoned|adjourned)[.\s]*$`)
	scoreTail  = lazy.Regexp(`[\s,]+(\(.*\)|\d+\s*[:–-]\s*\d+)$`)
)

// claimsWin reports that a row with no label says how the game ended.
func claimsWin(text string) bool {
	return winClaim().MatchString(text) || drawClaim().MatchString(text) && !strings.EqualFold(strings.Trim(text, ".! "), "none")
}

// readResult takes the row labelled as the result, or else the last "Anna wins" below the moves.
func (s *section) readResult(b *body) error {
	stated := s.header.result
	if last := len(b.wins) - 1; stated == nil && last >= 0 {
		stated, b.wins = b.wins[last], b.wins[:last]
		b.note(stated.line, "line %d was taken for the result: %s", stated.line, yamlfile.Quote(stated.text))
	}
	for _, r := range b.wins {
		b.takeForProse(r)
	}
	if stated != nil {
		s.rec.Result = b.result(stated)
	}
	s.rec.Comments = b.comments()
	return b.err
}

// result is nil for a row that says nothing that can be checked.
func (b *body) result(r *row) *record.Result {
	text, result := withoutComment(r.text), &record.Result{Line: r.line}
	if strings.HasPrefix(text, "{") || strings.Contains(r.text, "\n") {
		gathered := snippetWithPlayers(r.line, b.seated)
		for line := range strings.SplitSeq("result: "+r.text, "\n") {
			gathered.add(r.line, line)
		}
		rec, err := gathered.parse(b.file)
		if err != nil {
			b.err = err
			return nil
		}
		return rec.Result
	}
	if drawClaim().MatchString(text) || text == "[]" {
		return result
	}
	claim := winClaim().FindStringSubmatch(text)
	if claim != nil {
		text = claim[1]
	}
	winners := betweenNames().Split(strings.Trim(scoreTail().ReplaceAllString(text, ""), "[]! "), -1)
	for _, name := range winners {
		if claim == nil && b.players[keyOf(unquoted(name))] == "" && (hasDigit(text) || unfinished().MatchString(text)) {
			b.takeForProse(&row{line: r.line, text: "Result: " + r.text})
			return nil
		}
		result.Winners = append(result.Winners, b.player(r.line, unquoted(name)))
	}
	return result
}
