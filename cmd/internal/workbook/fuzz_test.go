package workbook_test

import (
	"archive/zip"
	"bytes"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/workbook"
	"github.com/grimoire-engine/grimoire/internal/limits"
)

// withSheet replaces a workbook's cells. Changing the archive's bytes would only ever spoil its checksums.
func withSheet(t *testing.T, book []byte, cells string) []byte {
	archive, err := zip.NewReader(bytes.NewReader(book), int64(len(book)))
	require.NoError(t, err)
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	const sheet = "xl/worksheets/sheet1.xml"
	for _, part := range archive.File {
		if part.Name != sheet {
			require.NoError(t, writer.Copy(part))
		}
	}
	part, err := writer.CreateHeader(&zip.FileHeader{Name: sheet})
	require.NoError(t, err)
	_, err = part.Write([]byte(`<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">` + cells + `</worksheet>`))
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	return out.Bytes()
}

// Any sheet is read, or is refused by the file's name.
func FuzzWorkbook(f *testing.F) {
	book, err := workbook.FromCSV([]byte("id,name,cost\nwolf,Wolf,3\n"))
	require.NoError(f, err)
	f.Add(`<sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><t>cost</t></is></c></row>` +
		`<row r="2" hidden="1"><c r="A2" t="str"><f>A1</f><v>wolf</v></c><c r="B2" s="1"><v>1.5E1</v></c><c r="C2" t="b"><v>1</v></c></row></sheetData>`)
	f.Add(`<dimension ref="A1:XFD9"/><sheetData><row r="9"><c r="C9" t="e"><v>#REF!</v></c><c r="D9"><f>1+1</f></c></row></sheetData>` +
		`<mergeCells><mergeCell ref="A1:B2"/></mergeCells>`)
	f.Fuzz(func(t *testing.T, cells string) {
		opened, err := workbook.Open("x.xlsx", withSheet(t, book, cells), limits.Limits{FileSize: 1 << 20})
		errs := []error{err}
		if err == nil {
			require.Len(t, opened.Sheets(), 1)
			_, asNotes := opened.Notes(opened.Sheets()[0])
			_, asList := opened.List("")
			errs = []error{asNotes, asList}
		}
		for _, err := range errs {
			if err != nil {
				require.Regexp(t, `^x\.xlsx`, err.Error())
			}
		}
	})
}
