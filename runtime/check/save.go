package check

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/grimoire-engine/grimoire/internal/wholefile"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Save writes each fault's records into a folder, and fills in where. It never
// overwrites a file, and writes none that is already there under its name.
func (r *Report) Save(dir string) error {
	for i := range r.Faults {
		if err := r.Faults[i].save(dir, r.Game); err != nil {
			return err
		}
	}
	return nil
}

func (f *Finding) save(dir, game string) (err error) {
	if f.Record == nil {
		return nil
	}
	if f.Beside != nil {
		// A record finds variant files only at or below its own folder.
		dir = filepath.Join(dir, "rules-"+f.Record.Fingerprint)
	}
	for path, data := range f.Beside {
		if err := writeNew(filepath.Join(dir, filepath.FromSlash(path)), data); err != nil {
			return err
		}
	}
	name := filepath.Join(dir, game+"-"+string(f.Kind))
	f.Saved, err = writeNumbered(name, f.headed(f.Record))
	if err == nil && f.Twin != nil {
		f.SavedTwin, err = writeNumbered(strings.TrimSuffix(f.Saved, ".yaml")+"-twin", f.headed(f.Twin))
	}
	return err
}

// headed is a record under a comment that says what it shows.
func (f *Finding) headed(rec *record.Record) []byte {
	var text []byte
	for _, line := range append([]string{f.Place() + ": " + f.Message}, f.Details...) {
		text = fmt.Appendf(text, "# %s\n", strings.Map(func(r rune) rune {
			if unicode.IsPrint(r) {
				return r
			}
			return ' '
		}, line))
	}
	return append(text, rec.Marshal()...)
}

func writeNumbered(stem string, data []byte) (path string, err error) {
	path = stem + ".yaml"
	for n := 2; ; n++ {
		err = writeNew(path, data)
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = fmt.Sprintf("%s-%d.yaml", stem, n)
	}
}

// writeNew fails with fs.ErrExist if the path holds anything else.
func writeNew(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return errors.New(err.Error())
	}
	if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() && info.Size() == int64(len(data)) {
		if old, _ := os.ReadFile(path); bytes.Equal(old, data) {
			return nil
		}
	}
	return wholefile.Create(path, data)
}
