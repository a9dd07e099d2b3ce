package shelf

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
)

// ownFile is a file of the designer's: one that is not built in.
type ownFile struct {
	folder         fs.FS
	layer          int // the folder's place among all
	path           string
	size, modified int64
}

type ownFiles []ownFile

func findOwnFiles(folders []fs.FS) (files ownFiles) {
	for layer, folder := range folders {
		if folder == grimoire.BuiltIn() {
			continue
		}
		for _, root := range []string{"content", "scripts"} {
			_ = fs.WalkDir(folder, root, func(name string, entry fs.DirEntry, err error) error {
				if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
					if info, err := fs.Stat(folder, name); err == nil {
						files = append(files, ownFile{folder, layer, name, info.Size(), info.ModTime().UnixNano()})
					}
				}
				return nil // what cannot be read is reported when a game needs it
			})
		}
	}
	return files
}

func (f ownFile) isSame(other ownFile) bool {
	return f.layer == other.layer && f.path == other.path && f.size == other.size && f.modified == other.modified
}

// shown is the file's name in messages.
func (f ownFile) shown() string {
	if named, hasName := f.folder.(fmt.Stringer); hasName {
		return path.Join(named.String(), f.path)
	}
	return f.path
}

// parse returns nil unless the file is one YAML document.
func (f ownFile) parse() *yaml.Node {
	limits := runtime.NewLibrary().Limits()
	data, _ := yamlfile.Read(f.folder, f.path, f.path, limits)
	if documents, _ := yamlfile.Parse(f.path, data, limits); len(documents) == 1 {
		return documents[0]
	}
	return nil
}

// variantOf is the file's id, if it lies among a game's variants.
func (f ownFile) variantOf(game string) string {
	if path.Dir(f.path) != path.Join("content", game, "variants") || !yamlfile.NamedAsYAML(f.path) {
		return ""
	}
	return strings.TrimSuffix(path.Base(f.path), path.Ext(f.path))
}

// variantsOf lists the variants' ids, whether or not they can be read.
func (files ownFiles) variantsOf(game string) (ids []string) {
	for _, file := range files {
		if id := file.variantOf(game); id != "" {
			// A list of components may lie beside the variant that names it.
			if root := file.parse(); root == nil || root.Kind != yaml.SequenceNode {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// touch reports whether any of the files may be part of a game.
func (files ownFiles) touch(game string) bool {
	return slices.ContainsFunc(files, func(f ownFile) bool {
		parts := strings.Split(f.path, "/")
		return len(parts) > 2 && (parts[1] == game || parts[1] == "lib")
	})
}

// locate words an error at the innermost line that is the designer's, if one had a part in it.
func (files ownFiles) locate(err error) (message string, isOwn bool) {
	holds := func(shown string) bool {
		return slices.ContainsFunc(files, func(f ownFile) bool { return f.shown() == shown })
	}
	fault, inFile := errors.AsType[*runtime.FileError](err)
	if !inFile || holds(fault.File) {
		return err.Error(), inFile
	}
	for _, frame := range fault.Stack() {
		if holds(frame.File) {
			return fmt.Sprintf("%s:%d: this call fails at %v", frame.File, frame.Line, err), true
		}
	}
	return err.Error(), false
}
