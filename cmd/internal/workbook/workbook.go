// Package workbook reads and writes Excel's .xlsx files. The rest of Grimoire sees a sheet as CSV.
//
// workbook.go opens one and finds a sheet, once extent.go has seen that it fits in memory.
// cells.go reads the values, and write.go makes a workbook of a study's table.
package workbook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// Book is an open workbook, for one goroutine.
type Book struct {
	name     string
	file     *excelize.File
	fileSize int
	// valueless names the cells that have a formula and nothing else, in some sheet.
	valueless map[string]bool
}

// xmlShare is the part of the file-size limit that a workbook's text may take unpacked,
// since it takes many times that in memory.
const xmlShare = 8

// Open reads a workbook. Its errors call it by the name given.
func Open(name string, data []byte, l limits.Limits) (book *Book, err error) {
	book = &Book{name: name, fileSize: l.OrDefault().FileSize}
	defer book.blame(&err)
	if bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0")) {
		return nil, errors.New("it has a password, or is in Excel's old format; save it as .xlsx with no password")
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("this is no .xlsx workbook, or it is cut short; if it is CSV, give it a name that ends in .csv")
	}
	// The sizes can be trusted: reading a part fails once it passes its own.
	var all, text float64
	for _, part := range archive.File {
		all += float64(part.UncompressedSize64)
		if !slices.Contains(pictures, strings.ToLower(path.Ext(part.Name))) || !strings.HasPrefix(part.Name, "xl/media/") {
			text += float64(part.UncompressedSize64)
		}
	}
	if max(all, text*xmlShare) > float64(book.fileSize) {
		return nil, book.tooLarge("unpacked, its cells take %.0f MB, and may take an eighth of the limit", text/1e6)
	}
	size := int64(book.fileSize)
	book.file, err = excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: size, UnzipXMLSizeLimit: size})
	if err != nil {
		return nil, err
	}
	if len(book.file.GetSheetList()) == 0 {
		return nil, errors.New("it has no sheet; save it from the spreadsheet program as .xlsx")
	}
	if err := book.checkExtent(); err != nil {
		return nil, err
	}
	book.findValueless()
	return book, nil
}

var pictures = []string{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".emf", ".wmf", ".tif", ".tiff", ".svg", ".webp"}

func (b *Book) tooLarge(format string, args ...any) error {
	return problem.OverLimit(problem.Pos{File: b.name}, "file-size", b.fileSize, format, args...)
}

// blame puts the workbook's name to an error, and turns a panic over a damaged file into one.
func (b *Book) blame(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("it is damaged: %v", cause)
	}
	if _, isBlamed := errors.AsType[*problem.Error](*err); *err != nil && !isBlamed {
		*err = problem.At(problem.Pos{File: b.name}, "%v", *err)
	}
}

// Sheets names the sheets that are not hidden.
func (b *Book) Sheets() []string {
	return slices.DeleteFunc(b.file.GetSheetList(), func(sheet string) bool {
		visible, err := b.file.GetSheetVisible(sheet)
		return err != nil || !visible
	})
}

// find takes a sheet's name in any letter case, as Excel does.
func (b *Book) find(sheet string) (string, error) {
	all := b.file.GetSheetList()
	if at := slices.IndexFunc(all, func(name string) bool { return strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(sheet)) }); at >= 0 {
		return all[at], nil
	}
	return "", fmt.Errorf("there is no sheet %q%s", sheet, cmp.Or(spelling.Hint(sheet, all), "; it has "+phrase.Join(all)))
}

// Notes gives a sheet as CSV, or nil if it is empty.
func (b *Book) Notes(sheet string) (text []byte, err error) {
	defer b.blame(&err)
	if sheet, err = b.find(sheet); err != nil {
		return nil, err
	}
	rows, err := b.rows(sheet)
	if err != nil {
		return nil, err
	}
	// Tabs, since a move's own list has commas.
	return asCSV(rows, '\t'), nil
}

// List gives a list of components as CSV. With no name it takes the one sheet that has a cell "id".
func (b *Book) List(sheet string) (text []byte, err error) {
	defer b.blame(&err)
	if sheet == "" {
		sheet, err = b.onlyList()
	} else {
		sheet, err = b.find(sheet)
	}
	if err != nil {
		return nil, err
	}
	rows, err := b.rows(sheet)
	if err == nil {
		err = b.fillMerged(sheet, rows)
	}
	return asCSV(rows, ','), err
}

func (b *Book) onlyList() (string, error) {
	var lists []string
	isID := func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), "id") }
	for _, sheet := range b.Sheets() {
		rows, err := b.shown(sheet)
		if err != nil {
			return "", err
		}
		if slices.ContainsFunc(rows, func(row []string) bool { return slices.ContainsFunc(row, isID) }) {
			lists = append(lists, sheet)
		}
	}
	switch len(lists) {
	case 0:
		return "", errors.New(`no sheet has a cell "id"; the header names the keys, such as id, name, copies`)
	case 1:
		return lists[0], nil
	}
	return "", fmt.Errorf(`the sheets %s each hold a list; say which beside "file", as in "sheet: %s"`, phrase.Join(lists), lists[0])
}
