package notes

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lazy"
)

// alignedBySpaces stands for the delimiter of columns that are lined up with spaces.
const alignedBySpaces = ' '

// delimiters are tried in this order on a row that may head a sheet.
const delimiters = "|\t;, "

// role says what a column holds.
type role int

const (
	ofComments role = iota
	ofCounters
	ofGames
	ofPlayers // in a sheet with a move a row
	ofMoves
	ofValues // the rest of the move, or one of its fields
	ofPlayer // in a sheet with a column for each player
)

var roles = map[role][]string{
	ofCounters: append([]string{"", "#", "no", "nr", "n", "number", "step", "rounds", "turns", "moves", "move-no", "move-#", "move-number", "time", "date"}, roundWords...),
	ofGames:    {"game", "match"},
	ofPlayers:  {"player", "players", "who", "name", "seat", "colour", "color", "player-name"},
	ofMoves:    {"move", "moves", "action", "play", "verb", "what"},
	ofValues:   {"value", "values", "details", "arguments", "args", "fields"},
}

// sheet is the header of a table.
type sheet struct {
	delimiter rune
	labels    []string
	roles     []role
	// starts holds where each label begins, if the columns are lined up with spaces.
	starts []int
	// game is what the column of games has held so far.
	game string
}

var chunk = lazy.Regexp(`\S+( \S+)*`)

// cells splits a row. With alignedBySpaces it also says where each cell begins.
func (r *row) cells(delimiter rune) (cells []string, starts []int) {
	switch raw := strings.TrimSpace(r.raw); delimiter {
	case alignedBySpaces:
		for _, at := range chunk().FindAllStringIndex(r.raw, -1) {
			cells, starts = append(cells, r.raw[at[0]:at[1]]), append(starts, len([]rune(r.raw[:at[0]])))
		}
	case '|':
		cells = strings.Split(strings.TrimPrefix(raw, "|"), "|")
	default:
		cells = splitCSV(r.raw, delimiter)
	}
	for i, cell := range cells {
		cells[i] = withoutEmphasis(strings.TrimSpace(cell))
		if strings.Trim(cells[i], dashes+".…/") == "" {
			cells[i] = ""
		}
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" && delimiter != alignedBySpaces {
		cells = cells[:len(cells)-1]
	}
	return cells, starts
}

// cellsOf gives a row's cells by column. A row with fewer gaps than the header has each
// cell under the nearest label.
func (s *sheet) cellsOf(r *row) []string {
	cells, starts := r.cells(s.delimiter)
	// The rows' numbers may stand left of the first label.
	if s.delimiter == alignedBySpaces && len(cells) > 1 && starts[0]+len(cells[0]) < s.starts[0] && counter().MatchString(cells[0]) && !ofCounters.has(s.labels[0]) {
		cells, starts = cells[1:], starts[1:]
	}
	if s.delimiter != alignedBySpaces || len(cells) >= len(s.labels) {
		return cells
	}
	placed := make([]string, len(s.labels))
	for i, cell := range cells {
		column := 0
		for column+1 < len(s.starts) && 2*starts[i] > s.starts[column]+s.starts[column+1] {
			column++
		}
		placed[column] = strings.TrimSpace(placed[column] + " " + cell)
	}
	return placed
}

func (r role) has(label string) bool {
	return slices.Contains(roles[r], keyOf(strings.TrimRight(label, ":")))
}

// labelledColumns finds a header with the columns Player and Move, or the like.
func (r *row) labelledColumns() (*sheet, bool) {
	if !mentionsPlayers().MatchString(r.text) {
		return nil, false
	}
	for _, delimiter := range delimiters {
		labels, starts := r.cells(delimiter)
		player, move := slices.IndexFunc(labels, ofPlayers.has), -1
		// Of two, as in "Move, Player, Action", the first only counts.
		for i, label := range labels {
			if ofMoves.has(label) && (move < 0 || ofCounters.has(labels[move])) {
				move = i
			}
		}
		if player < 0 || move < 0 {
			continue
		}
		s := &sheet{delimiter: delimiter, labels: labels, starts: starts, roles: make([]role, len(labels))}
		for i, label := range labels {
			for _, role := range []role{ofCounters, ofGames, ofValues} {
				if role.has(label) {
					s.roles[i] = role
				}
			}
		}
		s.roles[player], s.roles[move] = ofPlayers, ofMoves
		return s, true
	}
	return nil, false
}

var mentionsPlayers = lazy.Regexp(`(?i)\b(` + strings.Join(roles[ofPlayers], "|") + `)\b`)

// sampledRows is how many rows are looked at to tell what a column holds.
const sampledRows = 200

// playerColumns finds a header that has a column for each player: a row that holds no
// move, above one that holds a move with no name.
func (b *body) playerColumns(i int) (*sheet, bool) {
	for _, delimiter := range delimiters {
		labels, starts := b.rows[i].cells(delimiter)
		if len(labels) < 2 || len(labels) > mostNames || slices.ContainsFunc(labels, b.isMoveCell) || slices.ContainsFunc(labels, isEntry) {
			continue
		}
		s := &sheet{delimiter: delimiter, labels: labels, starts: starts, roles: make([]role, len(labels))}
		if b.headsMoves(s, i) {
			b.giveRoles(s, i)
			return s, slices.Contains(s.roles, ofPlayer)
		}
	}
	return nil, false
}

func (b *body) isMoveCell(cell string) bool {
	tokens := b.tokens(cell)
	_, named := b.leadingName(tokens[b.afterCounters(tokens):])
	return named || b.opensWithMove(tokens)
}

// mayBeMoveCell is true also of a mistyped move, and of one that needs no verb.
func (b *body) mayBeMoveCell(cell string) bool {
	tokens := b.tokens(cell)
	return b.opensWithMove(tokens) || len(tokens) == 1 && b.goesWithoutVerb(tokens) ||
		len(tokens) > 0 && b.verb(tokens[0]) == "" && b.likeVerb(tokens[0]) && (len(tokens) > 1 || !tokens[0].isCapitalised())
}

// headsMoves looks for a move under one of the labels. It looks past rows of chance and
// headings, and past numbered rows in which nothing can be made out.
func (b *body) headsMoves(s *sheet, i int) bool {
	counters := slices.IndexFunc(s.labels, func(label string) bool { return label != "" && ofCounters.has(label) })
	if counters < 0 && s.labels[0] == "" && len(s.labels) > 2 && s.delimiter != '\t' {
		counters = 0 // the corner of a sheet is often left empty
	}
	for range sampledRows {
		i = b.nextRow(i)
		if i == len(b.rows) {
			break
		}
		r := &b.rows[i]
		cells, tokens := s.cellsOf(r), b.tokens(r.text)
		tokens = tokens[b.afterCounters(tokens):]
		if counters == 0 && len(cells) > 1 && hasDigit(cells[0]) {
			tokens = b.tokens(strings.Join(cells[1:], "\t"))
		}
		if isEntry(fromWord(r.text, tokens)) || slices.ContainsFunc(cells, isEntry) || roundHeading().MatchString(strings.Trim(r.text, delimiters)) {
			continue
		}
		isNumbered := counters >= 0 && counters < len(cells) && len(cells) > 1 && len(cells) <= len(s.labels) && (cells[counters] == "" || hasDigit(cells[counters]))
		if first, named := b.leadingName(tokens); named && !b.mayBeMoveCell(first.name) {
			// "1;xyz;play 9" is a slip if that column goes on with moves, and else xyz is a player.
			return s.isAllKnown(b) && counters >= 0 || isNumbered && b.holdsMoves(s, i, slices.Index(cells, first.name))
		}
		for column, cell := range cells[:min(len(cells), len(s.labels))] {
			if label := s.labels[column]; b.mayBeMoveCell(cell) && !ofCounters.has(label) && !ofMoves.has(label) || cell != "" && b.players[keyOf(label)] != "" && s.isAllKnown(b) {
				return true
			}
		}
		if !isNumbered {
			return false
		}
	}
	return s.isAllKnown(b)
}

// holdsMoves reports that a column has a move below the row at i.
func (b *body) holdsMoves(s *sheet, i, column int) bool {
	for _, r := range b.rows[i+1 : min(len(b.rows), i+sampledRows)] {
		if cells := s.cellsOf(&r); column >= 0 && column < len(cells) && b.opensWithMove(b.tokens(cells[column])) {
			return true
		}
	}
	return false
}

// isAllKnown reports that a header has two players or more, and else only labels.
func (s *sheet) isAllKnown(b *body) bool {
	players := 0
	for _, label := range s.labels {
		if b.players[keyOf(label)] != "" {
			players++
		} else if !ofCounters.has(label) && !slices.Contains(commentLabels, keyOf(label)) {
			return false
		}
	}
	return players > 1
}

// giveRoles tells the players' columns from the others, by their labels and by what they hold.
func (b *body) giveRoles(s *sheet, header int) {
	moves, filled := make([]int, len(s.labels)), make([]int, len(s.labels))
	for i := header + 1; i < min(len(b.rows), header+sampledRows); i++ {
		cells := s.cellsOf(&b.rows[i])
		for column, cell := range cells[:min(len(cells), len(s.labels))] {
			if b.rows[i].isEmpty() || cell == "" || isEntry(cell) {
				continue
			}
			filled[column]++
			if b.mayBeMoveCell(cell) {
				moves[column]++
			}
		}
	}
	var unsure []int
	for column, label := range s.labels {
		switch {
		case b.players[keyOf(playerOfColumn(label))] != "":
			s.roles[column] = ofPlayer
		case ofCounters.has(label):
			s.roles[column] = ofCounters
		case ofGames.has(label):
			s.roles[column] = ofGames
		case slices.Contains(commentLabels, keyOf(label)):
		case moves[column] > 0:
			s.roles[column] = ofPlayer
		default:
			unsure = append(unsure, column)
		}
	}
	// A column with no move is a player's if a seat must be filled, or if there is a seat and
	// it is empty or lies among the players' columns.
	for _, column := range unsure {
		seats := len(s.columns(ofPlayer))
		if b.seated == nil && (seats < b.MinPlayers || (filled[column] == 0 || slices.Contains(s.roles[column:], ofPlayer)) && seats < b.MaxPlayers) {
			s.roles[column] = ofPlayer
		}
	}
}

// playerOfColumn reads "Anna (red)" and "Anna:".
func playerOfColumn(label string) string {
	if parts := nameAndAside().FindStringSubmatch(label); parts != nil {
		label = parts[1]
	}
	return strings.TrimRight(label, ": ")
}

func (s *sheet) columns(wanted role) (columns []int) {
	for column, role := range s.roles {
		if role == wanted {
			columns = append(columns, column)
		}
	}
	return columns
}
