package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/cmd/internal/workbook"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

// recordFile is a file of records that has not been read yet.
type recordFile struct {
	name string
	// dir is where its variant files are looked for.
	dir  fs.FS
	read func(runtime.Limits) ([]byte, error)
}

// notesFlag is --notes, of the commands that take folders.
type notesFlag struct{ wanted bool }

func (f *notesFlag) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.wanted, "notes", false, "in a folder, take the .txt, .md, .csv and .xlsx files too, as typed notes")
}

// files yields the named files, the records in the named folders at any depth, and
// standard input for "-". It says on standard error which notes it passes over.
func (f *notesFlag) files(cmd *cobra.Command, paths []string) iter.Seq[recordFile] {
	return func(yield func(recordFile) bool) {
		for _, path := range paths {
			files := []recordFile{namedFile(path, cmd.InOrStdin())}
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				var passed []string
				files, passed = filesAndNotesBelow(path, f.wanted)
				f.mention(terminal.New(cmd.ErrOrStderr()), passed)
			}
			for _, file := range files {
				for _, part := range file.sheets() {
					if !yield(part) {
						return
					}
				}
			}
		}
	}
}

func (f *notesFlag) mention(out *terminal.Printer, passed []string) {
	switch {
	case passed == nil:
	case f.wanted:
		out.Line("note: passed over, since by their names they are no notes: ", strings.Join(passed, ", "))
	default:
		out.Line("note: passed over, and read as typed notes with --notes: ", strings.Join(passed, ", "))
	}
}

func namedFile(path string, stdin io.Reader) recordFile {
	name := path
	path, _, _ = yamlfile.SplitSheet(path)
	return recordFile{name: name, dir: folder.Open(filepath.Dir(path)), read: func(limits runtime.Limits) ([]byte, error) {
		if path == "-" {
			return yamlfile.ReadAll(stdin, path, limits)
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, &runtime.FileError{File: path, Message: "cannot be read: " + errors.Unwrap(err).Error()}
		}
		defer file.Close()
		return yamlfile.ReadAll(file, path, limits)
	}}
}

// sheets gives a workbook's sheets that are not empty, or the one that its name asks for,
// each as a file of notes. Any other file is itself.
func (f recordFile) sheets() (sheets []recordFile) {
	path, wanted, isWorkbook := yamlfile.SplitSheet(f.name)
	if !isWorkbook {
		return []recordFile{f}
	}
	data, err := f.read(runtime.Limits{})
	var book *workbook.Book
	if err == nil {
		book, err = workbook.Open(path, data, runtime.Limits{})
	}
	if err != nil {
		return []recordFile{failedFile(f.name, err)}
	}
	names := []string{wanted}
	if wanted == "" {
		names = book.Sheets()
	}
	for _, name := range names {
		if text, err := book.Notes(name); text != nil || err != nil {
			sheets = append(sheets, recordFile{path + "#" + name, f.dir, func(runtime.Limits) ([]byte, error) { return text, err }})
		}
	}
	switch len(sheets) {
	case 0:
		return []recordFile{failedFile(f.name, &runtime.FileError{File: f.name, Message: "it is empty"})}
	case 1:
		sheets[0].name = f.name
	}
	return sheets
}

// readOneRecord reads a file's nth record, from 1, and loads its rules. For 0 the file must hold exactly one.
func readOneRecord(cmd *cobra.Command, validator *validate.Validator, path string, nth int) (*record.Record, *runtime.Rules, error) {
	sheets := namedFile(path, cmd.InOrStdin()).sheets()
	file := sheets[0]
	if len(sheets) > 1 {
		return nil, nil, &runtime.FileError{File: path, Message: "it has several sheets, and " + cmd.Name() + " takes one; name it as " + shellWord(file.name)}
	}
	data, err := file.read(validator.Library.Limits())
	if err != nil {
		return nil, nil, err
	}
	var only *record.Record
	count := 0
	for rec, err := range validator.Read(cmd.Context(), path, data, file.dir) {
		count++
		switch {
		case nth > 0 && count != nth:
		case err != nil:
			return nil, nil, err
		case only != nil && cmd.Flags().Lookup("nth") != nil:
			return nil, nil, &runtime.FileError{File: path, Line: rec.Line, Message: "a second record begins here; " + cmd.Name() + " takes one, so choose it with --nth"}
		case only != nil:
			return nil, nil, &runtime.FileError{File: path, Line: rec.Line, Message: "a second record begins here; " + cmd.Name() + " takes one"}
		default:
			only = rec
		}
	}
	if only == nil {
		return nil, nil, &runtime.FileError{File: path, Message: fmt.Sprintf("it has no record %d; the last is number %d", nth, count)}
	}
	rules, err := validator.Load(only, file.dir)
	return only, rules, err
}

// printRemarks says on standard error how typed notes were read, where no verdict does.
func printRemarks(cmd *cobra.Command, rec *record.Record) {
	out := terminal.New(cmd.ErrOrStderr())
	for _, remark := range rec.Remarks {
		out.Line(terminal.Faint.Of(rec.File + ": note: " + remark))
	}
}
