package notes

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/lazy"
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
