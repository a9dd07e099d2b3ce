package editor

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/checkup"
	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/luatypes"
	"github.com/grimoire-engine/grimoire/schemas"
)

const (
	gamesDir        = "games/"
	variantFilesDir = "variant-files/"
)

// contents is what Dir should hold.
type contents struct {
	files map[string][]byte
	// unknown holds the definitions that could not be made this time, and unread the reasons.
	unknown []string
	unread  []error

	own fs.FS
}

// mayNeed reports whether a file that is not among the contents may serve a game that did not load.
func (c *contents) mayNeed(name string) bool {
	isDefinitions := strings.HasPrefix(name, gamesDir) || strings.HasPrefix(name, variantFilesDir)
	return slices.Contains(c.unknown, name) || !isDefinitions && len(c.unknown) > 0
}

// contents is given the files that Dir had, to find the variant files that were named earlier.
func (w Workspace) contents(earlier []string) *contents {
	c := &contents{files: map[string][]byte{apiFile: api}, own: folder.Open(w.Dir)}
	c.copyAll(schemas.Files, "*.json")
	c.copyAll(grimoire.BuiltIn(), "scripts/lib/*.lua")

	folders := slices.Concat([]fs.FS{c.own}, w.Others, []fs.FS{grimoire.BuiltIn()})
	library, types := runtime.NewLibrary(folders...), luatypes.New(folders...)
	addGame := func(game string) {
		name := gamesDir + game + ".lua"
		if c.files[name] == nil && !slices.Contains(c.unknown, name) {
			definitions, err := types.Game(game)
			c.add(name, definitions, err)
		}
	}
	for _, game := range runtime.NewLibrary(c.own).Games() {
		addGame(game)
	}
	variants, _ := fs.Glob(c.own, "content/*/variants/*")
	for _, file := range slices.DeleteFunc(variants, func(file string) bool { return !isVariant(c.own, file) }) {
		game, id := strings.Split(file, "/")[1], strings.TrimSuffix(path.Base(file), path.Ext(file))
		if known, err := library.Variants(game); err == nil && !slices.ContainsFunc(known, func(v runtime.VariantInfo) bool { return v.ID == id }) {
			continue // a list of components may lie among the variants
		}
		addGame(game)
		definitions, err := types.Variant(game, id, nil)
		c.add(gamesDir+game+"."+id+".lua", definitions, err)
	}
	for _, file := range w.variantFiles(c.own, earlier) {
		name := variantFilesDir + file + ".lua"
		game := checkup.GameOf(filepath.Join(w.Dir, file), library.Limits())
		definitions, err := types.Variant(game, file, c.own)
		if c.add(name, definitions, err); err == nil {
			addGame(definitions.Game)
		}
	}
	return c
}

func isVariant(folder fs.FS, file string) bool {
	info, err := fs.Stat(folder, file)
	return err == nil && !info.IsDir() && !strings.HasPrefix(path.Base(file), ".") && yamlfile.NamedAsYAML(file)
}

// variantFiles gives the paths in the library of those that are named now or were before, and that still exist.
func (w Workspace) variantFiles(own fs.FS, earlier []string) (files []string) {
	dir, _ := filepath.Abs(w.Dir)
	for _, file := range w.VariantFiles {
		file, _ = filepath.Abs(file)
		if below, err := filepath.Rel(dir, file); err == nil {
			files = append(files, filepath.ToSlash(below))
		}
	}
	for _, name := range earlier {
		if file, isOfFile := strings.CutPrefix(name, variantFilesDir); isOfFile {
			files = append(files, strings.TrimSuffix(file, ".lua"))
		}
	}
	slices.Sort(files)
	return slices.DeleteFunc(slices.Compact(files), func(file string) bool {
		hasID, _ := path.Match("content/*/variants/*", file)
		return hasID || !isVariant(own, file)
	})
}

func (c *contents) add(name string, definitions *inside.Definitions, err error) {
	if err != nil {
		c.unknown, c.unread = append(c.unknown, name), append(c.unread, err)
		return
	}
	c.files[name] = definitions.Lua
	for path, data := range definitions.Scripts {
		c.copy(path, data)
	}
}

func (c *contents) copyAll(from fs.FS, pattern string) {
	names, _ := fs.Glob(from, pattern)
	for _, name := range names {
		data, _ := fs.ReadFile(from, name)
		c.copy(name, data)
	}
}

// copyMark takes no line, so that an error's line is right in the copy too. A module may use
// names that only other games declare, which is nothing that the designer could mend.
const copyMark = "--[[@diagnostic disable]] --[[A copy for your editor. No game runs it.]] "

// copy leaves out a script that the library has itself, which the editor would else find twice.
func (c *contents) copy(name string, data []byte) {
	if path.Ext(name) == ".json" {
		c.files[name] = data
	} else if _, err := fs.Stat(c.own, name); errors.Is(err, fs.ErrNotExist) {
		c.files[name] = append([]byte(copyMark), data...)
	}
}
