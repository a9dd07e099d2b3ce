package workbook

import (
	"bytes"
	"encoding/csv"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// bytesPerCell is what a cell counts against the file-size limit, beside its text.
const bytesPerCell = 64

// shown gives a sheet's cells as they are formatted, up to its last row that has any.
func (b *Book) shown(sheet string) (rows [][]string, err error) {
	reader, err := b.file.Rows(sheet)
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	for size, number := 0, 0; reader.Next(); number++ {
		row, err := reader.Columns()
		if err != nil {
			return nil, err
		}
		for _, cell := range row {
			size += bytesPerCell + len(cell)
		}
		if size > b.fileSize || number >= excelize.TotalRows {
			return nil, b.tooLarge("the sheet %s has too many cells", sheet)
		}
		if len(row) > 0 {
			rows = append(append(rows, make([][]string, number-len(rows))...), row)
		}
	}
	return rows, reader.Error()
}

// rows gives what the cells hold: a formula's stored value, and a number whatever its format.
func (b *Book) rows(sheet string) ([][]string, error) {
	rows, err := b.shown(sheet)
	if err != nil {
		return nil, err
	}
	for r, row := range rows {
		for c := range row {
			name, _ := excelize.CoordinatesToCellName(c+1, r+1)
			if row[c], err = b.value(sheet, name, row[c]); errors.Is(err, errNotWorkedOut) {
				return nil, problem.At(problem.Pos{File: b.name + "#" + sheet, Line: r + 1}, "%s %v", name, err)
			} else if err != nil {
				return nil, err
			}
		}
	}
	return rows, nil
}

var errNotWorkedOut = errors.New("has a formula with no stored value; open the workbook in a spreadsheet program, and save it")

var valuelessFormula = lazy.Regexp(`<c r="([A-Z]+\d+)"[^<]*<f[^<]*</f></c>`)

// findValueless tells a text formula that was never worked out from one that gave "", which
// the library reads alike. A spreadsheet program stores an empty value for the second.
func (b *Book) findValueless() {
	b.valueless = map[string]bool{}
	b.file.Pkg.Range(func(_, part any) bool {
		if xml, _ := part.([]byte); bytes.Contains(xml, []byte("</f></c>")) {
			for _, match := range valuelessFormula().FindAllSubmatch(xml, -1) {
				b.valueless[string(match[1])] = true
			}
		}
		return true
	})
}

func (b *Book) value(sheet, cell, shown string) (string, error) {
	kind, err := b.file.GetCellType(sheet, cell)
	if kind == excelize.CellTypeFormula && shown == "" && b.valueless[cell] {
		return "", errNotWorkedOut
	}
	if err != nil || kind != excelize.CellTypeUnset && kind != excelize.CellTypeNumber {
		return shown, err
	}
	raw, err := b.file.GetCellValue(sheet, cell, excelize.Options{RawCellValue: true})
	if err == nil && raw == "" {
		if formula, _ := b.file.GetCellFormula(sheet, cell); formula != "" {
			err = errNotWorkedOut
		}
	}
	number, notNumber := strconv.ParseFloat(raw, 64)
	if err != nil || notNumber != nil || raw != shown && b.isDate(sheet, cell) {
		return shown, err
	}
	// Spreadsheets count in 15 digits, so that 0.1 + 0.2 is 0.3.
	number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
	text := strconv.FormatFloat(number, 'f', -1, 64)
	if _, fraction, _ := strings.Cut(text, "."); len(fraction) == 3 {
		text += "0" // unlike the text 1.200, which may be a German thousand
	}
	return text, nil
}

var literalsOfFormat = lazy.Regexp(`"[^"]*"|\[[^\]]*\]|[\\_*].|(?i:general)`)

// isDate goes by the cell's format, since a date is stored as a number of days.
func (b *Book) isDate(sheet, cell string) bool {
	index, _ := b.file.GetCellStyle(sheet, cell)
	style, err := b.file.GetStyle(index)
	switch {
	case err != nil:
		return false
	case style.CustomNumFmt != nil:
		return strings.ContainsAny(literalsOfFormat().ReplaceAllString(*style.CustomNumFmt, ""), "dmyhsDMYHS")
	}
	id := style.NumFmt
	return 14 <= id && id <= 22 || 27 <= id && id <= 36 || 45 <= id && id <= 47 || 50 <= id && id <= 58
}

// fillMerged gives a cell that is merged over several rows to each of them that has anything.
func (b *Book) fillMerged(sheet string, rows [][]string) error {
	merged, err := b.file.GetMergeCells(sheet, true)
	size := 0
	for _, area := range merged {
		column, top, _ := excelize.CellNameToCoordinates(area.GetStartAxis())
		_, bottom, _ := excelize.CellNameToCoordinates(area.GetEndAxis())
		if top < 1 || top > len(rows) || column > len(rows[top-1]) {
			continue
		}
		for r := top; r < min(bottom, len(rows)); r++ {
			if size += bytesPerCell*column + len(rows[top-1][column-1]); size > b.fileSize {
				return b.tooLarge("the sheet %s has too many merged cells", sheet)
			}
			if len(rows[r]) > 0 {
				rows[r] = append(rows[r], make([]string, max(0, column-len(rows[r])))...)
				rows[r][column-1] = rows[top-1][column-1]
			}
		}
	}
	return err
}

var breaks = strings.NewReplacer("\r\n", yamlfile.CellBreak, "\n", yamlfile.CellBreak, "\r", yamlfile.CellBreak)

// asCSV writes each row on the line of its number.
func asCSV(rows [][]string, separator rune) []byte {
	if !slices.ContainsFunc(rows, func(row []string) bool { return strings.Join(row, "") != "" }) {
		return nil
	}
	var out bytes.Buffer
	writer := csv.NewWriter(&out)
	writer.Comma = separator
	for _, row := range rows {
		for i := range row {
			row[i] = breaks.Replace(row[i])
		}
		_ = writer.Write(row) // a buffer cannot fail
	}
	writer.Flush()
	return out.Bytes()
}
