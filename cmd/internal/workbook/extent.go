package workbook

import (
	"bytes"
	"encoding/xml"
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// bytesPerRow is what a row counts against the file-size limit, even if it is empty.
const bytesPerRow = 16

// checkExtent refuses sheets that reach far beyond their cells. The library makes room for every
// cell up to the last of each row, so a colour in column XFD costs megabytes a row.
func (b *Book) checkExtent() error {
	size := 0
	b.file.Pkg.Range(func(_, part any) bool {
		if text, _ := part.([]byte); bytes.Contains(text, []byte("sheetData")) {
			rows, cells := extentOf(text)
			size += rows*bytesPerRow + cells*bytesPerCell
		}
		return true
	})
	if size > b.fileSize {
		return b.tooLarge("its sheets span too many cells, counting empty ones that have a format; delete the rows and columns that you do not use")
	}
	return nil
}

// extentOf gives the number of a sheet's last row, and the sum of its rows' widths.
func extentOf(sheet []byte) (rows, cells int) {
	decoder := xml.NewDecoder(bytes.NewReader(sheet))
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	for width := 0; ; {
		token, err := decoder.RawToken()
		if err != nil {
			return rows, cells
		}
		tag, _ := token.(xml.StartElement)
		place := ""
		for _, attr := range tag.Attr {
			if attr.Name.Local == "r" {
				place = attr.Value
			}
		}
		switch tag.Name.Local {
		case "row":
			number, _ := strconv.Atoi(place)
			rows, width = max(rows+1, min(number, excelize.TotalRows)), 0
		case "c":
			column, _, _ := excelize.CellNameToCoordinates(place)
			further := max(1, column-width)
			cells, width = cells+further, width+further
		}
	}
}
