package checkup

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
)

// Subject is a game with all its variants, or one variant of a game.
type Subject struct{ Game, Variant string }

func (s Subject) String() string {
	if s.Variant == "" {
		return s.Game
	}
	return s.Game + " with " + s.Variant
}

// Named finds a game, or else the variants with that id. A name that is neither
// is taken for a game, so that loading it says what is wrong.
func Named(library *runtime.Library, folders []fs.FS, name string) (subjects []Subject) {
	same := func(id string) bool { return spelling.Fold(id) == spelling.Fold(name) }
	if !slices.ContainsFunc(library.Games(), same) {
		for _, game := range library.Games() {
			if ids := variantsIn(folders, game); slices.ContainsFunc(ids, same) {
				subjects = append(subjects, Subject{game, ids[slices.IndexFunc(ids, same)]})
			}
		}
	}
	if subjects == nil {
		return []Subject{{Game: name}}
	}
	return subjects
}

// Within finds the games of some folders, and their variants of other games. If
// they hold neither, it gives all the library's games.
func Within(library *runtime.Library, folders []fs.FS) (subjects []Subject) {
	own := runtime.NewLibrary(folders...).Games()
	var all []Subject
	for _, game := range library.Games() {
		all = append(all, Subject{Game: game})
		if slices.Contains(own, game) {
			subjects = append(subjects, Subject{Game: game})
			continue
		}
		known, err := library.Variants(game)
		for _, id := range variantsIn(folders, game) {
			// A list of components may lie among the variants.
			if err != nil || slices.ContainsFunc(known, func(v runtime.VariantInfo) bool { return v.ID == id }) {
				subjects = append(subjects, Subject{game, id})
			}
		}
	}
	if subjects == nil {
		return all
	}
	return subjects
}

// GameOf is the game that a variant's file names, or "".
func GameOf(file string, limits runtime.Limits) string {
	data, _ := yamlfile.Read(folder.Open(filepath.Dir(file)), filepath.Base(file), file, limits)
	documents, _ := yamlfile.Parse(file, data, limits)
	for _, document := range documents {
		for key, value := range yamlfile.Pairs(document) {
			if strings.EqualFold(key.Value, "game") {
				return value.Value
			}
		}
	}
	return ""
}

func variantsIn(folders []fs.FS, game string) (ids []string) {
	for _, folder := range folders {
		entries, _ := fs.ReadDir(folder, path.Join("content", game, "variants"))
		for _, entry := range entries {
			name := entry.Name()
			if yamlfile.NamedAsYAML(name) && !strings.HasPrefix(name, ".") {
				ids = append(ids, strings.TrimSuffix(name, path.Ext(name)))
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
