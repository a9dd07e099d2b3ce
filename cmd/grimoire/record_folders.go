package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// holdsGames reports that a folder is a library's content, whose YAML is no records.
func holdsGames(dir string) bool {
	dir, _ = filepath.Abs(dir)
	if filepath.Base(dir) != "content" {
		return false
	}
	variants, _ := fs.Glob(os.DirFS(dir), "*/variants")
	return len(variants) > 0 || len(runtime.NewLibrary(folder.Open(filepath.Dir(dir))).Games()) > 0
}

// filesBelow gives the YAML and JSON records in a folder, at any depth.
func filesBelow(dir string) []recordFile {
	files, _ := filesAndNotesBelow(dir, false)
	return files
}

var namedAsDocumentation = lazy.Regexp(`(?i)^(readme|licen[cs]e|changelog|contributing)\.`)

// filesAndNotesBelow also gives the typed notes if they are wanted, and names those that
// it passes over.
func filesAndNotesBelow(dir string, wanted bool) (files []recordFile, passed []string) {
	files = slices.DeleteFunc(withoutVariants(walk(dir), wanted), func(file recordFile) bool {
		skip := file.dir != nil && yamlfile.NamedAsNotes(file.name) && (!wanted || namedAsDocumentation().MatchString(filepath.Base(file.name)))
		if skip {
			passed = append(passed, file.name)
		}
		return skip
	})
	if len(files) == 0 {
		files = append(files, failedFile(dir, &runtime.FileError{File: dir, Message: "the folder holds no records (.yaml, .yml or .json)"}))
	}
	return files, passed
}

func failedFile(path string, err error) recordFile {
	return recordFile{name: path, read: func(runtime.Limits) ([]byte, error) { return nil, err }}
}

// walk finds all that may be records or notes. It leaves out what is hidden, such as the
// draft of a file whose writing was cut short, and the lock files of office programs.
func walk(dir string) (files []recordFile) {
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		path = filepath.Clean(path)
		name := filepath.Base(path)
		switch hidden := path != filepath.Clean(dir) && strings.HasPrefix(name, "."); {
		case err != nil:
			files = append(files, failedFile(path, err))
		case entry.IsDir() && (hidden || holdsGames(path)):
			return filepath.SkipDir
		case !hidden && (yamlfile.NamedAsYAML(path) || yamlfile.NamedAsNotes(path) && !strings.HasPrefix(name, "~$")):
			if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
				files = append(files, namedFile(path, nil))
			}
		}
		return nil
	})
	return files
}

// withoutVariants leaves out the files that records name as variants, and those
// that such variants name in turn.
func withoutVariants(files []recordFile, withNotes bool) []recordFile {
	limits, variants := runtime.NewLibrary().Limits(), map[string]bool{}
	var note func(from, name string)
	var noteAll func(from string, nodes []*yaml.Node)
	note = func(from, name string) {
		path := filepath.Join(filepath.Dir(from), name)
		at := slices.IndexFunc(files, func(file recordFile) bool { return file.name == path })
		if at < 0 || path == from || variants[path] {
			return
		}
		data, _ := files[at].read(limits)
		// A record that another names by mistake is still to be judged.
		if records, _ := record.ParseWithin(path, data, limits); len(records) == 0 || len(records[0].Entries) == 0 {
			variants[path] = true
			roots, _ := yamlfile.Parse(path, data, limits)
			noteAll(path, roots)
		}
	}
	noteAll = func(from string, nodes []*yaml.Node) {
		for _, node := range nodes {
			noteAll(from, node.Content)
			if yamlfile.NamedAsYAML(node.Value) || yamlfile.NamedAsNotes(node.Value) {
				note(from, node.Value)
			}
		}
	}
	for _, file := range files {
		if !withNotes && yamlfile.NamedAsNotes(file.name) {
			continue
		}
		for _, part := range file.sheets() {
			for _, variant := range variantFilesOf(part, limits) {
				note(file.name, variant)
			}
		}
	}
	return slices.DeleteFunc(files, func(file recordFile) bool { return variants[file.name] })
}

var (
	variantsLine = lazy.Regexp(`(?im)^\W*variants?\b.*`)
	variantFile  = lazy.Regexp(`(?i)[\pL\d_./-]+\.(ya?ml|json)\b`)
)

// variantFilesOf parses a file only if it mentions another.
func variantFilesOf(file recordFile, limits runtime.Limits) (names []string) {
	data, _ := file.read(limits)
	text, _ := yamlfile.Text(file.name, data)
	lower := bytes.ToLower(text)
	if !slices.ContainsFunc(yamlfile.YAMLExtensions, func(extension string) bool { return bytes.Contains(lower, []byte(extension)) }) {
		return nil
	}
	if yamlfile.NamedAsNotes(file.name) {
		return variantFile().FindAllString(strings.Join(variantsLine().FindAllString(string(text), -1), " "), -1)
	}
	for rec, err := range record.All(file.name, data, limits) {
		if err == nil {
			names = append(names, slices.DeleteFunc(rec.Variants, func(id string) bool { return !yamlfile.NamedAsYAML(id) })...)
		}
	}
	return names
}
