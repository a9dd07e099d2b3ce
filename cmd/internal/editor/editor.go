// Package editor keeps the folder .grimoire, from which an editor learns the Lua API, the
// names of a designer's games and the schemas of their YAML.
//
// contents.go works out what the folder should hold. ledger.go makes it so, and leaves alone
// any file that Grimoire did not write or that has been edited since.
package editor

import (
	_ "embed" // for the files below
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/wholefile"
)

// Dir is the folder of a library that this package keeps.
const Dir = ".grimoire"

const apiFile = "grimoire.lua"

var (
	//go:embed grimoire.lua
	api []byte
	//go:embed luarc.json
	settings []byte

	// The Lua server reads the first of these that it finds.
	settingsFiles = []string{".luarc.json", ".luarc.jsonc"}
)

// Workspace is a library that a designer opens in an editor.
type Workspace struct {
	Dir string
	// Others are the libraries besides the built-in one, for the games that it has variants of.
	Others []fs.FS
	// VariantFiles are variants that were named by their paths. Those outside Dir are passed over.
	VariantFiles []string
}

// Outcome is what a designer should hear of a refresh.
type Outcome struct {
	// Edited lists the files that are out of date, and were left alone since they are not as Grimoire wrote them.
	Edited []string
	// Unread holds why games and variants did not load. They keep the definitions that they had.
	Unread []error
	// OwnSettings names the designer's settings for the Lua language server, if they do not mention Dir.
	OwnSettings string
}

// IsSetUp reports whether Grimoire has set the library up for editors.
func (w Workspace) IsSetUp() bool {
	return w.has(Dir, ledgerFile) || w.has(Dir, apiFile)
}

// IsUntouched reports whether the library has games of its own, and was never set up for editors.
// One that has settings and no Dir was turned off on purpose.
func (w Workspace) IsUntouched() bool {
	hasSettings := slices.ContainsFunc(settingsFiles, func(name string) bool { return w.has(name) })
	return !w.IsSetUp() && !hasSettings && w.has("content")
}

func (w Workspace) has(path ...string) bool {
	_, err := os.Lstat(filepath.Join(w.Dir, filepath.Join(path...)))
	return err == nil
}

// SetUp is Refresh, and also writes settings for the Lua language server if there are none.
func (w Workspace) SetUp() (Outcome, error) {
	outcome, err := w.Refresh()
	if err != nil {
		return outcome, err
	}
	for _, name := range settingsFiles {
		path := filepath.Join(w.Dir, name)
		if own, err := os.ReadFile(path); !errors.Is(err, fs.ErrNotExist) {
			if !strings.Contains(string(own), Dir) {
				outcome.OwnSettings = path
			}
			return outcome, nil
		}
	}
	if err := wholefile.Create(filepath.Join(w.Dir, ".luarc.json"), settings); !errors.Is(err, fs.ErrExist) {
		return outcome, err
	}
	return outcome, nil
}

// Refresh brings Dir up to date. It writes nothing outside it, and nothing that is unchanged.
func (w Workspace) Refresh() (Outcome, error) {
	book := readLedger(filepath.Join(w.Dir, Dir))
	wanted := w.contents(book.paths())
	edited, err := book.update(wanted)
	return Outcome{Edited: edited, Unread: wanted.unread}, err
}
