package main

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/runtime"
)

// bookOf has a sheet for each name, after one that holds no list.
func bookOf(t *testing.T, sheets map[string][][]any) *excelize.File {
	book := excelize.NewFile()
	for name, rows := range sheets {
		_, err := book.NewSheet(name)
		require.NoError(t, err)
		for i, row := range rows {
			require.NoError(t, book.SetSheetRow(name, "A"+strconv.Itoa(i+1), &row))
		}
	}
	return book
}

func writeIn(t *testing.T, dir, name, text string) {
	require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
}

const spellsFromWorkbook = "game: shazamm\ncomponents:\n  spells: {file: box.xlsx, keys: [odds, quick, born]}\n"

func TestAListIsReadFromAWorkbookAndBundledAsCSV(t *testing.T) {
	const sheet = "Zauber & Co"
	dir, book := t.TempDir(), bookOf(t, map[string][][]any{sheet: {
		{"My spells"}, {}, {"ID", "Name", "Text", "Amount", "look.icon", "Odds", "Quick", "Born"},
		{"boost", "Stärke", "Attack\n+{amount}.", 1200, "💪", 0.1 + float64(len(sheet))/55, true, 46024},
		{"double", "Twice"},
	}})
	for cell, format := range map[string]int{"D4": 3, "F4": 9, "H4": 15} { // 1,200 and 30% and a date
		style, _ := book.NewStyle(&excelize.Style{NumFmt: format})
		require.NoError(t, book.SetCellStyle(sheet, cell, cell, style))
	}
	require.NoError(t, book.MergeCell(sheet, "E4", "E5"))
	require.NoError(t, book.SaveAs(filepath.Join(dir, "box.xlsx")))
	writeIn(t, dir, "box.yaml", spellsFromWorkbook)

	setup := runtime.Setup{Game: "shazamm", Variants: []string{"box.yaml"}, Dir: folder.Open(dir)}
	rules, err := grimoire.NewLibrary().Load(setup)
	require.NoError(t, err)
	assert.Contains(t, string(rules.Bundle()), "boost,Stärke,Attack\\u2028+{amount}.,1200,💪,0.3,TRUE,2-Jan-26\\ndouble,Twice,,,💪")
	unpacked, err := runtime.LoadBundle(rules.Bundle(), runtime.Limits{})
	require.NoError(t, err)
	assert.Equal(t, rules.Describe(), unpacked.Describe())
	assert.Contains(t, string(unpacked.ComponentsCSV("spells")), "Stärke,\"Attack\r\n+{amount}.\"")

	setup.Dir = os.DirFS(dir)
	_, err = grimoire.NewLibrary().Load(setup)
	assert.ErrorContains(t, err, "box.yaml:3: only the grimoire command reads workbooks")

	// Records keep the sheet beside them.
	_, ok := grimoireIn(t, dir, "", "simulate", "shazamm", "--variant", "box.yaml", "-n", "1", "--records", "out", "--csv", "study.xlsx")
	require.True(t, ok)
	require.NoError(t, os.Remove(filepath.Join(dir, "box.xlsx")))
	output, ok := grimoireIn(t, dir, "", "validate", "out")
	assert.True(t, ok, output)
}

func TestFaultsInWorkbooks(t *testing.T) {
	list := [][]any{{"id", "text", "amount"}, {"boost", "two\nlines", 1}, {"double"}}
	saved := func(book *excelize.File) string {
		data, err := book.WriteToBuffer()
		require.NoError(t, err)
		return data.String()
	}
	unworked := bookOf(t, map[string][][]any{"A": list})
	require.NoError(t, unworked.SetCellFormula("A", "C3", "C2+1"))
	wide := excelize.NewFile()
	stream, err := wide.NewStreamWriter("Sheet1")
	require.NoError(t, err)
	coloured, _ := wide.NewStyle(&excelize.Style{Font: &excelize.Font{Color: "FF0000"}})
	for row := 1; row <= 100; row++ {
		require.NoError(t, stream.SetRow("XFD"+strconv.Itoa(row), []any{excelize.Cell{StyleID: coloured}}))
	}
	require.NoError(t, stream.Flush())
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	part, _ := archive.Create("xl/worksheets/sheet1.xml")
	_, _ = part.Write(make([]byte, 9<<20))
	require.NoError(t, archive.Close())
	for _, c := range []struct{ book, key, want string }{
		{saved(bookOf(t, map[string][][]any{"A": list, "B": list})), "", "each hold a list"},
		{saved(bookOf(t, map[string][][]any{"Spells": list})), "sheet: Spels, ", `box.xlsx: there is no sheet "Spels"; did you mean "Spells"?`},
		{saved(bookOf(t, map[string][][]any{"A": append(list, []any{nil, "no id"}), "B": list})), "sheet: a, ", "box.xlsx#a:4: this row has no id"},
		{saved(bookOf(t, map[string][][]any{"A": {{"id", "amount"}, {"boost", 1.125}, {"double", "1.200"}}})), "", "box.xlsx:3: amount is 1.200, which could be read in two ways"},
		{saved(bookOf(t, nil)), "", `box.xlsx: no sheet has a cell "id"`},
		{saved(unworked), "", "box.xlsx#A:3: C3 has a formula with no stored value"},
		{"id,amount\nboost,1", "", "box.xlsx: this is no .xlsx workbook"},
		{saved(wide), "", "box.xlsx: its sheets span too many cells"},
		{bomb.String(), "", "box.xlsx: unpacked, its cells take 9 MB, and may take an eighth of the limit: over the file-size limit"},
	} {
		dir := t.TempDir()
		writeIn(t, dir, "box.xlsx", c.book)
		writeIn(t, dir, "box.yaml", strings.Replace(spellsFromWorkbook, "keys", c.key+"keys", 1))
		output, ok := grimoireIn(t, dir, "", "games", "shazamm", "--variant", "box.yaml")
		assert.False(t, ok)
		assert.Contains(t, output, c.want)
	}
}

func TestEachSheetOfAWorkbookIsNotes(t *testing.T) {
	dir := t.TempDir()
	game := func(bid any) [][]any {
		return [][]any{{"ShaZamm!"}, {}, {"Round", "Anna", "Ben"}, {1, "play 4", "play 9"}, {2, bid, "play 1"}}
	}
	require.NoError(t, bookOf(t, map[string][][]any{"First": game("play 5"), "The final": game("play 99")}).SaveAs(filepath.Join(dir, "club.xlsx")))
	before, _ := os.ReadFile(filepath.Join(dir, "club.xlsx"))
	for command, want := range map[string][]string{
		"validate club.xlsx":           {"club.xlsx#First: valid", "club.xlsx#The final:5: ", "rule bid"},
		"validate . --notes":           {"club.xlsx#First: valid"},
		"replay club.xlsx":             {"it has several sheets, and replay takes one"},
		"replay club.xlsx#first":       {"Anna"},
		"fmt -w club.xlsx#First":       {"typed notes are never replaced"},
		"validate club.xlsx#Semifinal": {`there is no sheet "Semifinal"`},
	} {
		output, _ := grimoireIn(t, dir, "", strings.Fields(command)...)
		for _, text := range want {
			assert.Contains(t, output, text, command)
		}
	}
	after, _ := os.ReadFile(filepath.Join(dir, "club.xlsx"))
	assert.Equal(t, before, after)
}

func TestStudiesOpenInSpreadsheets(t *testing.T) {
	dir := t.TempDir()
	writeIn(t, dir, "names.yaml", "game: shazamm\nset: {components.spells.boost.name: '=Stärke'}")
	for _, file := range []string{"study.csv", "study.xlsx"} {
		output, ok := grimoireIn(t, dir, "", "worth", "shazamm", "--variant", "names.yaml", "--cards", "boost", "-n", "20", "--csv", file)
		require.True(t, ok, output)
	}
	text, _ := os.ReadFile(filepath.Join(dir, "study.csv"))
	assert.Regexp(t, "^\uFEFFid,name,.*\nboost,'=Stärke,", string(text))
	piped, _ := grimoireIn(t, dir, "", "worth", "shazamm", "--variant", "names.yaml", "--cards", "boost", "-n", "20", "--csv", "-")
	assert.Regexp(t, "^id,name,.*\nboost,'=Stärke,", piped)
	book, err := excelize.OpenFile(filepath.Join(dir, "study.xlsx"))
	require.NoError(t, err)
	name, _ := book.GetCellValue("Sheet1", "B2")
	formula, _ := book.GetCellFormula("Sheet1", "B2")
	figure, _ := book.GetCellType("Sheet1", "D2")
	assert.Equal(t, []any{"=Stärke", "", excelize.CellTypeUnset}, []any{name, formula, figure}, "a text that does not run, and a number")
}
