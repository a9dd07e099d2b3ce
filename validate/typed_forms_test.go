package validate_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/grimoire-engine/grimoire/runtime/record"
)

// page is notes being typed from a record.
type page struct {
	*record.Record
	title string
	// listsPlayers is false where the players are left to be taken from the lines.
	listsPlayers bool
	lines        []string
	// lineOf holds the line of each entry, and then that of the result.
	lineOf []int
}

func (p *page) write(format string, args ...any) {
	p.lines = append(p.lines, fmt.Sprintf(format, args...))
}

// writeEntries writes a line that holds so many entries.
func (p *page) writeEntries(entries int, format string, args ...any) {
	p.write(format, args...)
	p.lineOf = append(p.lineOf, slices.Repeat([]int{len(p.lines)}, entries)...)
}

// header writes each key with a format such as "%s: %s".
func (p *page) header(format string) {
	if len(p.Variants) > 0 {
		p.write(format, "Variants", strings.Join(p.Variants, ", "))
	}
	if p.listsPlayers {
		p.write(format, "Players", strings.Join(p.Players, ", "))
	}
}

func (p *page) result(format, draw string) {
	if p.Result != nil && len(p.Result.Winners) == 0 {
		p.writeEntries(1, "%s", draw)
	} else if p.Result != nil {
		p.writeEntries(1, format, strings.Join(p.Result.Winners, " and "))
	}
}

// parts gives an entry's key and value.
func parts(e record.Entry) (key, value string) {
	if e.Kind == record.Play {
		return e.Player, e.MoveText()
	}
	_, line, _ := strings.Cut(string((&record.Record{Entries: []record.Entry{e}}).Marshal()), "  - ")
	key, value, _ = strings.Cut(strings.TrimSpace(line), ": ")
	return key, value
}

// spell writes a move with a format, and any other entry as it is.
func spell(format string, e record.Entry) string {
	if e.Kind != record.Play {
		format = "%s: %s"
	}
	key, value := parts(e)
	return fmt.Sprintf(format, key, value)
}

// rounds groups moves that follow one another in seat order.
func (p *page) rounds() (rounds [][]record.Entry) {
	seat := func(e record.Entry) int { return slices.Index(p.Players, e.Player) }
	for i, e := range p.Entries {
		if i == 0 || e.Kind != record.Play || p.Entries[i-1].Kind != record.Play || seat(e) <= seat(p.Entries[i-1]) {
			rounds = append(rounds, nil)
		}
		rounds[len(rounds)-1] = append(rounds[len(rounds)-1], e)
	}
	return rounds
}

func (p *page) eachOnALine(bullet, format string) {
	for i, e := range p.Entries {
		p.writeEntries(1, "%s%s", strings.ReplaceAll(bullet, "N", fmt.Sprint(i+1)), spell(format, e))
	}
}

func (p *page) roundsOnLines(number, format, between string) {
	for i, round := range p.rounds() {
		var moves []string
		for _, e := range round {
			moves = append(moves, spell(format, e))
		}
		p.writeEntries(len(round), number+"%s", i+1, strings.Join(moves, between))
	}
}

// playerCells gives a round as a row with a number, and a cell for each player.
func (p *page) playerCells(number int, round []record.Entry) []string {
	cells := make([]string, 1+len(p.Players))
	cells[0] = fmt.Sprint(number)
	for _, e := range round {
		if e.Kind == record.Play {
			cells[1+slices.Index(p.Players, e.Player)] = e.MoveText()
		} else {
			cells[1] = spell("", e)
		}
	}
	return cells
}

func csvRow(delimiter rune, cells ...string) string {
	var out bytes.Buffer
	writer := csv.NewWriter(&out)
	writer.Comma = delimiter
	_ = writer.WriteAll([][]string{cells})
	return strings.TrimSuffix(out.String(), "\n")
}

func (p *page) columnSheet(delimiter rune) {
	pad := strings.Repeat(string(delimiter), len(p.Players))
	p.write("%s%s", p.title, pad)
	p.header("%s" + string(delimiter) + `"%s"`)
	p.write("%s", pad)
	p.write("%s", csvRow(delimiter, append([]string{"Turn"}, p.Players...)...))
	for i, round := range p.rounds() {
		p.writeEntries(len(round), "%s", csvRow(delimiter, p.playerCells(i+1, round)...))
	}
	p.result("Winner"+string(delimiter)+"%s", "Result"+string(delimiter)+"draw")
}

func (p *page) moveSheet(delimiter rune, labels ...string) {
	p.write("%s", csvRow(delimiter, "Game", p.title))
	p.header("%s" + string(delimiter) + `"%s"`)
	p.write("%s", csvRow(delimiter, labels...))
	for i, e := range p.Entries {
		player, move := parts(e)
		var cells []string
		for _, label := range labels {
			cells = append(cells, map[string]string{"#": fmt.Sprint(i + 1), "Player": player, "Move": move}[label])
		}
		p.writeEntries(1, "%s", csvRow(delimiter, cells...))
	}
	p.result("Result"+string(delimiter)+"%s", "Result"+string(delimiter)+"draw")
}

// form is one way in which people type a game.
type form struct {
	file  string
	write func(p *page)
	// hasColumns means that the players are named once, at the top of their columns.
	hasColumns bool
}

var forms = []form{
	{file: "phone.txt", write: func(p *page) {
		p.write("%s", p.title)
		p.write("Tuesday, 4 March 2025 at 19:30")
		p.header("%s: %s")
		p.write("")
		p.eachOnALine("", "%s %s")
		p.result("%s wins!", "Result: draw")
	}},
	{file: "word.txt", write: func(p *page) {
		p.write("Club night")
		p.write("Game:\t%s", p.title)
		p.header("%s:\t%s")
		p.eachOnALine("N.\t", "%s:\u00A0%s.")
		p.result("Winner: %s.", "Result: a draw.")
		typeset := strings.NewReplacer("=-", "=–", " -", " –", "=_", "=?", ",_", ",?", "[_", "[?", ", _", ", ?")
		for i := range p.lines {
			p.lines[i] = typeset.Replace(p.lines[i])
		}
	}},
	{file: "bullets.txt", write: func(p *page) {
		p.write("%s – club night", strings.ToUpper(p.title))
		p.header("%s: %s")
		p.eachOnALine("•\t", "%s – %s")
		p.result("%s won", "Result: tie")
	}},
	{file: "tabs.txt", write: func(p *page) {
		p.write("%s", p.Game)
		p.header("%s\t%s")
		p.eachOnALine("N\t", "%s\t%s")
		p.result("Result\t%s", "Result\tdraw")
	}},
	{file: "rounds.txt", write: func(p *page) {
		p.write("Game: %s", p.title)
		p.header("%s: %s")
		p.roundsOnLines("%d. ", "%s: %s", ", ")
		p.result("Result: %s wins", "Result: draw")
	}},
	{file: "chess.txt", write: func(p *page) {
		p.write("%s", p.title)
		p.header("%s: %s")
		p.roundsOnLines("%d) ", "%s %s", " ")
		p.result("Result: %s", "Result: draw")
	}},
	{file: "semicolons.txt", write: func(p *page) {
		p.write("%s", p.title)
		p.header("%s: %s")
		p.roundsOnLines("Turn %d: ", "%s %s", "; ")
		p.result("Result: %s", "Result: draw")
	}},
	{file: "headings.md", write: func(p *page) {
		p.write("# %s", p.title)
		p.write("")
		p.header("**%s:** %s")
		p.write("")
		p.write("---")
		for i, round := range p.rounds() {
			p.write("## Round %d", i+1)
			for _, e := range round {
				p.writeEntries(1, "- %s", spell("**%s**: `%s`", e))
			}
		}
		p.result("**Result:** %s", "**Result:** draw")
	}},
	{file: "table.md", hasColumns: true, write: func(p *page) {
		p.write("# %s", p.title)
		p.header("%s: %s")
		p.write("| # | **%s** |", strings.Join(p.Players, "** | **"))
		p.write("|--:|%s", strings.Repeat("---|", len(p.Players)))
		for i, round := range p.rounds() {
			p.writeEntries(len(round), "| %s |", strings.Join(p.playerCells(i+1, round), " | "))
		}
		p.write("")
		p.result("%s wins", "Result: draw")
	}},
	{file: "columns.csv", hasColumns: true, write: func(p *page) { p.columnSheet(';') }},
	{file: "commas.csv", hasColumns: true, write: func(p *page) { p.columnSheet(',') }},
	{file: "pasted.txt", hasColumns: true, write: func(p *page) { p.columnSheet('\t') }},
	{file: "moves.csv", write: func(p *page) { p.moveSheet(',', "#", "Player", "Move", "Comment") }},
	{file: "-", write: func(p *page) { p.moveSheet(';', "Move", "Player") }},
	{file: "no-dashes.yaml", write: func(p *page) {
		p.write("game: %s", p.Game)
		p.header("%s: [%s]")
		p.write("moves:")
		p.eachOnALine("  ", "%s: %s")
		p.result("result: %s", "result: {winners: []}")
	}},
	{file: "no-colons.yaml", write: func(p *page) {
		p.write("game: %s", p.Game)
		p.header("%s: [%s]")
		p.write("moves:")
		p.eachOnALine("  - ", "%s %s")
		p.result("result: %s", "result: {winners: []}")
	}},
}

// saved gives the page as one of the ways in which programs save text.
func (p *page) saved(way int) []byte {
	text := strings.Join(p.lines, "\n")
	switch way % 4 {
	case 1:
		return []byte(strings.ReplaceAll(text+"\n", "\n", "\r\n"))
	case 2:
		return []byte("\uFEFF" + text + "\n\n")
	case 3:
		data, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(strings.ReplaceAll(text, "\n", "\r\n")))
		return data
	}
	return []byte(text)
}
