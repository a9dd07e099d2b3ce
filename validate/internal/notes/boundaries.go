package notes

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

var (
	gameNumber = lazy.Regexp(`(?i)^(game|match)\s*[:#]?\s*\d+\b[\pP\s]*`)
	nextGame   = lazy.Regexp(`(?i)^((the )?rematch|(new|next|second|third|fourth|last|\d+(nd|rd|th)) (game|match))\s*($|\pP)`)
	opponents  = lazy.Regexp(`^\p{Lu}[\pL .'-]* (vs?\.?|versus) \p{Lu}[\pL .'-]*$`)
	ruler      = lazy.Regexp(`^\s*(-{3,}|={3,}|\*{3,}|_{3,})\s*$`)
)

// announcesGame is true of "Game 2", "Rematch" and the heading "Anna vs Bernd".
func (r *row) announcesGame() bool {
	return gameNumber().MatchString(r.text) || nextGame().MatchString(r.text) || r.heading && opponents().MatchString(r.text)
}

// partedAtEndings parts games that have only a result or a line such as "---" between
// them. Those may as well end a round, so they count only if the game is over at the first
// of them, or other players move below it.
func (s *section) partedAtEndings() []span {
	whole, pieces := []span{{s.rows, s.game}}, s.pieces()
	if len(pieces) < 2 {
		return whole
	}
	if first := s.readAlone(pieces[0]); first != nil && (first.isOver() || first.sharesNoPlayer(s.readAlone(pieces[1]))) {
		return pieces
	}
	line := s.rows[len(pieces[0].rows)-1].line
	s.remark(line, `the same game was taken to go on below line %d; if another begins there, put "Game 2" above it`, line)
	return whole
}

// pieces cuts the rows below each ending that has moves on both sides.
func (s *section) pieces() (pieces []span) {
	words, game := s.wordsOfGame(s.game.id), s.game
	if words == nil {
		return nil
	}
	start, end, moved := 0, 0, false
	for i := range s.rows {
		switch r := &s.rows[i]; {
		case r.isEnding():
			if moved || end > start && r.text != "" {
				end, moved = i+1, false
			}
		case !moved && words.looksLikeMoves(r):
			if end > start {
				pieces = append(pieces, span{s.rows[start:end], game})
				start, game.strength = end, byDefault
			}
			moved = true
		}
	}
	return append(pieces, span{s.rows[start:], game})
}

func (r *row) isEnding() bool {
	key, _ := r.headerKey()
	return key == "result" || claimsWin(r.text) || ruler().MatchString(r.raw)
}

// readAlone reads some of a section's rows as a game of their own. It is nil if they are none.
func (s *section) readAlone(piece span) *section {
	alone := &section{file: s.file, rows: slices.Clone(piece.rows), game: piece.game, before: s.before}
	if alone.read().err != nil {
		return nil
	}
	return alone
}

func (s *section) isOver() bool {
	played, err := s.try(s.rec)
	return err == nil && played.over
}

// sharesNoPlayer wants two players in each, since one alone may be taking a turn.
func (s *section) sharesNoPlayer(other *section) bool {
	return other != nil && len(s.named) > 1 && len(other.named) > 1 && len(s.named)+len(other.named) > s.words.MaxPlayers &&
		!slices.ContainsFunc(s.named, func(name string) bool { return slices.Contains(other.named, name) })
}

// typed reads each game in a part of a file.
func (f *file) typed(p part, meantAsYAML bool) iter.Seq[typedOutcome] {
	return func(yield func(typedOutcome) bool) {
		rows, err := f.rows(string(p.text), p.offset)
		var spans []span
		if err == nil {
			spans, err = f.sections(rows)
		}
		if err != nil {
			yield(typedOutcome{outcome: outcome{err: err}})
			return
		}
		var before *record.Record
		for _, own := range spans {
			whole := &section{file: f, rows: own.rows, game: own.game, before: before}
			for _, piece := range whole.partedAtEndings() {
				s := &section{file: f, rows: piece.rows, game: piece.game, strict: meantAsYAML, before: before, remarks: whole.remarks}
				found := s.read()
				before = cmp.Or(s.rec, before)
				if !yield(found) {
					return
				}
			}
		}
	}
}

// span is the rows of one game.
type span struct {
	rows []row
	game naming
}

// mostIdleRows may pass without a verb. It bounds the work on a file that is no notes.
const mostIdleRows = 3000

// sections parts a text into games. A new one begins where a game's title, "Game 2" or a
// list of players stands between two moves, and takes the rows back to the last move.
func (f *file) sections(rows []row) (spans []span, err error) {
	game := naming{id: f.Game}
	if f.Game != "" {
		game.strength = byDefault
	}
	// next is the naming of a game that has been announced, and has no move so far.
	var next *naming
	words := f.wordsOfGame(game.id)
	start, end, moved := 0, 0, false
	for i := range rows {
		r := &rows[i]
		if i-end > mostIdleRows {
			return nil, f.errorAt(rows[end].line, "no move was found in the %d lines from here on", mostIdleRows)
		}
		if err := f.ctx.Err(); err != nil {
			return nil, err
		}
		key, _ := r.headerKey()
		hasMoves := key == "" && words != nil && words.looksLikeMoves(r)
		if hasMoves && (!moved || next != nil) && words.isTitle(rows, i) {
			hasMoves = false
		}
		switch {
		case r.text == "":
			if next == nil && strings.HasPrefix(r.raw, "---") {
				end = i
			}
		case hasMoves:
			if next != nil {
				spans = append(spans, span{rows[start:end], game})
				start, game, next = end, *next, nil
			}
			end, moved = i+1, true
		case next == nil && (key == "result" || claimsWin(r.text)):
			end = i + 1
		default:
			named := f.naming(r, moved && next == nil)
			if moved && next == nil && (key == "players" || named.strength >= byTitle || r.announcesGame()) {
				next = &naming{id: game.id, strength: byDefault}
			}
			if current := cmp.Or(next, &game); named.strength > current.strength && (!moved || next != nil) {
				*current, words = named, f.wordsOfGame(named.id)
			}
		}
	}
	if next != nil && next.strength == byKey && game.strength < byKey {
		game = *next // YAML's keys come in any order
	}
	return append(spans, span{rows[start:], game}), nil
}
