package folder

import (
	"io/fs"
	"path"
	"testing/fstest"

	"github.com/grimoire-engine/grimoire/cmd/internal/workbook"
	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// withSheets is a folder in which each sheet of a workbook is also a file, at its [yamlfile.SheetPath].
type withSheets struct {
	fs.FS
	name string
}

// workbookOf finds the workbook of which a path is a sheet.
func (f withSheets) workbookOf(name string) (book, sheet string, info fs.FileInfo) {
	if book, sheet, isSheet := yamlfile.CutSheetPath(name); isSheet {
		info, _ := fs.Stat(f.FS, book)
		return book, sheet, info
	}
	return "", "", nil
}

// Stat spares a sheet the reading of its workbook.
func (f withSheets) Stat(name string) (fs.FileInfo, error) {
	if _, _, info := f.workbookOf(name); info != nil {
		return info, nil
	}
	return fs.Stat(f.FS, name)
}

func (f withSheets) Open(name string) (fs.File, error) {
	file, sheet, info := f.workbookOf(name)
	if info == nil {
		return f.FS.Open(name)
	}
	shown := path.Join(f.name, file)
	data, err := yamlfile.Read(f.FS, file, shown, limits.Limits{})
	if err != nil {
		return nil, err
	}
	book, err := workbook.Open(shown, data, limits.Limits{})
	if err != nil {
		return nil, err
	}
	if data, err = book.List(sheet); err != nil {
		return nil, err
	}
	return fstest.MapFS{"sheet": {Data: data}}.Open("sheet")
}
