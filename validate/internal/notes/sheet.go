package notes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// readInSheet reads the row at i if it heads a sheet or belongs to one.
func (b *body) readInSheet(i int) bool {
	r := &b.rows[i]
	if s, found := r.labelledColumns(); found {
		b.findValueColumns(s)
		b.sheet = s
		return true
	}
	if b.sheet == nil || b.repeatsHeader(r) {
		s, found := b.playerColumns(i)
		if found {
			b.sheet = s
			b.seatColumns(r.line)
		}
		return found || b.sheet != nil
	}
	cells := b.sheet.cellsOf(r)
	if r.heading && (len(cells) < 2 || strings.HasPrefix(r.raw, "# ")) || b.liesOutside(r, cells) {
		return false
	}
	before := len(b.entries)
	if slices.Contains(b.sheet.roles, ofPlayers) {
		b.readMoveRow(i, cells)
	} else {
		b.readPlayerCells(i, cells)
	}
	b.readOtherCells(i, cells)
	if b.seated != nil && len(byPlayer(b.entries[before:])) > 1 {
		b.sharedRows = append(b.sharedRows, [2]int{before, len(b.entries)})
	}
	return true
}

// repeatsHeader is true of a row with the sheet's players again, in any order.
func (b *body) repeatsHeader(r *row) bool {
	cells := b.sheet.cellsOf(r)
	for _, column := range b.sheet.columns(ofPlayer) {
		if !slices.Contains(cells, b.sheet.labels[column]) {
			return false
		}
	}
	return slices.Contains(b.sheet.roles, ofPlayer) && !slices.ContainsFunc(cells, b.isMoveCell)
}

// liesOutside is true of a row that takes no heed of the columns: a heading, a total, a
// line below the table.
func (b *body) liesOutside(r *row, cells []string) bool {
	first := slices.IndexFunc(cells, func(cell string) bool { return cell != "" })
	if first < 0 {
		return true
	}
	text := cells[first]
	if isEntry(r.text) || claimsWin(r.text) || roundHeading().MatchString(r.text) && !b.goesWithoutVerb(tokenize(text)) {
		return true
	}
	if first >= len(b.sheet.roles) {
		return false
	}
	if slices.Contains(commentLabels, keyOf(strings.TrimRight(text, ":"))) && b.players[keyOf(text)] == "" {
		return !slices.ContainsFunc(cells, b.isMoveCell)
	}
	alone := !slices.ContainsFunc(cells[first+1:], func(cell string) bool { return cell != "" })
	switch b.sheet.roles[first] {
	case ofPlayer:
		return alone && !strings.ContainsRune(r.raw, b.sheet.delimiter) && !b.mayBeMoveCell(text) && !b.isMoveCell(text) && len(b.tokens(text)) > 3
	case ofMoves:
		return alone && !b.mayBeMoveCell(text)
	}
	return alone
}

// findValueColumns knows a column that is named after a field of some verb.
func (b *body) findValueColumns(s *sheet) {
	for _, column := range s.columns(ofComments) {
		for _, fields := range b.fields {
			if slices.ContainsFunc(fields, func(field string) bool { return keyOf(field) == keyOf(s.labels[column]) }) {
				s.roles[column] = ofValues
			}
		}
	}
}

func (b *body) seatColumns(line int) {
	for _, column := range b.sheet.columns(ofPlayer) {
		name := playerOfColumn(b.sheet.labels[column])
		if b.seated == nil {
			b.nameUses = append(b.nameUses, nameUse{name: name, line: line, inColumn: true})
		} else {
			b.player(line, name)
		}
	}
}

// readMoveRow reads a row under the columns Player and Move.
func (b *body) readMoveRow(i int, cells []string) {
	s, line := b.sheet, b.rows[i].line
	var name, move, values string
	for column, cell := range cells {
		role := ofValues
		if column < len(s.roles) {
			role = s.roles[column]
		}
		switch {
		case cell == "":
		case role == ofPlayers:
			name = strings.TrimRight(cell, ": ")
		case role == ofMoves:
			move = cell
		case column >= len(s.roles):
			// A list's commas part cells, if it has no quotes.
			values += string(s.delimiter) + cell
		case role == ofValues && ofValues.has(s.labels[column]):
			values += " " + cell
		case role == ofValues:
			values += " " + keyOf(s.labels[column]) + "=" + b.asOneValue(cell)
		}
	}
	tokens := b.tokens(move + values)
	switch _, named := b.leadingName(tokens); {
	case b.readEntry(i, name+": "+move+values), name == "" && b.readEntry(i, move+values):
	case name == "" && len(tokens) == 0:
	case claimsWin(strings.TrimSpace(name + " " + move)):
		b.wins = append(b.wins, &row{line: line, text: strings.TrimSpace(name + " " + move)})
	case name == "" && !named:
		b.fail(line, "%s names no player", yamlfile.Quote(move+values))
	case len(tokens) == 0 && b.players[keyOf(name)] != "":
		b.note(line, "line %d has no move for %s", line, name)
	case len(tokens) == 0 && b.seated == nil:
	default:
		b.readCell(line, name, tokens)
	}
}

// asOneValue keeps the cell "boost double" from giving two fields.
func (b *body) asOneValue(cell string) string {
	words := wordsOf(b.tokens(cell))
	if !b.namesComponents(words) {
		return cell
	}
	var values []string
	for _, t := range words {
		if strings.Contains(t.text, " ") && !t.isQuoted() {
			values = append(values, strconv.Quote(t.text))
		} else if !t.isOneOf(listWords...) {
			values = append(values, t.text)
		}
	}
	return strings.Join(values, ",")
}

func (b *body) readPlayerCells(i int, cells []string) {
	s, line := b.sheet, b.rows[i].line
	for column, cell := range cells {
		switch {
		case cell == "" || column < len(s.roles) && s.roles[column] != ofPlayer:
		case column >= len(s.roles):
			b.readCommentCell(line, cell)
		case !b.isMoveCell(cell) && b.readEntry(i, cell):
		case !b.isMoveCell(cell) && claimsWin(s.labels[column]+" "+cell):
			b.wins = append(b.wins, &row{line: line, text: playerOfColumn(s.labels[column]) + " " + cell})
		default:
			b.readCell(line, playerOfColumn(s.labels[column]), b.tokens(cell))
		}
	}
}

// readCell reads a player's cell, which may hold several moves, or name a player itself.
func (b *body) readCell(line int, player string, tokens []token) {
	if len(tokens) > 0 && len(wordsOf(tokens)) == 0 {
		b.addAsides(line, joined(tokens))
		return
	}
	first := typedMove{name: player, hasColon: true, move: tokens[nextWord(tokens, 0):]}
	if own, named := b.leadingName(tokens); named && (player == "" || b.players[keyOf(own.name)] != "") {
		first = own
	}
	b.addMoves(line, b.split(first))
}

// readOtherCells accounts for the cells that hold no move.
func (b *body) readOtherCells(i int, cells []string) {
	s, line := b.sheet, b.rows[i].line
	for column, cell := range cells[:min(len(cells), len(s.roles))] {
		switch role := s.roles[column]; {
		case cell == "":
		case role == ofGames && s.game != "" && cell != s.game:
			b.fail(line, `another game begins here, as the column %s has it; put a row "Game 2" above it, and leave that column out`, yamlfile.Quote(s.labels[column]))
		case role == ofGames:
			s.game = cell
		case role == ofCounters && b.afterCounters(tokenize(cell)) == len(tokenize(cell)):
		case role == ofCounters, role == ofComments:
			b.readCommentCell(line, cell)
		}
	}
}

func (b *body) readCommentCell(line int, cell string) {
	tokens := b.tokens(cell)
	if b.opensWithMove(tokens) && b.fitsVerb(wordsOf(tokens)) || b.namesComponents(tokens) {
		b.fail(line, "%s may be a move or a part of one, but stands in no column of moves; move it there, or put it in round brackets", yamlfile.Quote(cell))
	}
	b.addAsides(line, cell)
}
