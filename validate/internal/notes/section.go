package notes

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// typedOutcome is an outcome, with what helps to choose between it and YAML's.
type typedOutcome struct {
	outcome
	hasMoves bool
	// isFirm means that the error is in what the notes say, and not in how they are laid out.
	isFirm bool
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

// naming is the row that says which game some notes are of.
type naming struct {
	id       string
	line     int
	strength strength
}

// strength orders the ways of naming a game. Among equals the first wins.
type strength int

const (
	unnamed strength = iota
	byMention
	byDefault // the reader's game, or the one before in the file
	byTitle
	byName // a title with nothing else in it
	byKey
)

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

// wordsOfGame is nil if the game does not load. Reading its header will say why.
func (f *file) wordsOfGame(id string) *vocabulary {
	if words, known := f.vocabularies[id]; known || id == "" {
		return words
	}
	f.vocabularies[id] = nil
	if rules, err := f.LoadBare(&record.Record{Game: id, PlayersImplied: true}); err == nil {
		f.vocabularies[id] = f.newVocabulary(rules)
	}
	return f.vocabularies[id]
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
	_, named := s.opening(tokens)
	// "Play 4" is a cell of a sheet, and "Played at the club" is a title.
	return named || s.opensWithMove(tokens) && (!tokens[0].isCapitalised() || len(tokens) == 1 || tokens[1].kind != word || v.isValue(tokens[1]))
}

// naming says which game a row names. Among moves, a title must hold little else.
func (f *file) naming(r *row, amongMoves bool) naming {
	if key, value := r.headerKey(); key == "game" {
		name := gameName(value)
		if bare := afterName().ReplaceAllString(name, ""); bare != name && f.wordsOfGame(name) == nil && f.wordsOfGame(bare) != nil {
			name, r.heading = bare, true // so that the verdict shows what else the row said
		}
		return naming{name, r.line, byKey}
	}
	text := " " + lettersOf(gameNumber().ReplaceAllString(r.text, "")) + " "
	text = strings.TrimPrefix(text, " game")
	var best naming
	longest := 0
	for _, title := range f.Titles() {
		for _, name := range []string{title.ID, title.Text} {
			name = " " + lettersOf(name) + " "
			found := naming{title.ID, r.line, byMention}
			switch rest, opens := strings.CutPrefix(text, name); {
			case opens && onlyNumbers().MatchString(rest):
				found.strength = byName
			case opens && !amongMoves && (f.Game == "" || !runsOn(r.text, rest)):
				found.strength = byTitle
			}
			if strings.Contains(text, name) && len(name) > 2 && cmp.Or(cmp.Compare(found.strength, best.strength), len(name)-longest) > 0 {
				best, longest = found, len(name)
			}
		}
	}
	return best
}

var (
	onlyNumbers = lazy.Regexp(`^(game |match |rematch )?[\d ]*$`)
	afterName   = lazy.Regexp(`\s*(\(.*\)|[,–—].*| - .*)$`)
)

// runsOn reports that a game's name only begins a phrase, as Bridge does in "Bridge repairs".
func runsOn(title, rest string) bool {
	next, _, _ := strings.Cut(rest, " ")
	before, _, found := strings.Cut(title, " "+next)
	return found && !hasDigit(next) && strings.TrimRightFunc(before, unicode.IsLetter) != before
}

// lettersOf keeps a text's words and numbers, in lower case with a space between them.
func lettersOf(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ")
}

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
	found.isFirm = err == nil || isAboutPlayers(err)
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
