package notes

import (
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// section reads one game.
type section struct {
	*file
	rows []row
	game naming
	// strict is for what was meant as YAML, where an unknown key or item is a mistake.
	strict bool
	// isLiteral is for a trial, in which all that reads like a move is one.
	isLiteral bool
	// before is the game before this one in the file, or nil.
	before *record.Record

	rec     *record.Record
	words   *vocabulary
	header  header
	remarks []remark
	seating seating
	// named holds the players who were taken from the lines, in the order of their first moves.
	named []string
}

// remark says how some of the notes were read.
type remark struct {
	line int
	text string
}

func (s *section) remark(line int, format string, args ...any) {
	s.remarks = append(s.remarks, remark{line, fmt.Sprintf(format, args...)})
}

func (s *section) firstRow() *row {
	if i := slices.IndexFunc(s.rows, func(r row) bool { return r.text != "" }); i >= 0 {
		return &s.rows[i]
	}
	return &row{line: 1}
}

// read turns the section into a record.
func (s *section) read() (found typedOutcome) {
	if s.game.id == "" {
		found.err = s.errorAt(s.firstRow().line, `the notes name no game; add a line "Game: NAME", or give --game`)
		return found
	}
	if words := s.wordsOfGame(s.game.id); words != nil {
		s.words = words
		found.hasMoves = slices.ContainsFunc(s.rows, func(r row) bool { return words.looksLikeMoves(&r) })
	}
	body, err := s.readRows()
	if err == nil && len(body.entries) == 0 {
		found.hasMoves = false
		found.err = s.errorAt(s.rec.Line, `no move was found; write each as "NAME: MOVE", with one of the verbs of %s`, s.words.Title)
		return found
	}
	found.isAboutContent = err == nil || isAboutPlayers(err)
	if err == nil {
		found.hasMoves = true
		err = s.settle(body)
	}
	found.err = err
	if err == nil {
		found.rec = s.rec
		s.writeRemarks(body)
	}
	return found
}

func (s *section) readRows() (*body, error) {
	unread := slices.Clone(s.rows)
	if err := s.readHeader(); err != nil {
		return nil, err
	}
	if !s.strict && !s.isLiteral {
		s.markTitles(unread)
	}
	players := s.rec.Players
	if len(players) == 0 {
		var err error
		players, err = s.findPlayers()
		if err != nil {
			return nil, err
		}
	}
	b := s.newBody(players)
	b.read()
	if b.err != nil {
		return nil, b.err
	}
	s.rec.Entries = b.entries
	return b, s.readResult(b)
}

func (s *section) writeRemarks(b *body) {
	moves := 0
	for _, entry := range s.rec.Entries {
		if entry.Kind == record.Play {
			moves++
		}
	}
	unit := "moves"
	if moves == 1 {
		unit = "move"
	}
	s.rec.Remarks = []string{fmt.Sprintf("read as typed notes of %s, with %d %s", s.words.Title, moves, unit)}
	remarks := slices.Concat(s.remarks, b.allRemarks())
	sorting.Stable(remarks, func(a, b remark) int { return a.line - b.line })
	for _, remark := range remarks {
		s.rec.Remarks = append(s.rec.Remarks, remark.text)
	}
}
