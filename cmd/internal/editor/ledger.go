package editor

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the first release's sums
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/wholefile"
)

const ledgerFile = "written.sum"

// firstRelease is the ledger that the first release would have left, had it kept one.
//
//go:embed first-release.sum
var firstRelease string

// ledger knows the files that Grimoire wrote by their sums. It replaces and removes no others.
type ledger struct {
	dir     string
	entries map[entry]bool
}

type entry struct{ sum, path string }

// entryFor does not mind line endings, which Git may change.
func entryFor(name string, data []byte) entry {
	return entry{fmt.Sprintf("%x", sha256.Sum256(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))), name}
}

func readLedger(dir string) *ledger {
	l := &ledger{dir, map[entry]bool{}}
	stored, _ := l.read(ledgerFile)
	for line := range strings.Lines(firstRelease + string(stored)) {
		sum, name, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "  ")
		if fs.ValidPath(name) && filepath.IsLocal(name) && name != ledgerFile {
			l.entries[entry{sum, name}] = true
		}
	}
	return l
}

func (l *ledger) paths() (names []string) {
	for e := range l.entries {
		names = append(names, e.path)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

var errNotPlain = errors.New("not a plain file")

// read refuses a link anywhere on the way, since it may lead to what is not ours.
func (l *ledger) read(name string) ([]byte, error) {
	for part := name; ; part = path.Dir(part) {
		info, err := os.Lstat(filepath.Join(l.dir, part))
		if err == nil && (part == name && !info.Mode().IsRegular() || part != name && !info.IsDir()) {
			return nil, fmt.Errorf("%s is a link, or %w or folder", filepath.Join(l.dir, part), errNotPlain)
		}
		if part == "." {
			return os.ReadFile(filepath.Join(l.dir, name))
		}
	}
}

// update makes the folder hold the contents, and returns the files that it had to leave as they are.
func (l *ledger) update(wanted *contents) (edited []string, err error) {
	var toWrite, toRemove []string
	during, after := map[entry]bool{}, map[entry]bool{}
	names := slices.AppendSeq(l.paths(), maps.Keys(wanted.files))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		old, err := l.read(name)
		data, isWanted := wanted.files[name]
		was, will := entryFor(name, old), entryFor(name, data)
		isOurs := err == nil && l.entries[was]
		switch {
		case isWanted && err == nil && was == will:
			after[will] = true
		case isWanted && (isOurs || errors.Is(err, fs.ErrNotExist)):
			toWrite, after[will] = append(toWrite, name), true
		case isWanted:
			edited = append(edited, filepath.Join(l.dir, name))
		case isOurs && wanted.mayNeed(name):
			after[was] = true
		case isOurs:
			toRemove = append(toRemove, name)
		}
		if isOurs {
			during[was] = true
		}
	}
	// With both sums of each file noted first, a refresh that is cut short takes none for edited.
	maps.Copy(during, after)
	if err := l.store(during); err != nil {
		return nil, err
	}
	for _, name := range toWrite {
		if err := l.write(name, wanted.files[name]); err != nil {
			return edited, err
		}
	}
	for _, name := range toRemove {
		// Its folders go too, while they are empty.
		for name != "." && os.Remove(filepath.Join(l.dir, name)) == nil {
			name = path.Dir(name)
		}
	}
	return edited, l.store(after)
}

func (l *ledger) store(entries map[entry]bool) error {
	var text []byte
	for _, e := range slices.SortedFunc(maps.Keys(entries), func(a, b entry) int { return strings.Compare(a.path+" "+a.sum, b.path+" "+b.sum) }) {
		text = fmt.Appendf(text, "%s  %s\n", e.sum, e.path)
	}
	old, err := l.read(ledgerFile)
	switch {
	case errors.Is(err, errNotPlain):
		return err
	case err == nil && entryFor("", old) == entryFor("", text):
		return nil
	}
	return l.write(ledgerFile, text)
}

func (l *ledger) write(name string, data []byte) error {
	file := filepath.Join(l.dir, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	if path.Ext(name) == ".lua" {
		return wholefile.Rewrite(file, data) // so that a running Lua server sees it
	}
	return wholefile.Write(file, data)
}
