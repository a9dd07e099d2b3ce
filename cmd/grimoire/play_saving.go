package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/wholefile"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// folder is where the game's records go, since a record finds its variant files from its own.
func (f *playFlags) folder() string {
	if f.resume == "" || slices.ContainsFunc(f.variants, yamlfile.NamedAsYAML) {
		return variantsFolder(f.variants)
	}
	return filepath.Dir(f.resume)
}

// recordPath saves the game for the first time, and says where. It goes on in the
// resumed file only if writing that again loses nothing, as going back under --debug would.
func (f *playFlags) recordPath(game *runtime.Game, saved []byte) (string, error) {
	if (f.record == "" || f.record == f.resume) && !f.debug && f.isResumedFile(saved) {
		return f.resume, nil
	}
	if f.record != "" {
		if err := checkVariantsFolder(f.folder(), f.record, saved); err != nil {
			return "", err
		}
		if err := wholefile.Create(f.record, saved); errors.Is(err, fs.ErrExist) {
			return "", fmt.Errorf("%s exists; go on with it by --resume, or choose another name", f.record)
		} else if err != nil {
			return "", err
		}
		return f.record, nil
	}
	return createNumbered(f.folder(), game.Rules().Game(), saved)
}

// isResumedFile reports whether a saved game is what the resumed file holds, apart from
// line endings and the fingerprint of an earlier edition.
func (f *playFlags) isResumedFile(saved []byte) bool {
	old, err := os.ReadFile(f.resume)
	if err != nil || f.savedUnder == "" {
		return false
	}
	again, err := record.Parse(f.resume, saved)
	if err != nil {
		return false
	}
	again[0].Fingerprint = f.savedUnder
	return bytes.Equal(bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")), again[0].Marshal())
}
