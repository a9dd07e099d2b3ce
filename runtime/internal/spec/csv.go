package spec

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// sheet is a CSV file that is being read as a list of components.
type sheet struct {
	library   *Library
	file      *file
	separator rune
	columns   []string // the header's keys; "" for an empty column
}

// row is a record of a CSV file that is not empty.
type row struct {
	line  int
	cells []string
}

var separatorLine = regexp.MustCompile(`^"?(?i:sep)=([,;|\t])"?[,;\t]*\n`)

// readCSV gives a sheet's rows as a YAML list would hold them.
func (l *Library) readCSV(f *file) *node {
	l.read(f)
	data, err := yamlfile.Text(f.Shown, f.Data)
	check(err)
	text, separators := string(data), ",;\t|"
	if declared := separatorLine.FindStringSubmatch(text); declared != nil {
		text, separators = "\n"+text[len(declared[0]):], declared[1]
	}
	s := sheet{library: l, file: f}
	header := s.findHeader(text, separators)
	s.readHeader(header)
	list := &node{kind: listNode, pos: s.pos(header.line), home: f}
	err = eachRow(text, s.separator, header.line, func(r row) bool {
		// A header may be repeated, as on each printed page.
		if !slices.Equal(r.cells, header.cells) {
			list.items = append(list.items, s.line(r))
		}
		return true
	})
	if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
		fail(s.pos(syntax.StartLine), `a quote is out of place or never closed; put a cell that holds one in quotes, and write it twice: "a ""b"" c"`)
	}
	checkForTotal(list.items)
	return list
}

var totalWords = []string{"total", "totals", "sum", "summe", "gesamt", "totale", "totaal"}

// checkForTotal refuses a last row that adds up the others, which would
// otherwise double the deck.
func checkForTotal(lines []*node) {
	if len(lines) < 3 {
		return
	}
	last := lines[len(lines)-1]
	if !slices.Contains(totalWords, last.get("id").text) || last.has("name") {
		return
	}
	for _, m := range last.members {
		sum := 0.0
		for _, line := range lines[:len(lines)-1] {
			number, _ := plainValue(line.get(m.key).scalarText()).(float64)
			sum += number
		}
		if m.value.value() == sum {
			fail(last.pos, "this row looks like a total; delete it, or give it a name if it is a component")
		}
	}
}

func (s *sheet) pos(line int) problem.Pos { return problem.Pos{File: s.file.Shown, Line: line} }

// eachRow visits the rows after the first skip lines, until visit says no.
func eachRow(text string, separator rune, skip int, visit func(row) bool) error {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
			// A title may hold anything.
			if skip == 0 || syntax.StartLine < skip {
				continue
			}
			return err
		}
		line, _ := reader.FieldPos(0)
		if line > skip && !blank(cells...) && !visit(row{line, cells}) {
			return nil
		}
	}
}

func blank(cells ...string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

// findHeader finds the first row that has the cell "id" under any separator,
// and so the separator too.
func (s *sheet) findHeader(text, separators string) row {
	var header row
	for _, separator := range separators {
		_ = eachRow(text, separator, 0, func(r row) bool {
			found := slices.ContainsFunc(r.cells, func(cell string) bool { return columnKey(cell) == "id" })
			if found && (header.line == 0 || r.line < header.line) {
				header, s.separator = r, separator
			}
			return !found
		})
	}
	if header.line == 0 {
		fail(s.pos(1), `no row has a cell "id"; the header names the keys, such as id, name, copies`)
	}
	return header
}

func columnKey(cell string) string {
	cell = strings.TrimSpace(cell)
	if text, guarded := unguard(cell); guarded {
		cell = text
	}
	return strings.ToLower(strings.Join(strings.Fields(cell), "-"))
}

func (s *sheet) readHeader(header row) {
	seen := map[string]bool{}
	for _, cell := range header.cells {
		key := columnKey(cell)
		if key != "" && seen[spelling.Fold(key)] {
			fail(s.pos(header.line), "two columns are called %q", key)
		}
		seen[spelling.Fold(key)] = true
		s.columns = append(s.columns, key)
	}
}

func (s *sheet) line(r row) *node {
	line := &node{kind: mapNode, pos: s.pos(r.line), home: s.file}
	for i, cell := range r.cells {
		if blank(cell) {
			continue
		}
		if i >= len(s.columns) || s.columns[i] == "" {
			fail(line.pos, "%s is in column %s, which has no header; name the column, or put a text that holds %q in quotes",
				yamlfile.Quote(cell), strings.ToUpper(columnName(i)), s.separator)
		}
		value := s.cell(line.pos, s.columns[i], cell)
		value.key = s.columns[i]
		line.members = append(line.members, member{s.columns[i], line.pos, value})
	}
	if !line.has("id") {
		fail(line.pos, "this row has no id; give it one, or delete it if it is a note or a total")
	}
	return line
}
