package printing

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/wholefile"
)

// ledgerName is the file that lists what was printed into a folder. Only a file that it lists,
// and that is still as it was written, is ever replaced or removed.
const ledgerName = ".grimoire-print.json"

type ledgerLine struct {
	// Run is the same for prints of one game in one format, whose old files the newest removes.
	Run    string `json:"run"`
	File   string `json:"file"`
	SHA256 string `json:"sha256"`
}

// digestOf is "" where nothing is, and matches no content for anything but a plain file.
func digestOf(path string) (string, error) {
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil || !info.Mode().IsRegular() {
		return "no file", err
	}
	data, err := os.ReadFile(path)
	return digest(data), err
}

// writeFiles writes nothing if any file is in the way.
func writeFiles(dir, run string, files []file) (paths []string, err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	ledgerPath := filepath.Join(dir, ledgerName)
	var ledger, written []ledgerLine
	if data, err := os.ReadFile(ledgerPath); err == nil && json.Unmarshal(data, &ledger) != nil {
		ledger = nil // then no file counts as ours
	}
	isNew := map[string]bool{}
	for _, f := range files {
		path, line := filepath.Join(dir, f.name), ledgerLine{run, f.name, digest(f.data)}
		found, err := digestOf(path)
		if err != nil {
			return nil, err
		}
		if found != "" && found != line.SHA256 && !slices.ContainsFunc(ledger, func(old ledgerLine) bool { return old.File == f.name && old.SHA256 == found }) {
			return nil, fmt.Errorf("%s is in the way: print did not write it, or it has been edited since. Move it, or choose another --out", path)
		}
		paths, written, isNew[f.name] = append(paths, path), append(written, line), true
	}
	// Both the old and the new are listed meanwhile, so that a run that is cut off blocks no later one.
	if err := writeLedger(ledgerPath, slices.Concat(ledger, written)); err != nil {
		return nil, err
	}
	for i, f := range files {
		if err := wholefile.Write(paths[i], f.data); err != nil {
			return nil, err
		}
	}
	for _, old := range ledger {
		switch path := filepath.Join(dir, old.File); {
		case isNew[old.File] || old.File != filepath.Base(old.File):
		case old.Run != run:
			written = append(written, old)
		default:
			if found, _ := digestOf(path); found == old.SHA256 {
				_ = os.Remove(path)
			}
		}
	}
	return paths, writeLedger(ledgerPath, written)
}

func writeLedger(path string, ledger []ledgerLine) error {
	data, err := json.MarshalIndent(ledger, "", " ")
	if err != nil {
		return err
	}
	return wholefile.Write(path, data)
}
