package workbook

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/grimoire-engine/grimoire/internal/lazy"
)

var (
	figure = lazy.Regexp(`^-?(0|[1-9]\d{0,14})(\.\d+)?(e[-+]\d\d)?$`)
	guard  = lazy.Regexp(`(^|;)'([\s"]*[-=+@＝＋－＠])`)
)

// FromCSV makes a workbook of one table, which opens alike in every language. Its text
// cells never run, so they lose the apostrophes that guard them in CSV.
func FromCSV(table []byte) ([]byte, error) {
	reader := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(table, []byte("\uFEFF"))))
	reader.FieldsPerRecord = -1
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	file := excelize.NewFile()
	defer file.Close()
	sheet := file.GetSheetName(0)
	widths := map[int]int{}
	for r, row := range rows {
		cells := make([]any, len(row))
		for c, text := range row {
			widths[c] = max(widths[c], len(text))
			if number, err := strconv.ParseFloat(text, 64); err == nil && figure().MatchString(text) {
				cells[c] = number
			} else if strings.TrimSpace(text) != "" {
				cells[c] = guard().ReplaceAllString(text, "$1$2")
			}
		}
		if err := file.SetSheetRow(sheet, "A"+strconv.Itoa(r+1), &cells); err != nil {
			return nil, err
		}
	}
	for c := range len(widths) {
		name, _ := excelize.ColumnNumberToName(c + 1)
		_ = file.SetColWidth(sheet, name, name, float64(min(widths[c], 60)+2)) // in range
	}
	out, err := file.WriteToBuffer()
	return out.Bytes(), err
}
