package shelf

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing/fstest"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/runtime"
)

// mostTries bounds the search for the line to blame.
const mostTries = 60

// blame words a variant's error at a line of the designer's. One that comes up in a built-in
// file is put down to the entry of the variant without which it goes away.
func (in *inspector) blame(game, variant string, err error) string {
	message, isOwn := in.files.locate(err)
	at := slices.IndexFunc(in.files, func(f ownFile) bool { return f.variantOf(game) == variant })
	if where, _, _ := strings.Cut(message, ": "); isOwn && strings.Contains(where, "/variants/") {
		return message
	}
	if isOwn || at < 0 {
		return fmt.Sprintf("%s (with the variant %s)", message, variant)
	}
	file, tries := in.files[at], 0
	root := file.parse()
	key := culprit(root, func() bool {
		tries++
		text, err := yaml.Marshal(root)
		return err == nil && tries <= mostTries && in.try(in.libraryWith(file, text), runtime.Setup{Game: game, Variants: []string{variant}}) == nil
	})
	if key == nil {
		return fmt.Sprintf("%s: this variant makes the game fail: %s", file.shown(), message)
	}
	return fmt.Sprintf("%s:%d: %q makes the game fail: %s", file.shown(), key.Line, key.Value, message)
}

// culprit takes out each entry of a mapping in turn, and returns the innermost key without which all works.
func culprit(mapping *yaml.Node, works func() bool) *yaml.Node {
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return nil
	}
	entries := mapping.Content
	for i := 0; i+1 < len(entries); i += 2 {
		mapping.Content = slices.Concat(entries[:i], entries[i+2:])
		cures := works()
		mapping.Content = entries
		if !cures {
			continue
		}
		if inner := culprit(entries[i+1], works); inner != nil {
			return inner
		}
		return entries[i]
	}
	return nil
}

// libraryWith is the library as if one file had another text.
func (in *inspector) libraryWith(file ownFile, text []byte) *runtime.Library {
	folders := slices.Clone(in.folders)
	folders[file.layer] = overlay{file.folder, file.path, text}
	return runtime.NewLibrary(folders...)
}

type overlay struct {
	fs.FS
	path string
	text []byte
}

func (o overlay) Open(name string) (fs.File, error) {
	if name == o.path {
		return fstest.MapFS{name: {Data: o.text}}.Open(name)
	}
	return o.FS.Open(name)
}
