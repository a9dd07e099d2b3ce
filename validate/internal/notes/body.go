package notes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// body is one pass over all the rows that the header left.
type body struct {
	*section
	splitter
	// seated holds the players in order. It is nil in a pass that looks for them.
	seated []string
	// nameUses lists each name that made a move, in such a pass.
	nameUses []nameUse

	entries []record.Entry
	sheet   *sheet
	// speaker has a row of their own above their moves.
	speaker string
	// wins are the rows such as "Anna wins" since the last move.
	wins []*row
	// maybeProse holds the entries that may be prose, and sharedRows the rows of a sheet on which
	// several players move, as ranges of entries.
	maybeProse []int
	sharedRows [][2]int

	// title and pending are comments for the top of the record, and for the next entry.
	title, pending []string
	headings       []*row
	reworded       []remark
	ownRemarks     []remark
	shortNames     names
	err            error
}

// nameUse is a place where the notes use what may be a player's name.
type nameUse struct {
	name     string
	line     int
	hasColon bool
	// inColumn means that it heads a column, which is no move.
	inColumn, withinRow bool
	// lacksVerb means that the word after it is none of the game's verbs.
	lacksVerb bool
}

func (s *section) newBody(players []string) *body {
	// Each pass marks the rows that it takes, so it has its own.
	own := *s
	own.rows = slices.Clone(s.rows)
	b := &body{section: &own, splitter: splitter{s.words, names{}, players == nil}, seated: players, shortNames: names{}}
	for _, name := range players {
		// A seat that was only filled has no name in the notes.
		if s.seating == byList || s.seating == byColour || slices.Contains(s.named, name) {
			b.players.add(name)
		}
	}
	return b
}

func (b *body) fail(line int, format string, args ...any) {
	if b.err == nil {
		b.err = b.errorAt(line, format, args...)
	}
}

func (b *body) note(line int, format string, args ...any) {
	b.ownRemarks = append(b.ownRemarks, remark{line, fmt.Sprintf(format, args...)})
}

func (b *body) read() {
	for i := range b.rows {
		if b.err != nil && b.seated != nil {
			return
		}
		if !b.rows[i].isEmpty() && !b.readInSheet(i) {
			b.readRow(i)
		}
	}
}

func (b *body) readRow(i int) {
	r := &b.rows[i]
	if r.heading {
		b.takeForProse(r)
		return
	}
	tokens := b.tokens(withoutBraces(r.text))
	number, start := leadingNumber(tokens), b.afterCounters(tokens)
	tokens = tokens[start:]
	if b.readEntry(i, r.text) || start > 0 && b.readEntry(i, fromWord(r.text, tokens)) {
		return
	}
	first, named := b.leadingName(tokens)
	switch {
	case len(b.entries) == 0 && b.tellsOfGame(tokens):
		b.takeForProse(r)
	case b.readSpeaker(i, tokens):
	case named && len(first.move) > 0 && b.verb(first.move[0]) == "" && claimsWin(joined(tokens)):
		b.readProse(r, tokens, false) // "Anna wins 3:1" is no move in a game of one verb
	case named:
		b.speaker = ""
		b.addMoves(r.line, b.withoutNumbering(b.split(first), number))
	case b.speaker != "" && len(tokens) > 0 && b.likeVerb(tokens[0]):
		b.addMoves(r.line, b.split(typedMove{name: b.speaker, move: tokens}))
	default:
		b.readProse(r, tokens, start > 0)
	}
}

// withoutBraces reads YAML's `{Anna: play 4}`.
func withoutBraces(text string) string {
	if strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}") {
		return text[1 : len(text)-1]
	}
	return text
}

// fromWord is the end of a text, from the first of its remaining tokens on.
func fromWord(text string, tokens []token) string {
	if len(tokens) == 0 {
		return ""
	}
	return text[max(0, strings.Index(text, tokens[0].text)):]
}

// readEntry reads chance, expect and the like, if that is what a text of the row at i is.
func (b *body) readEntry(i int, text string) bool {
	r := &b.rows[i]
	yaml, found := entryAsYAML(text)
	key, value := r.headerKey()
	if !found && key != "moves" {
		return false
	}
	gathered := snippetWithPlayers(r.line, b.seated)
	isMeta := strings.HasPrefix(yaml, "meta:")
	switch {
	case key == "moves":
		gathered.append(b.continued(i, "moves: "+value))
	case isMeta:
		gathered.append(b.continued(i, yaml))
	default:
		gathered.add(r.line, "moves:")
		gathered.append(b.continued(i, "- "+yaml))
	}
	if b.seated == nil {
		return true
	}
	rec, err := gathered.parse(b.file)
	switch {
	case err != nil:
		b.err = err
	case isMeta && (len(b.entries) == 0 || r.bulleted):
		b.fail(r.line, `"meta" belongs to an entry; write it below one, with no "- " of its own`)
	case isMeta:
		b.entries[len(b.entries)-1].Meta = rec.Meta
	default:
		for _, e := range rec.Entries {
			b.add(e)
		}
	}
	return true
}

// readSpeaker reads a name that stands alone above that player's moves.
func (b *body) readSpeaker(i int, tokens []token) bool {
	name := tokens
	if len(name) > 0 && name[len(name)-1].kind == colon {
		name = name[:len(name)-1]
	}
	_, known := b.players.at(name)
	if len(name) == 0 || known < len(name) && (b.seated != nil || len(name) == len(tokens) || len(wordsOf(name)) < len(name)) {
		return false
	}
	below := b.nextRow(i)
	if below == len(b.rows) {
		return false
	}
	next := b.tokens(b.rows[below].text)
	next = next[b.afterCounters(next):]
	if _, named := b.leadingName(next); named || len(next) == 0 || !b.likeVerb(next[0]) {
		return false
	}
	b.speaker = joined(name)
	return true
}

// nextRow is the index of the next row that holds anything, or len(b.rows).
func (b *body) nextRow(i int) int {
	i++
	for i < len(b.rows) && b.rows[i].isEmpty() {
		i++
	}
	return i
}

func leadingNumber(tokens []token) int {
	if len(tokens) == 0 {
		return 0
	}
	number, _ := strconv.Atoi(strings.TrimRight(tokens[0].text, ".)"))
	return number
}

// withoutNumbering drops the "2." from "1. Anna mark a1 2. Bernd mark b2", but not
// from "1. Anna bid 2. Bernd bid 3", where the move needs it.
func (b *body) withoutNumbering(moves []typedMove, number int) []typedMove {
	for i := 0; number > 0 && i < len(moves)-1; i++ {
		move, next := moves[i].move, strconv.Itoa(number+1)
		last := len(move) - 1
		if last > 0 && (move[last].text == next+"." || move[last].text == next+")") && (last > 1 || len(b.fields[b.verb(move[0])]) == 0) {
			moves[i].move, number = move[:last], number+1
		}
	}
	return moves
}

// addMoves makes an entry of each move, or while the players are looked for notes its name.
func (b *body) addMoves(line int, moves []typedMove) {
	var name string
	for i, move := range moves {
		if move.name != "" {
			name = move.name
		}
		if b.seated == nil {
			b.nameUses = append(b.nameUses, nameUse{name: name, line: line, hasColon: move.hasColon || b.speaker != "", withinRow: i > 0})
			b.entries = append(b.entries, record.Entry{})
			continue
		}
		w := b.wording(move.move)
		e := moveEntry(line, b.player(line, name), w.text)
		if w.reworded {
			b.reworded = append(b.reworded, remark{line, fmt.Sprintf("%s as %s", yamlfile.Quote(joined(move.move)), yamlfile.Quote(w.text))})
		}
		for _, t := range move.between {
			if t.kind == aside || t.kind == comment {
				w.asides = append(w.asides, t.text)
			}
		}
		b.add(e)
		b.addAsides(line, w.asides...)
	}
}

func (b *body) add(e record.Entry) {
	if e.Kind == record.Play {
		for _, r := range b.wins {
			b.takeForProse(r)
		}
		b.wins = nil
	}
	if b.pending != nil {
		e.Comments, b.pending = &record.Comments{Above: strings.Join(b.pending, "\n")}, nil
	}
	b.entries = append(b.entries, e)
}

// addAsides keeps comments beside the last entry.
func (b *body) addAsides(line int, asides ...string) {
	for _, text := range asides {
		if text == "" {
			continue
		}
		b.note(line, "on line %d, %s was taken for a comment", line, yamlfile.Quote(text))
		if len(b.entries) == 0 || b.entries[len(b.entries)-1].Line != line {
			b.pending = append(b.pending, "# "+text)
			continue
		}
		last := &b.entries[len(b.entries)-1]
		if last.Comments == nil {
			last.Comments = &record.Comments{}
		}
		last.Comments.Beside = strings.TrimSpace(last.Comments.Beside + " # " + text)
	}
}

// player gives the listed spelling of a name, or of an initial or a first name that only
// one player has.
func (b *body) player(line int, name string) string {
	if player := b.players[keyOf(name)]; player != "" {
		return player
	}
	if player := b.playerCalled(name); player != "" {
		if b.shortNames[keyOf(name)] == "" {
			b.shortNames.add(name)
			b.note(line, "%s was taken for %s", yamlfile.Quote(name), player)
		}
		return player
	}
	if hint := spelling.Hint(name, b.seated); hint != "" {
		b.fail(line, "%s is not a player%s", yamlfile.Quote(name), hint)
	}
	b.fail(line, "%s is not a player; the players are %s. %s", yamlfile.Quote(name), phrase.Join(b.seated), ifComment)
	return ""
}

func (b *body) playerCalled(short string) (found string) {
	key := keyOf(short)
	for _, player := range b.seated {
		full := keyOf(player)
		if strings.HasPrefix(full, key+"-") || len([]rune(key)) == 1 && strings.HasPrefix(full, key) {
			if found != "" {
				return ""
			}
			found = player
		}
	}
	return found
}

func (b *body) comments() map[string]record.Comments {
	return map[string]record.Comments{"": {Above: strings.Join(b.title, "\n"), Below: strings.Join(b.pending, "\n")}}
}

// allRemarks gives one remark for all the headings of rounds, and one for all rewording.
func (b *body) allRemarks() []remark {
	remarks := b.ownRemarks
	var lines []string
	for _, r := range b.headings {
		lines = append(lines, strconv.Itoa(r.line))
	}
	if len(lines) == 1 {
		remarks = append(remarks, remark{b.headings[0].line, fmt.Sprintf("line %s was taken for a heading: %s", lines[0], yamlfile.Quote(b.headings[0].text))})
	} else if len(lines) > 1 {
		remarks = append(remarks, remark{b.headings[0].line, fmt.Sprintf("lines %s were taken for headings, such as %s", phrase.Join(lines), yamlfile.Quote(b.headings[0].text))})
	}
	if len(b.reworded) > 0 {
		first := b.reworded[0]
		first.text = fmt.Sprintf("line %d was read with %s", first.line, first.text)
		if len(b.reworded) > 1 {
			first.text += fmt.Sprintf(", and %d more in such ways; fmt shows them all", len(b.reworded)-1)
		}
		remarks = append(remarks, first)
	}
	return remarks
}
