package spec

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// sheet is a CSV file that is being read as a list of components.
type sheet struct {
	library *Library
	file    *file
	game    string
	// declared holds the list's own "keys".
	declared []string
	// ofWorkbook means that the file was made of a workbook's sheet.
	ofWorkbook bool

	separator rune
	columns   []column
	cells     int // that are not blank, so far
}

// A row may take one part in rowShare of the file-size limit, and each cell counts as bytesPerCell.
const rowShare, bytesPerCell = 64, 128

// row is a record of a CSV file that is not empty.
type row struct {
	line  int
	cells []string
}

var separatorLine = regexp.MustCompile(`^"?(?i:sep)=([,;|\t])"?[,;\t]*\n`)

// read gives the rows as a YAML list would hold them.
func (s *sheet) read() *node {
	s.library.read(s.file)
	data, err := yamlfile.Text(s.file.Shown, s.file.Data)
	check(err)
	text, separators := string(data), ",;\t|"
	if declared := separatorLine.FindStringSubmatch(text[:min(len(text), 20_000)]); declared != nil {
		text, separators = "\n"+text[len(declared[0]):], declared[1]
	}
	header := s.findHeader(text, separators)
	s.readHeader(header)
	list := &node{kind: listNode, pos: s.pos(header.line), home: s.file}
	err = s.eachRow(text, s.separator, header.line, func(r row) bool {
		// A header may be repeated, as on each printed page.
		if !slices.Equal(r.cells, header.cells) {
			list.items = append(list.items, s.line(r))
		}
		return true
	})
	if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
		fail(s.pos(syntax.StartLine), `a quote is out of place or never closed; put a cell that holds one in quotes, and write it twice: "a ""b"" c"`)
	}
	check(err)
	checkForTotal(list.items)
	s.noticeLostIcons(list.items)
	return list
}

// noticeLostIcons warns of a sheet that was saved in a code page, as Excel's plain CSV is.
// That writes a question mark for each character that it lacks, and two for most emoji.
func (s *sheet) noticeLostIcons(lines []*node) {
	data := s.file.Data
	isUnicode := bytes.IndexByte(data, 0) >= 0 || utf8.Valid(data) && utf8.RuneCount(data) < len(data)
	lost := slices.DeleteFunc(slices.Clone(lines), func(line *node) bool {
		icon := line.get("look").get("icon").scalarText()
		return icon == "" || strings.Trim(icon, "?") != "" || icon == "?" && (isUnicode || s.ofWorkbook)
	})
	if len(lost) > 0 {
		s.file.Warning = problem.At(lost[0].pos, `the icon of %s is %s, as when Excel saves plain CSV; put the icons back (%d in all), and save as "CSV UTF-8" or .xlsx`,
			lost[0].get("id").text, lost[0].get("look").get("icon").text, len(lost))
	}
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

// rationed ends a reading that goes on for too long. The CSV reader takes 60 bytes for each comma of a row.
type rationed struct {
	*strings.Reader
	left int
}

var errLongRow = errors.New("the row is too long")

func (r *rationed) Read(p []byte) (int, error) {
	if r.left <= 0 {
		return 0, errLongRow
	}
	n, err := r.Reader.Read(p)
	r.left -= n - bytes.Count(p[:n], []byte("\n"))
	return n, err
}

// eachRow visits the rows after the first skip lines, until visit says no.
func (s *sheet) eachRow(text string, separator rune, skip int, visit func(row) bool) error {
	source, limit := &rationed{Reader: strings.NewReader(text)}, s.library.limits.FileSize
	reader := csv.NewReader(source)
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace, reader.ReuseRecord = separator, -1, separator != '\t', true
	for {
		source.left = max(limit/rowShare, 1<<20)
		start := reader.InputOffset()
		cells, err := reader.Read()
		if source.left <= 0 {
			return problem.OverLimit(s.pos(1+strings.Count(text[:start], "\n")), "file-size", limit, "this row takes more than its share of the sheet")
		}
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
		if line > skip && !blank(cells...) && !visit(row{line, slices.Clone(cells)}) {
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
	var tooLong error
	if !strings.Contains(strings.ToLower(text), "id") {
		separators = ""
	}
	for _, separator := range separators {
		tooLong = cmp.Or(tooLong, s.eachRow(text, separator, 0, func(r row) bool {
			if header.line > 0 && r.line >= header.line {
				return false
			}
			found := slices.ContainsFunc(r.cells, func(cell string) bool { return !blank(cell) && columnKey(cell) == "id" })
			if found {
				header, s.separator = r, separator
			}
			return !found
		}))
	}
	if header.line == 0 {
		check(tooLong)
		fail(s.pos(1), `no row has a cell "id"; the header names the keys, such as id, name, copies`)
	}
	return header
}

func (s *sheet) line(r row) *node {
	line := &node{kind: mapNode, pos: s.pos(r.line), home: s.file}
	var nested []func()
	for i, cell := range r.cells {
		if blank(cell) {
			continue
		}
		if i >= len(s.columns) || s.columns[i][0] == "" {
			fail(line.pos, "%s is in column %s, which has no header; name the column, or put a text that holds %q in quotes",
				yamlfile.Quote(cell), strings.ToUpper(columnName(i)), s.separator)
		}
		if s.cells++; s.cells > s.library.limits.FileSize/bytesPerCell {
			check(problem.OverLimit(line.pos, "file-size", s.library.limits.FileSize, "the sheet has too many cells"))
		}
		if s.ofWorkbook {
			cell = strings.ReplaceAll(cell, yamlfile.CellBreak, "\n")
		}
		// The cells of whole keys come first, so that nested ones can add to them.
		if value := s.cell(line.pos, s.columns[i], cell); len(s.columns[i]) == 1 {
			s.columns[i].put(line, value)
		} else {
			nested = append(nested, func() { s.columns[i].put(line, value) })
		}
	}
	for _, put := range nested {
		put()
	}
	if !line.has("id") {
		fail(line.pos, "this row has no id; give it one, or delete it if it is a note or a total")
	}
	return line
}
