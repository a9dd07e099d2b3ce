package main

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// recordFile is a file of records that has not been read yet.
type recordFile struct {
	name string
	// dir is where its variant files are looked for.
	dir  fs.FS
	read func(runtime.Limits) ([]byte, error)
}

// recordFiles yields the named files, the YAML and JSON files in the named folders
// at any depth, and standard input for "-".
func recordFiles(paths []string, stdin io.Reader) iter.Seq[recordFile] {
	return func(yield func(recordFile) bool) {
		for _, path := range paths {
			files := []recordFile{namedFile(path, stdin)}
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				files = filesBelow(path)
			}
			for _, file := range files {
				if !yield(file) {
					return
				}
			}
		}
	}
}

func namedFile(path string, stdin io.Reader) recordFile {
	return recordFile{name: path, dir: folder.Open(filepath.Dir(path)), read: func(limits runtime.Limits) ([]byte, error) {
		if path == "-" {
			return yamlfile.ReadAll(stdin, path, limits)
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, &runtime.FileError{File: path, Message: "cannot be read: " + errors.Unwrap(err).Error()}
		}
		defer file.Close()
		return yamlfile.ReadAll(file, path, limits)
	}}
}

// holdsGames reports that a folder is a library's content, whose YAML is no records.
func holdsGames(dir string) bool {
	if filepath.Base(dir) != "content" {
		return false
	}
	games, _ := fs.Glob(os.DirFS(dir), "*/game.yaml")
	variants, _ := fs.Glob(os.DirFS(dir), "*/variants")
	return len(games)+len(variants) > 0
}

func filesBelow(dir string) (files []recordFile) {
	fail := func(path string, err error) {
		files = append(files, recordFile{name: path, read: func(runtime.Limits) ([]byte, error) { return nil, err }})
	}
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		path = filepath.Clean(path)
		switch hidden := path != filepath.Clean(dir) && strings.HasPrefix(filepath.Base(path), "."); {
		case err != nil:
			fail(path, err)
		case entry.IsDir() && (hidden || holdsGames(path)):
			return filepath.SkipDir
		case !hidden && isYAML(path):
			if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
				files = append(files, namedFile(path, nil))
			}
		}
		return nil
	})
	if files = withoutVariants(files); len(files) == 0 {
		fail(dir, &runtime.FileError{File: dir, Message: "the folder holds no records (.yaml, .yml or .json)"})
	}
	return files
}

// withoutVariants leaves out the files that records name as variants, and those
// that such variants name in turn.
func withoutVariants(files []recordFile) []recordFile {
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
			if noteAll(from, node.Content); isYAML(node.Value) {
				note(from, node.Value)
			}
		}
	}
	for _, file := range files {
		for _, variant := range variantFilesOf(file, limits) {
			note(file.name, variant)
		}
	}
	return slices.DeleteFunc(files, func(file recordFile) bool { return variants[file.name] })
}

// variantFilesOf parses a file only if it mentions another.
func variantFilesOf(file recordFile, limits runtime.Limits) (names []string) {
	data, _ := file.read(limits)
	text, _ := yamlfile.Text(file.name, data)
	text = bytes.ToLower(text)
	if !slices.ContainsFunc(yamlExtensions, func(extension string) bool { return bytes.Contains(text, []byte(extension)) }) {
		return nil
	}
	for rec, err := range record.All(file.name, data, limits) {
		if err == nil {
			names = append(names, slices.DeleteFunc(rec.Variants, func(id string) bool { return !isYAML(id) })...)
		}
	}
	return names
}
